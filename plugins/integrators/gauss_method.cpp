#include "plugins/integrators/gauss_method.h"

#include "core/base/error.h"
#include "plugins/integrators/saved_numbers.h"

#include <QScopeGuard>

namespace corpuscle {

namespace {

static_assert(Collocation::stages == mixWidth);
using Pair = Eigen::Array2d;

constexpr double rounding = std::numeric_limits<double>::epsilon();
constexpr int mostRounds = 40;
/// An iteration that stalls below this share has met the rounding of the forces. Far from the origin, that of
/// the positions comes sooner.
constexpr double noisy = 1e-11;
/// What is cut off a step, and what is left of its iteration, have the same sign in every orbit. To stay
/// below the random walk of rounding for 10⁵ steps, they must be far below rounding in each.
constexpr double leastRoughness = 2e-8, leastResidual = 1e-18;
/// About how much smaller each round makes the error in an orbit.
constexpr double gainOfRound = 300;

class SceneEquations final : public GaussMethod::Equations {
public:
    explicit SceneEquations(Dynamics& system) : system_(system) {}

    std::span<const double> variables() const override { return system_.variables(); }
    void setVariables(std::span<const double> y) override { system_.setVariables(y); }
    void derivative(AlignedDoubles& slope) override { system_.derivative(slope); }
    Dynamics::Layout layout() const override { return system_.layout(); }
    double faintShare() override { return system_.faintShare(); }
    void omitFaintTerms(bool omit) override { system_.omitFaintTerms(omit); }
    void faintDerivative(AlignedDoubles& slope) override { system_.faintDerivative(slope); }

private:
    Dynamics& system_;
};

} // namespace

void GaussMethod::configure(double tolerance, bool checksEnds) {
    roughnessAllowed_ = std::max(leastRoughness, std::min(50 * tolerance, std::sqrt(tolerance) / 30));
    settled_ = std::clamp(1e3 * tolerance * tolerance, rounding, std::max(rounding, 1e-3 * tolerance));
    checksEnds_ = checksEnds;
}

double GaussMethod::step(Dynamics& system, double dt) {
    SceneEquations equations(system);
    return step(equations, dt);
}

double GaussMethod::step(Equations& system, double dt) {
    prepare(system);
    double h = proposal_ > 0 ? std::min(dt, proposal_) : dt;
    // Last step's slopes, carried forward, are the first guess; far beyond their step they are worthless.
    if (h <= 4 * lastStep_)
        shiftSlopes(rule_.shifted(1, h / lastStep_));
    else
        guessConstantSlopes(system);
    for (const double first = h;;) {
        const double factor = attempt(system, h, first);
        if (factor > 0.8) {
            // A step that was cut short says little about how long the next may be.
            proposal_ = std::min(h * factor, std::max(3 * h, proposal_));
            break;
        }
        const double shrink = std::max(0.9 * factor, 0.02);
        if (factor > 0.25)
            shiftSlopes(rule_.shifted(0, shrink));
        else
            guessConstantSlopes(system);
        h *= shrink;
        if (h < dt * 1e-60)
            throw RunError(Text::tr("the adaptive step has shrunk to nothing, as when two particles meet "
                                    "head-on; set a softening length"));
    }
    finish(system, h);
    return lastStep_ = h;
}

/// Returns by what factor the step could have been longer.
double GaussMethod::attempt(Equations& system, double h, double first) {
    try {
        if (!solve(system, h))
            return 0.25;
        const double factor = std::pow(roughnessAllowed_ / roughness(system, h), 1.0 / (stages - 1));
        // No shorter step would get across a jump of the force, nor away from rest under a root of time.
        return factor < 1 && (wayOfFastest(h) < 1e-14 || (start_[2 * half_] == 0 && h < 1e-20 * first))
                   ? 1
                   : factor;
    } catch (const RunError&) {
        // A step that is too long may reach where a force has no value. If short ones do, so does the motion.
        if (h < 1e-6 * first || h < 1e-12 * std::abs(start_[2 * half_]))
            throw;
        return 0.1;
    }
}

/// How far the fastest particle moves, as a share of its distance from the origin.
double GaussMethod::wayOfFastest(double h) const {
    double fastest = 0, place = 0;
    for (std::size_t i = 0; i < layout_.particles; ++i) {
        const auto size = [&](const AlignedDoubles& y) {
            return length({y[i], y[layout_.stride + i], y[2 * layout_.stride + i]});
        };
        if (const double speed = size(slopes_.back()); speed > fastest) {
            fastest = speed;
            place = size(start_);
        }
    }
    return place > 0 ? fastest * h / place : HUGE_VAL;
}

void GaussMethod::forget() {
    lastStep_ = 0;
    carry_.clear();
}

QByteArray GaussMethod::save(std::initializer_list<double> first) const {
    const bool faint = !faintSlopes_[0].empty();
    const std::size_t most = first.size() + 3 + carry_.size() * (1 + (faint ? 2 : 1) * stages);
    if (!saved_.isDetached())
        saved_.clear();
    saved_.resize(0);
    saved_.reserve(static_cast<qsizetype>(most) * qsizetype{sizeof(double)});
    appendNumbers(saved_, first);
    appendNumbers(saved_, std::array{proposal_, lastStep_});
    if (carry_.empty())
        return saved_;

    appendNumbers(saved_, carry_);
    for (const Stages* all : {&slopes_, &faintSlopes_})
        for (const AlignedDoubles& slope : *all)
            appendNumbers(saved_, slope);
    // All else comes in whole blocks, so one number more tells that there are faint slopes.
    if (faint)
        appendNumbers(saved_, std::array{0.0});
    return saved_;
}

void GaussMethod::restore(std::span<const double> numbers) {
    constexpr std::size_t head = 2;
    forget();
    proposal_ = numbers.empty() ? 0 : numbers[0];
    if (numbers.size() <= head)
        return;
    lastStep_ = numbers[1];
    const bool faint = (numbers.size() - head) % simdBlock == 1;
    const std::size_t count = (numbers.size() - head) / (1 + (faint ? 2 : 1) * stages);
    const auto part = [&](std::size_t index) {
        const std::span values = numbers.subspan(head + index * count, count);
        return AlignedDoubles(values.begin(), values.end());
    };
    carry_ = part(0);
    for (std::size_t stage = 0; stage < stages; ++stage) {
        slopes_[stage] = part(1 + stage);
        faintSlopes_[stage] = faint ? part(1 + stages + stage) : AlignedDoubles();
    }
}

void GaussMethod::prepare(Equations& system) {
    faintShare_ = system.faintShare();
    layout_ = system.layout();
    half_ = 3 * layout_.stride;
    start_.resize(system.variables().size());
    std::copy_n(system.variables().data(), start_.size(), start_.data());
    if (carry_.size() != start_.size()) {
        carry_.assign(start_.size(), 0);
        lastStep_ = 0;
    }
    for (Stages* all : {&slopes_, &values_, &spare_})
        for (AlignedDoubles& stage : *all)
            stage.resize(start_.size());
    for (AlignedDoubles& stage : faintSlopes_)
        stage.resize(faintShare_ > 0 ? start_.size() : 0, 0);
}

void GaussMethod::guessConstantSlopes(Equations& system) {
    system.setVariables(start_);
    system.derivative(slopes_[0]);
    std::fill(slopes_.begin() + 1, slopes_.end(), slopes_[0]);
    if (faintShare_ > 0) {
        system.faintDerivative(faintSlopes_[0]);
        std::fill(faintSlopes_.begin() + 1, faintSlopes_.end(), faintSlopes_[0]);
    }
}

void GaussMethod::shiftSlopes(const Collocation::Table& table) {
    transform(slopes_, slopes_, table, 0);
    if (faintShare_ > 0)
        transform(faintSlopes_, faintSlopes_, table, half_);
}

void GaussMethod::mixStages(Stages& result, const Stages& source, Mixture mixture, std::size_t begin,
                            std::size_t end) {
    std::array<double*, stages> outputs{};
    for (std::size_t stage = 0; stage < stages; ++stage) {
        outputs[stage] = result[stage].data();
        mixture.inputs[stage] = source[stage].data();
    }
    mix(outputs, mixture, begin, end);
}

void GaussMethod::transform(Stages& result, const Stages& source, const Collocation::Table& table,
                            std::size_t begin) const {
    const Collocation::Row ones = Collocation::Row::Ones();
    mixStages(result, source, {.weights = ones.data(), .matrix = table.data()}, begin, 2 * half_);
}

/// Iterates until another round would change nothing. The faint terms are held at their guess until the
/// stages are so nearly right that one sum of them is likely to do.
bool GaussMethod::solve(Equations& system, double h) {
    const Collocation::Row weights = h * rule_.weights;
    const Mixture integral{
        .weights = weights.data(), .matrix = rule_.mu.data(), .small = carry_.data(), .large = start_.data()};
    const Collocation::Table twice = h * h * rule_.twiceIntegrated;
    mixStages(values_, slopes_, integral, 0, 2 * half_ + simdBlock);
    // The clock's stages are right from the start, and the sums act on nothing.
    for (std::size_t stage = 0; stage < stages; ++stage)
        spare_[stage][2 * half_] = values_[stage][2 * half_];
    system.omitFaintTerms(faintShare_ > 0);
    const auto restore = qScopeGuard([&] { system.omitFaintTerms(false); });
    // The error of the held terms, as a share of the velocities.
    double staleness = faintShare_ > 0 ? HUGE_VAL : 0;
    double previous = 0;
    const double residual = settled_ > rounding ? 0.1 * settled_ : leastResidual;
    for (int round = 0; round < mostRounds; ++round) {
        const bool guessed = std::isinf(staleness);
        const bool renews =
            staleness > settled_ && round > 0 && faintShare_ * previous < gainOfRound * settled_;
        evaluateStages(system, twice, renews);
        std::swap(values_, spare_);
        mixStages(values_, slopes_, integral, half_, 2 * half_);
        // With the new momenta in the velocities at once, each round gains two powers of h instead of one.
        // Where space moves, positions can be changing while momenta are not.
        const double change = gauss::carryMomenta(slopes_, values_, spare_, layout_.inverseInertia,
                                                  layout_.stride, layout_.curved ? 1 / h : 0);
        staleness = (renews ? 0 : staleness) + faintShare_ * change;
        // It converges geometrically, until it stalls at the rounding of the forces. In curved space it
        // does so by fits and starts, so the next round cannot be told from the last.
        if (round > 0 && staleness <= settled_ &&
            (layout_.curved ? change <= settled_ : change * change <= residual * previous))
            return true;
        const bool stalls = round > (layout_.curved ? 12 : 1) && change >= previous;
        const double noise = stalls ? std::clamp(16 * rounding / wayOfFastest(h), noisy, 1e-3) : 0;
        if (stalls && (change < noise ? !guessed : round > 5))
            return change < noise;
        previous = change;
        mixStages(values_, slopes_, integral, 0, half_);
    }
    return false;
}

void GaussMethod::evaluateStages(Equations& system, const Collocation::Table& twice, bool renewsFaintTerms) {
    for (std::size_t stage = 0; stage < stages; ++stage) {
        if (!layout_.curved)
            gauss::anticipate(values_[stage], stage, slopes_, spare_, &twice.data()[stage * stages],
                              layout_.inverseInertia, layout_.stride);
        system.setVariables(values_[stage]);
        system.derivative(slopes_[stage]);
        if (faintShare_ == 0)
            continue;
        if (renewsFaintTerms)
            system.faintDerivative(faintSlopes_[stage]);
        for (std::size_t at = half_; at < start_.size(); at += 2)
            Pair::Map(&slopes_[stage][at]) += Pair(&faintSlopes_[stage][at]);
    }
}

/// An edge between an end of the step and its outermost node shows only there, as a jump from the
/// polynomial.
void GaussMethod::addJumpsAtEnds(Equations& system, double h) {
    AlignedDoubles &y = values_[0], &slope = values_[1];
    jumps_.assign(start_.size(), 0);
    for (const double end : {-1, 1}) {
        y = start_;
        for (std::size_t stage = 0; stage < stages && end > 0; ++stage)
            for (std::size_t at = 0; at < y.size(); ++at)
                y[at] += h * rule_.weights[static_cast<Eigen::Index>(stage)] * slopes_[stage][at];
        system.setVariables(y);
        system.derivative(slope);
        for (std::size_t at = half_; at < 2 * half_; ++at) {
            // At the ends, Legendre's polynomials are 1 and ±1 by turns.
            double expected = 0;
            for (std::size_t degree = stages; degree-- > 0;)
                expected = expected * end + spare_[degree][at];
            jumps_[at] = std::max(jumps_[at], std::abs(slope[at] - expected));
        }
    }
    for (std::size_t at = half_; at < 2 * half_; ++at)
        spare_[stages - 1][at] = std::max(std::abs(spare_[stages - 1][at]), jumps_[at]);
}

/// The last Legendre terms of each particle's acceleration, against the acceleration itself.
double GaussMethod::roughness(Equations& system, double h) {
    transform(spare_, slopes_, rule_.toLegendre, layout_.curved ? 0 : half_);
    if (layout_.sharp || checksEnds_)
        addJumpsAtEnds(system, h);
    double worst = 0;
    for (std::size_t part = layout_.curved ? 0 : half_; part <= half_;
         part += std::max<std::size_t>(half_, 1)) {
        const auto term = [&](std::size_t degree, std::size_t i) {
            const double* x = &spare_[degree][part + i];
            return std::sqrt(squaredLength({x[0], x[layout_.stride], x[2 * layout_.stride]})) *
                   (part == 0 ? 1 / h : layout_.inverseInertia[i]);
        };
        double largest = 0;
        for (std::size_t i = 0; i < layout_.particles; ++i)
            largest = std::max(largest, term(0, i));
        for (std::size_t i = 0; i < layout_.particles; ++i) {
            // The term before the last stands in where symmetry makes the last one vanish.
            const double last = std::max(term(stages - 1, i), 0.05 * term(stages - 2, i));
            const double place = std::abs(start_[i]) + std::abs(start_[layout_.stride + i]) +
                                 std::abs(start_[2 * layout_.stride + i]);
            const double ofSpeed = noisyField ? shareOfSpeed *
                                                    length({slopes_[0][i], slopes_[0][layout_.stride + i],
                                                            slopes_[0][2 * layout_.stride + i]}) /
                                                    h
                                              : 0;
            // A force that moves nothing, or is the rounding left over from larger ones or from the clock,
            // cannot be made smooth.
            if (last * h * h > rounding * place && last * h > 16 * term(1, i) * layout_.clockRounding)
                worst =
                    std::max(worst, last / std::max({term(0, i), term(1, i), last, 1e-4 * largest, ofSpeed}));
        }
    }
    return worst;
}

/// What the sums round away is carried into the next step.
void GaussMethod::finish(Equations& system, double h) {
    const Collocation::Row weights = h * rule_.weights;
    AlignedDoubles& end = spare_[0];
    gauss::sumStages(end, carry_, start_, slopes_, weights.data());
    // The engine keeps the clock itself.
    carry_[2 * half_] = 0;
    system.setVariables(end);
}

} // namespace corpuscle

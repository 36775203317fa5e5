#include "plugins/integrators/fixed_step.h"

#include "plugins/integrators/saved_numbers.h"

#include <QScopeGuard>

namespace corpuscle {
namespace {

/// The kicks are explicit, so the square of each is not booked. Up to this share, that is about rounding.
constexpr double mostShare = 1e-6;
/// No force may change by more than this share of itself in a stretch. The trapezoidal rule then errs by less
/// than 1% of the terms at any moment, and by far less over an orbit.
constexpr double mostChange = 0.3;
constexpr double longestStretch = 32;
/// Within a stretch, up to half a kick is early or late. That stays below 0.1% of all that the terms have
/// done.
constexpr double agePerStep = 512;

} // namespace

double FixedStep::step(Dynamics& system, double dt) {
    FixedStep::steps(system, dt, 1);
    return dt;
}

void FixedStep::forget() {
    stretch_.jumped = stretch_.left > 0;
    batched_.reset();
}

void FixedStep::steps(Dynamics& system, double dt, std::int64_t count) {
    if (stretch_.jumped && system.bodies().time < middle_)
        stretch_ = earlier_;
    // A newborn may be too fast for the terms to be faint.
    if (std::exchange(stretch_.jumped, false) && !mayKickApart(system))
        stretch_ = {};
    earlier_ = stretch_;
    middle_ = stretch_.left > 0 ? system.bodies().time + dt / 2 : -HUGE_VAL;

    while (count > 0) {
        if (stretch_.left == 0 && mayKickApart(system))
            stretch_.left = longestStretch;
        if (stretch_.left == 0) {
            advance(system, dt);
            --count;
            continue;
        }
        const auto restore = qScopeGuard([&] { system.omitFaintTerms(false); });
        system.omitFaintTerms(stretch_.apart);
        for (; count > 0 && stretch_.left > 1; --count, --stretch_.left, ++stretch_.age) {
            advance(system, dt);
            stretch_.owed += stretch_.apart ? dt : 0;
        }
        if (count > 0) {
            endStretch(system, dt);
            --count;
        }
    }
}

bool FixedStep::mayKickApart(Dynamics& system) {
    const auto isGravity = [](const Dynamics::Term& term) {
        return term.inverseSquare && term.inverseSquare->source == InverseSquare::Source::Mass;
    };
    if (batched_ == true || std::ranges::none_of(system.terms(), isGravity))
        return false;
    if (const double share = system.faintShare(); share == 0 || share >= mostShare)
        return false;
    if (!batched_) {
        const Dynamics::Character scene = system.character();
        batched_ = (scene.eventful || system.layout().sharp) && !scene.onlyImpacts &&
                   scene.population > std::max(simdBlock, 2 * scene.interacting);
    }
    return !*batched_;
}

/// Takes the last step, and learns from it how long the next stretch may be.
void FixedStep::endStretch(Dynamics& system, double dt) {
    system.omitFaintTerms(true);
    const ConstVectors force = system.undampedForces();
    const Vectors before = before_.cleared(force[0].size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        std::ranges::copy(force[axis], before[axis].begin());
    system.omitFaintTerms(stretch_.apart);
    advance(system, dt);
    system.omitFaintTerms(true);
    const double change = largestChangeOfForce(system);
    system.omitFaintTerms(false);

    stretch_.owed += stretch_.apart ? dt : 0;
    const bool faint = mayKickApart(system);
    stretch_.age = faint ? stretch_.age + 1 : 0;
    const double length =
        std::floor(std::min({longestStretch, stretch_.age / agePerStep, mostChange / change}));
    stretch_.apart = length > 1;
    stretch_.left = stretch_.apart ? length : faint ? longestStretch : 0;
    const double ahead = stretch_.apart ? length * dt / 2 : 0;
    if (stretch_.owed + ahead != 0)
        system.faintKick(stretch_.owed + ahead);
    stretch_.owed = -ahead;
}

/// Since `before_`, as a share of the force.
double FixedStep::largestChangeOfForce(Dynamics& system) {
    const ConstVectors force = system.undampedForces();
    const Vectors before = before_.columns();
    double largest = 0;
    for (std::size_t i = 0; i < force[0].size(); ++i) {
        const Vec3 now = vectorAt(force, i);
        if (const double change = squaredLength(now - vectorAt(before, i));
            change > largest * squaredLength(now))
            largest = change / squaredLength(now);
    }
    return std::sqrt(largest);
}

QByteArray FixedStep::save() const {
    QByteArray saved;
    if (stretch_.left > 0)
        appendNumbers(saved, std::array{stretch_.age, stretch_.left, stretch_.apart ? 1.0 : 0, stretch_.owed,
                                        stretch_.jumped ? 1.0 : 0});
    return saved;
}

void FixedStep::restore(const QByteArray& saved) {
    std::vector<double> numbers = numbersIn(saved);
    if (numbers.size() != 5 || !(numbers[1] >= 1 && numbers[1] <= longestStretch))
        numbers.assign(5, 0);
    stretch_ = {numbers[0], std::floor(numbers[1]), numbers[2] != 0, numbers[3], numbers[4] != 0};
    middle_ = -HUGE_VAL;
}

} // namespace corpuscle

#include "core/api/offer.h"
#include "core/api/turning_rates.h"
#include "core/base/error.h"
#include "plugins/integrators/auto/crowd_choice.h"
#include "plugins/integrators/auto/crowd_leapfrog.h"
#include "plugins/integrators/auto/extrapolation.h"
#include "plugins/integrators/auto/rounding_noise.h"
#include "plugins/integrators/gauss_method.h"
#include "plugins/integrators/hermite/hermite_method.h"
#include "plugins/integrators/saved_numbers.h"
#include "plugins/integrators/wisdom_holman/planetary_stretch.h"

namespace corpuscle {

namespace {

/// More than so many that act on each other are a crowd, where only statistics have meaning. With rough
/// forces, far fewer are.
constexpr std::size_t few = 64, fewIfRough = 8;
/// An unsoftened crowd of up to so many is still followed through each encounter.
constexpr std::size_t mostFollowed = 3000;
/// More than so many get a looser tolerance even if they do not act on each other.
constexpr std::size_t many = 1000;
/// A tolerance below the first needs a high order and exact forces. The second is that of a crowd.
constexpr double tight = 1e-6, loose = 1e-4;
/// A crowd's leap is judged by its mean error, and in a long one a single member errs by up to so many times
/// that.
constexpr double worstToMean = 32;
/// Extrapolation errs by all that it is allowed in each step, and that adds up over the turns of a run.
constexpr double margin = 32;
/// Of the tableau, where extrapolation is only for short steps, and where it takes all.
constexpr int shortColumns = 4, longColumns = 6;
/// Stiffness is looked for after so many of Gauss's steps in a row. By then, whatever was damped has died
/// away.
constexpr double stepsBeforeStiffness = 32;
/// How much longer than the last a step may be, where the error is next to nothing.
constexpr double mostGrowth = 32;

/// After a step `h` that could have been longer by `factor`. One that was cut short says little about the
/// next.
double nextStep(double h, double factor, double planned) {
    return std::max(h * std::min(factor, std::clamp(factor / 8, 4.0, mostGrowth)),
                    h < planned / 2 ? planned : 0);
}

/// Chooses among the methods by the scene's character and by what its steps have shown, never by timing.
class Automatic : public Integrator {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "auto",
            .label = Text::tr("Automatic"),
            .help = Text::tr("Chooses its method and its steps to meet a tolerance."),
            .parameters =
                {number(
                     {"dt", Text::tr("Time step"),
                      Text::tr("How far the clock moves in one step, which is divided as needed. It sets the "
                               "pace, not the accuracy. 0 follows the scene.")},
                     dimension::time, 0, notNegative),
                 number({"scene_dt", Text::tr("Step of this scene"),
                         Text::tr("What a time step of 0 stands for. It is found from the scene.")},
                        dimension::time, 1e-3, positive),
                 number({"tolerance", Text::tr("Tolerance"),
                         Text::tr(
                             "The error allowed in an orbit, a turn or a passage, as a share of its size. 0 "
                             "takes 1e-9 for a few bodies, and a looser one in a crowd.")},
                        dimension::none, 0, {0, 0.1})},
            .byDefault = true,
            .order = 0};
    }

    Automatic(const Values& values, const World& world)
        : given_(values.number("tolerance")),
          pace_(values.number(values.number("dt") > 0 ? "dt" : "scene_dt")),
          world_(world),
          crowd_(world),
          hermite_(world),
          planets_(world, given_) {}

    Traits traits() const override {
        return {.order = GaussMethod::order,
                .general = true,
                .adaptive = true,
                .divides = true,
                .toleratesNoise = !isTight()};
    }

    Plan plan(Dynamics& system, double dt) override {
        choose(system);
        if (coasts_)
            return {.step = dt, .reach = HUGE_VAL};
        if (statistical_)
            return {crowd_.plan(system, dt, tolerance_), tolerance_, true};
        if (gauss_.proposal() == 0) {
            const std::vector<double> rates = turningRates(system, dt);
            const double rate = rates.empty() ? 0 : std::ranges::max(rates);
            gauss_.propose(std::min(0.5 / rate, 5 * mostGrowth * dt));
            shortStep_ = gauss_.proposal() / 5;
            dampedStep_ = mostGrowth * dt;
        }
        if (individual_ && !(followed_ && sharedStepsWillDo(system, dt)))
            return hermite_.plan(system, dt, tolerance_, character_);
        individual_ = false;
        const double reach =
            std::max(stiff_ || character_.constrained || onlyLeaps(system) ? shortStep_ : gauss_.proposal(),
                     splitsWithDrag(system) ? dampedStep_ : 0);
        if (const double stretch = planetaryReach(system, dt); stretch > 0)
            return {.step = stretch, .tolerance = tolerance_};
        // Rounding averages out over many short steps.
        const bool noisy = reach > 2 * dt && mayRound() && roundingShows(system, tolerance_, true);
        return {.step = std::min(dt, reach), .tolerance = tolerance_, .reach = noisy ? dt : reach};
    }

    double step(Dynamics& system, double dt) override {
        if (!chosen_ || (!statistical_ && gauss_.proposal() == 0))
            plan(system, dt);
        if (coasts_ || statistical_) {
            method_ = Method::Leapfrog;
            gauss_.forget();
            if (statistical_)
                return crowd_.step(system, dt, tolerance_, character_);
            system.drift(dt);
            return dt;
        }
        if (individual_)
            return stepIndividually(system, dt);
        if (planetaryReach(system, dt) > 0 && planets_.cover(system, dt, tolerance_)) {
            method_ = Method::WisdomHolman;
            gauss_.forget();
            return dt;
        }
        using enum Extrapolation::Base;
        if (character_.constrained)
            return extrapolateAtAnyCost(system, Leapfrog, dt);
        if (isStiff(system, dt))
            return extrapolateAtAnyCost(system, Implicit, dt);
        if (splitsWithDrag(system) && dt <= dampedStep_ && leapsAreExact(system, dt))
            return dt;
        // Only Gauss's method keeps what a step rounds away.
        const bool extrapolates =
            (dt <= shortStep_ || onlyLeaps(system)) && !roundingShows(system, tolerance_, mayRound());
        for (int attempt = 0; attempt < 3 && extrapolates && onlyLeaps(system); ++attempt)
            if (const double h = std::min(dt, shortStep_); extrapolate(system, Leapfrog, h, longColumns))
                return h;
        if (extrapolates && leapIfCalm(system, dt, tolerance_ / worstToMean))
            return dt;
        if (extrapolates && dt <= shortStep_ &&
            extrapolate(system, splits(system) ? Leapfrog : Midpoint, dt, shortColumns)) {
            gaussSteps_ = 0;
            gauss_.propose(std::max(gauss_.proposal(), shortStep_));
            return dt;
        }

        method_ = Method::Gauss;
        gauss_.configure(tolerance_, true);
        const double taken = gauss_.step(system, dt);
        shortStep_ = onlyLeaps(system) ? gauss_.proposal()
                                       : std::min(gauss_.proposal() / 8, 1.2 * shortStep_ + taken / 100);
        ++gaussSteps_;
        return taken;
    }

    QString method() const override {
        static const QStringList names{"",         "leapfrog", "extrapolation", "gauss",
                                       "implicit", "hermite",  "wisdom-holman"};
        return names.value(static_cast<qsizetype>(method_));
    }

    void forget() override {
        gauss_.forget();
        hermite_.forget();
        chosen_ = false;
    }

    QByteArray save() const override {
        QByteArray saved = gauss_.save({crowd_.longest, shortStep_, gaussSteps_, stiff_ ? 1.0 : -dampedStep_,
                                        static_cast<double>(method_), crowd_.peak});
        if (const std::vector<double> passing = crowd_.passingState(); !passing.empty())
            appendNumbers(saved, passing);
        const std::vector<double> individual = hermite_.save(), planetary = planets_.save();
        if (!individual.empty() || !planetary.empty())
            appendNumbers(saved, std::array{sectionMark});
        appendNumbers(saved, individual);
        appendSection(saved, planetary);
        return saved;
    }

    void restore(const QByteArray& saved) override {
        constexpr std::size_t own = 6;
        std::vector<double> numbers = numbersIn(saved);
        std::vector<double> others = takeSection(numbers);
        planets_.restore(takeSection(others));
        hermite_.restore(others);
        numbers.resize(std::max(numbers.size(), own));
        // All else fills whole blocks, but for one number at most.
        const std::size_t passing =
            numbers.size() > simdBlock && numbers.size() % simdBlock >= CrowdLeapfrog::passingCount
                ? CrowdLeapfrog::passingCount
                : 0;
        crowd_.restorePassingState(std::span(numbers).last(passing));
        numbers.resize(numbers.size() - passing);
        crowd_.longest = numbers[0];
        crowd_.peak = numbers[5];
        shortStep_ = numbers[1];
        gaussSteps_ = numbers[2];
        stiff_ = numbers[3] > 0;
        dampedStep_ = stiff_ ? 0 : -numbers[3];
        method_ = numbers[4] >= 0 && numbers[4] <= 6 ? static_cast<Method>(numbers[4]) : Method::None;
        gauss_.restore(std::span(numbers).subspan(own));
        chosen_ = false;
    }

private:
    enum class Method { None, Leapfrog, Extrapolation, Gauss, Implicit, Hermite, WisdomHolman };

    bool isTight() const { return given_ > 0 && given_ < tight; }
    /// Whether rounding may have been why the last step was Gauss's, or nobody has looked yet.
    bool mayRound() const { return method_ == Method::Gauss || method_ == Method::None; }

    void choose(Dynamics& system) {
        chosen_ = true;
        const Dynamics::Character& scene = character_ = system.character();
        extrapolation_.onlyTurns = scene.magnetic && !scene.velocityDependent;
        coasts_ = system.terms().empty() && !scene.bath;
        const bool crowd = scene.interacting > (scene.rough ? fewIfRough : few) ||
                           (given_ >= loose && scene.interacting > 0 && scene.population > few);
        const CrowdKind kind =
            crowd && given_ < loose ? kindOfCrowd(system, scene, world_) : CrowdKind{.soft = true};
        followed_ = !kind.soft && !scene.rough && !scene.eventful && scene.interacting <= mostFollowed;
        // Gauss's method keeps the phase of an orbit through far more laps.
        const bool pays =
            kind.ofPoints && !isTight() && !(followed_ && kind.dominated) && blockStepsWouldPay(system);
        individual_ = pays && hermite_.suits(system, scene);
        // An encounter that has become too relativistic for them is no task for leapfrog.
        followed_ |= pays && !individual_ && !scene.rough && method_ > Method::Leapfrog;
        statistical_ =
            scene.bath || (!isTight() && !system.layout().curved && crowd && !followed_ && !individual_);
        if (given_ > 0)
            tolerance_ = given_;
        else if (statistical_)
            tolerance_ = scene.bath ? 1e-3 : loose;
        else
            tolerance_ = crowd || scene.approximate || scene.population > many ? tight : 1e-9;
        if (given_ == 0)
            tolerance_ = std::max(tolerance_, scene.noise);
    }

    /// The shared steps are as they were when last taken.
    bool blockStepsWouldPay(const Dynamics& system) const {
        const double leaps = crowd_.longest > 0 ? pace_ / crowd_.longest : 0;
        return blockStepsPay(system.layout().particles, leaps) && hermite_.needsNoHelp(system, character_) &&
               (world_.allImages ||
                hermite_.betweenKicks() > std::max(gauss_.proposal() / 3, 4 * crowd_.longest));
    }

    /// They have all the relativistic terms, and block steps only the largest.
    bool sharedStepsWillDo(Dynamics& system, double dt) const {
        return dt <= 4 * gauss_.proposal() && system.faintShare() > 0;
    }

    bool leapIfCalm(Dynamics& system, double dt, double allowed) {
        if (dt > shortStep_ || character_.interacting <= few || tolerance_ < tight || !splits(system) ||
            !crowd_.leapIfCalm(system, dt, allowed, character_))
            return false;
        method_ = Method::Leapfrog;
        gauss_.forget();
        hermite_.forget();
        return true;
    }

    double stepIndividually(Dynamics& system, double dt) {
        if (followed_ && leapIfCalm(system, dt, tolerance_))
            return dt;
        method_ = Method::Hermite;
        gauss_.forget();
        return hermite_.step(system, dt, tolerance_, character_);
    }

    double planetaryReach(const Dynamics& system, double dt) const {
        return planets_.reach(system, character_, dt, gauss_.proposal(), tolerance_);
    }

    bool splits(const Dynamics& system) const {
        return !character_.velocityDependent && !system.layout().curved;
    }
    bool splitsWithDrag(const Dynamics& system) const {
        return character_.onlyDrag && !system.layout().curved;
    }
    /// In a magnetic field Gauss's iteration converges slowly, while Boris's push needs none. Nor can it keep
    /// up with leaps that are taken in blocks, but those magnify the rounding of a late clock.
    bool onlyLeaps(const Dynamics& system) const {
        const bool early = 100 * system.layout().clockRounding <= tolerance_ * shortStep_;
        return (character_.magnetic || (character_.quickLeaps && early)) && splits(system);
    }

    /// A damped leap follows a constant force exactly, however long it is. Two of half the length show that.
    bool leapsAreExact(Dynamics& system, double h) {
        const auto [taken, factor] =
            extrapolation_.attempt(system, Extrapolation::Base::Leapfrog, h, tolerance_, 2);
        dampedStep_ = taken ? nextStep(h, factor, dampedStep_) : h * std::min(factor, 0.7);
        if (taken) {
            // Leaps that cannot grow are not exact, and then the implicit method does better.
            gaussSteps_ = factor < 2 ? gaussSteps_ + 1 : 0;
            if (gaussSteps_ >= stepsBeforeStiffness)
                shortStep_ = std::max(shortStep_, h);
            method_ = Method::Extrapolation;
            gauss_.forget();
        }
        return taken;
    }

    /// Whether it is damping, and not the motion, that would keep an explicit step short.
    bool isStiff(Dynamics& system, double dt) {
        if (!character_.velocityDependent || (!stiff_ && gaussSteps_ < stepsBeforeStiffness))
            return false;
        gaussSteps_ = 0;
        if (!stiff_)
            shortStep_ = std::max(shortStep_, gauss_.proposal());
        const double h = stiff_ ? shortStep_ : std::min(dt, shortStep_);
        stiff_ = extrapolation_.measureDamping(system, h) * h > (stiff_ ? 0.2 : 0.5);
        if (stiff_)
            dampedStep_ = 0;
        else
            shortStep_ = std::min(shortStep_, gauss_.proposal() / 8);
        return stiff_;
    }

    bool extrapolate(Dynamics& system, Extrapolation::Base base, double h, int columns) {
        const auto [taken, factor] =
            base == Extrapolation::Base::Midpoint && Extrapolation::mayKickApart(system, tolerance_)
                ? extrapolation_.attemptBetweenFaintKicks(system, h, tolerance_, columns)
                : extrapolation_.attempt(system, base, h,
                                         tolerance_ / (base == Extrapolation::Base::Implicit ? 1 : margin),
                                         columns);
        shortStep_ = taken ? nextStep(h, factor, shortStep_) : h * std::min(factor, 0.7);
        if (taken) {
            shortStep_ = std::max(shortStep_, columns == longColumns ? 0 : h);
            method_ = base == Extrapolation::Base::Implicit ? Method::Implicit : Method::Extrapolation;
            gauss_.forget();
        }
        return taken;
    }

    double extrapolateAtAnyCost(Dynamics& system, Extrapolation::Base base, double dt) {
        for (int attempt = 0; attempt < 100; ++attempt)
            if (const double h = std::min(dt, shortStep_); extrapolate(system, base, h, longColumns))
                return h;
        throw RunError(Text::tr("no step is short enough to meet the tolerance"));
    }

    double given_, pace_;
    World world_;

    // These follow from the scene's character.
    bool chosen_ = false, coasts_ = false, statistical_ = false, followed_ = false, individual_ = false;
    double tolerance_ = 0;
    Dynamics::Character character_;

    // These are saved.
    GaussMethod gauss_;
    CrowdLeapfrog crowd_;
    HermiteMethod hermite_;
    /// The longest step for which extrapolation is tried.
    double shortStep_ = 0;
    /// The longest for which two leaps and one are likely to agree, under drag. It is 0 while the
    /// equations are stiff, so one number saves both.
    double dampedStep_ = 0;
    /// How many steps in a row Gauss's method has taken, or damped leaps that could not grow.
    double gaussSteps_ = 0;
    bool stiff_ = false;
    Method method_ = Method::None;

    Extrapolation extrapolation_;
    PlanetaryStretch planets_;
};

const Offer<Automatic> offer;

} // namespace

} // namespace corpuscle

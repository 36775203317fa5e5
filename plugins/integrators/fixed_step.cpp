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

void FixedStep::steps(Dynamics& system, double dt, std::int64_t count) {
    while (count > 0) {
        if (left_ == 0 && mayKickApart(system))
            left_ = longestStretch;
        if (left_ == 0) {
            advance(system, dt);
            --count;
            continue;
        }
        const auto restore = qScopeGuard([&] { system.omitFaintTerms(false); });
        system.omitFaintTerms(apart_);
        for (; count > 0 && left_ > 1; --count, --left_, ++age_) {
            advance(system, dt);
            owed_ += apart_ ? dt : 0;
        }
        if (count > 0) {
            endStretch(system, dt);
            --count;
        }
    }
}

bool FixedStep::mayKickApart(Dynamics& system) {
    if (eventful_ == true)
        return false;
    if (const double share = system.faintShare(); share == 0 || share >= mostShare)
        return false;
    if (!eventful_)
        eventful_ = system.character().eventful || system.layout().sharp;
    return !*eventful_;
}

/// Takes the last step, and learns from it how long the next stretch may be.
void FixedStep::endStretch(Dynamics& system, double dt) {
    system.omitFaintTerms(true);
    const ConstVectors force = system.undampedForces();
    const Vectors before = before_.cleared(force[0].size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        std::ranges::copy(force[axis], before[axis].begin());
    system.omitFaintTerms(apart_);
    advance(system, dt);
    system.omitFaintTerms(true);
    const double change = largestChangeOfForce(system);
    system.omitFaintTerms(false);

    owed_ += apart_ ? dt : 0;
    const bool faint = mayKickApart(system);
    age_ = faint ? age_ + 1 : 0;
    const double length = std::floor(std::min({longestStretch, age_ / agePerStep, mostChange / change}));
    apart_ = length > 1;
    left_ = apart_ ? length : faint ? longestStretch : 0;
    const double ahead = apart_ ? length * dt / 2 : 0;
    if (owed_ + ahead != 0)
        system.faintKick(owed_ + ahead);
    owed_ = -ahead;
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
    if (left_ > 0)
        appendNumbers(saved, std::array{age_, left_, apart_ ? 1.0 : 0, owed_});
    return saved;
}

void FixedStep::restore(const QByteArray& saved) {
    std::vector<double> numbers = numbersIn(saved);
    if (numbers.size() != 4 || !(numbers[1] >= 1 && numbers[1] <= longestStretch))
        numbers.assign(4, 0);
    age_ = numbers[0];
    left_ = std::floor(numbers[1]);
    apart_ = numbers[2] != 0;
    owed_ = numbers[3];
}

} // namespace corpuscle

#pragma once

#include "core/engine/forces/source_sum.h"
#include "core/model/scene/ledger.h"

namespace corpuscle {

/// What the relativistic terms of a law need of the scene.
struct LawSetting {
    World world;
    /// The solver's.
    double tolerance = 0;
    /// Makes a sum with a solver of its own.
    std::function<SourceSum()> makeSum;
    std::stop_token stop;

    /// Its softening and its period.
    PairLaw pairLaw() const {
        return {.softeningLength = world.softeningLength,
                .contactFraction = world.contactFraction,
                .period = world.period()};
    }
    /// ε² of a pair.
    double squaredSoftening(const Particles& particles, std::size_t i, std::size_t j) const {
        const double contact = world.contactFraction * (particles.radius[i] + particles.radius[j]);
        return world.softeningLength * world.softeningLength + contact * contact;
    }
};

/// What relativity adds to an inverse-square force. The solver sums Newton's or Coulomb's part as ever, so a
/// scene in which the rest does not matter pays only for asking.
class RelativisticTerms {
public:
    RelativisticTerms() = default;
    RelativisticTerms(const RelativisticTerms&) = delete;
    RelativisticTerms& operator=(const RelativisticTerms&) = delete;
    virtual ~RelativisticTerms() = default;

    /// The particles must last until the next call.
    virtual void bind(const Particles& particles) = 0;
    /// Whether the terms matter in this state. The answer follows from the state alone.
    virtual bool prepare(const Phase& phase) = 0;
    /// After prepare() at the same positions. Adds to `force`, `velocity` and `clock`, and may set
    /// `breakdown`. Returns the power, and the force on all that are free. `summed` is what the solver gave
    /// for all inverse-square forces if needsSummed(), and else all forces that depend on position alone.
    /// Faint terms need neither it nor `velocity`.
    virtual Amount addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) = 0;
    virtual bool needsSummed() const { return false; }
    /// After prepare(): about how large the terms are, at most, as a share of the solver's forces. It is 1 if
    /// that is not known.
    virtual double share() const { return 1; }
};

/// The same number for sources that are sisters, and for no others. As in the solver, a tracer feels its
/// sisters.
inline double familyOf(const Particles& particles, std::size_t row) {
    const ParticleId brood = particles.brood[row];
    return brood != 0 && particles.tracer[row] == 0 ? static_cast<double>(brood)
                                                    : static_cast<double>(row) + 0.5;
}

/// A particle's motion, in units of c.
struct Pace {
    Vec3 velocity;
    /// E/c².
    double inertia = 0;
    double inverseGamma = 1;

    static Pace of(double mass, const Vec3& momentum, const Kinematics& kinematics) {
        const double inertia = kinematics.inertia(mass, momentum), inverse = 1 / inertia;
        return {momentum * (inverse * kinematics.inverseLightSpeed), inertia, mass * inverse};
    }
};

/// Tells how fast some particles are, without a root or a division for each.
class SpeedGauge {
public:
    void clear() { entries_.clear(); }
    void add(std::size_t row, double mass, const Kinematics& kinematics) {
        entries_.push_back({row, std::min(kinematics.inverseLightSpeed / mass, 1e140)});
    }

    /// The largest β².
    double largestSquare(const ConstVectors& momentum) const {
        const double largest = largestProperSquare(momentum);
        return largest < 1e16 ? largest / (1 + largest) : 1;
    }
    /// The largest γ²β², which is a little more.
    double largestProperSquare(const ConstVectors& momentum) const {
        double largest = 0;
        for (const auto& [row, scale] : entries_)
            largest = std::max(largest, squaredLength(vectorAt(momentum, row) * scale));
        return largest;
    }

private:
    struct Entry {
        std::size_t row;
        /// 1/(mc).
        double scale;
    };
    std::vector<Entry> entries_;
};

} // namespace corpuscle

#pragma once

#include "core/engine/forces/force_sum.h"
#include "core/numerics/langevin.h"

namespace corpuscle {

/// Drags or heat baths, which are solved exactly over a drift. They act as one, whose rate is the sum of
/// theirs and whose temperature is their mean by rate.
class Friction {
public:
    struct Damper {
        /// Its place among the flows.
        std::size_t cause = 0;
        double thermalEnergy = 0;
        /// For each particle.
        std::vector<double> rate;
    };

    /// A hot particle's flight is followed in strides, and so answers a force, for up to so many lives.
    static constexpr double mostHotLives = 30;

    explicit Friction(const World& world)
        : kinematics_(world.kinematics), dimensions_(world.dimensions), seed_(world.seed) {}

    void bind(const Particles& particles, std::vector<Damper> dampers);

    bool empty() const { return largestRate_ == 0; }
    double largestRate() const { return largestRate_; }
    /// Of the particles that are so hot that relativity matters.
    double largestHotRate() const { return largestHotRate_; }
    std::span<const double> rates() const { return empty() ? std::span<const double>() : rate_; }
    double rate(std::size_t i) const { return empty() ? 0 : rate_[i]; }
    double thermalEnergy(std::size_t i) const { return empty() ? 0 : energy_[i]; }
    /// The cause of the strongest damper.
    std::size_t mainCause() const { return mainCause_; }
    /// Calls `visit` with the row and the relaxation over `dt` of each particle that is damped, on any
    /// thread.
    void forEach(double dt, const std::function<void(std::size_t, const Relaxation&)>& visit) const;

    // Each of these adds what it takes from the particles to `taken`.

    /// Gives each particle the momentum with which a free drift from `time` on ends in the right place.
    void beginDrift(double time, double dt, const Vectors& momentum, Flows& taken);
    /// After that drift, gives it the momentum that it ends with.
    void endDrift(const Vectors& position, const Vectors& momentum, Flows& taken);
    /// Changes the momenta alone. `scales` is empty in flat space.
    void relax(double time, double dt, std::span<const StaticMetric::Scales> scales, const Vectors& momentum,
               Flows& taken);

private:
    /// The final momentum is `rest` + `carried` · what the drift leaves of `mean`.
    struct Flight {
        Vec3 mean, rest, shift;
        double carried = 0;
    };

    bool isHot(std::size_t i) const;
    Flight flightOf(std::size_t i, const Vec3& p, double time, double dt, const Relaxation& by) const;
    void change(std::size_t i, const Vectors& momentum, const Vec3& to, Flows& taken, double lapse = 1) const;

    Kinematics kinematics_;
    std::size_t dimensions_;
    std::uint64_t seed_;
    Column<ParticleId> id_;
    Column<double> mass_;
    std::vector<Damper> dampers_;
    std::vector<double> rate_, energy_;
    double largestRate_ = 0, largestHotRate_ = 0;
    std::size_t mainCause_ = 0;
    std::vector<Flight> flights_;
};

} // namespace corpuscle

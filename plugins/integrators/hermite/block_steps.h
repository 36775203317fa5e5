#pragma once

#include "core/api/integrator.h"
#include "core/base/periodic.h"
#include "core/model/scene/world.h"
#include "plugins/integrators/hermite/close_pair.h"
#include "plugins/integrators/hermite/float_sources.h"

#include <map>

namespace corpuscle::hermite {

/// Takes particles through one stretch of time under the inverse-square forces, by the sixth-order Hermite
/// scheme (Nitadori and Makino, New Astronomy 13, 498, 2008). Each has its own step, which is the stretch
/// over a power of two. Close pairs are in block_steps_pairs.cpp, contacts and walls in
/// block_steps_impacts.cpp, and the way in and out in block_steps_state.cpp.
class BlockSteps {
public:
    struct Task {
        double duration = 0, tolerance = 0;
        /// It stops just short of these.
        bool walls = false, contacts = false;
        /// How many usual steps the run has lasted.
        double age = 0;
    };

    struct Outcome {
        double duration = 0;
        /// If it has stopped short of an impact: how long a plain leap across that should be.
        double hop = 0;
        /// The harmonic mean of the bodies' steps.
        double usualStep = 0;
    };

    explicit BlockSteps(World world) : world_(std::move(world)) {}

    /// `memory` holds what the last call has left there, or nothing if the particles have changed since.
    /// Throws RunError.
    Outcome advance(Dynamics& system, const Task& task, std::vector<double>& memory);
    /// After that: for each row, the row of the particle that disturbs it most, or its own.
    std::vector<std::size_t> partners() const;
    /// Takes from `force` what advance() applies, as the system is now.
    void subtractOwnForces(const Dynamics& system, const Vectors& force);

private:
    /// Times within the stretch are whole numbers, which doubles hold exactly.
    using Tick = std::int64_t;
    static constexpr int deepestLevel = 52;
    static constexpr Tick wholeStretch = Tick{1} << deepestLevel;

    struct Body {
        /// A pair goes by the first of its members. The second is then absent.
        Member as;
        Vec3 position;
        /// p/m.
        Vec3 momentum;
        Pull pull;
        /// The third derivative of F/m.
        Vec3 crackle;
        /// What the post-Newtonian terms of its partner add to F/m.
        Vec3 faint;
        /// The step that it would like; 0 if it has not been started.
        double wanted = 0;
        Tick tick = 0, due = 0;
        bool absent = false;
    };

    struct Pair {
        std::size_t second = 0;
        ClosePair motion;
    };

    void takeBlockStep();
    void predictAll();
    void sumPulls(std::span<const std::size_t> bodies);
    void start(std::span<const std::size_t> bodies);
    void correct(std::size_t i, const Pull& pull);
    double judge(std::size_t i, double h, double fifth) const;
    Vec3 faintPull(std::size_t i, const Pull& pull) const;
    std::array<Vec3, 3> velocities(const Vec3& momentum, const Pull& pull) const;
    void publish(std::size_t i);
    void schedule(std::size_t i);
    Target targetOf(std::size_t i) const;
    std::span<const SourceBlock> sources() const {
        return std::span(now_).first(padded(sources_) / simdBlock);
    }
    /// The image of `position` that is nearest to `place`.
    Vec3 imageNear(const Vec3& position, const Vec3& place) const {
        return position - (position - place - separation(position, place, law_.period));
    }
    /// Body i, as j sees it at the present tick.
    Vec3 apart(std::size_t i, std::size_t j) const {
        return separation(derivativeOf(now_, i, 0), derivativeOf(now_, j, 0), law_.period);
    }
    double seconds(Tick ticks) const { return static_cast<double>(ticks) * secondsPerTick_; }

    void regroup(std::vector<std::size_t>& fresh);
    bool mayPair(std::size_t i, std::size_t j) const;
    bool tryPair(std::size_t i, std::size_t j);
    bool holds(std::size_t i, std::size_t j, const ClosePair& pair, const Target& centre) const;
    void join(std::size_t i, std::size_t j, const ClosePair& pair);
    void part(std::size_t i);

    void lookAhead(std::size_t i);
    std::array<Vec3, 3> foresee(std::size_t i, double time) const;
    template <class GapOf>
    void stopBefore(double horizon, const GapOf& gapOf);
    double clearanceOf(const Vec3& position, std::size_t axis, double side, double radius) const;
    double hopLength() const;

    bool mayUseFloats() const;
    void describe(const Dynamics& system);
    void load(const Dynamics& system);
    void begin(std::span<const double> memory);
    void recall(std::span<const double> memory);
    void store(Dynamics& system, std::vector<double>& memory);
    double energyOfTracers();

    World world_;
    Task task_;
    PairLaw law_;
    /// By body. Tracers come last, after so many sources.
    std::vector<Member> members_;
    std::vector<std::size_t> rows_;
    std::size_t sources_ = 0;

    std::vector<Body> bodies_;
    std::map<std::size_t, Pair> pairs_;
    std::vector<SeriesBlock> series_;
    std::vector<SourceBlock> now_;
    FloatSources floats_;
    bool floatsWillDo_ = false;

    double secondsPerTick_ = 0;
    Tick tick_ = 0, end_ = 0;
    /// The bodies whose step is the stretch over 2 to the power of the index.
    std::array<std::vector<std::size_t>, deepestLevel + 1> levels_;
    std::vector<std::size_t> active_, near_;
    std::vector<Pull> pulls_;
    /// How long after the end an impact is expected, if that is why it ends there.
    std::optional<double> untilImpact_;
    Dynamics::Losses losses_;
};

} // namespace corpuscle::hermite

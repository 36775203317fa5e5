#pragma once

#include "core/api/bodies.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// Stops an adaptive run whose steps show that nobody could wait for its end. It counts, and never looks at a
/// clock on the wall.
class JobGuard {
public:
    struct Job {
        /// The time that is to be reached.
        double end = -HUGE_VAL;
        /// A particle that began deep inside another's repulsive core, in words; mostly empty.
        QString overlapping;
        /// When a bath will have taken most of the speed that this gives.
        double cooled = HUGE_VAL;
    };

    /// The count begins anew.
    void expect(Job job) {
        *this = {};
        job_ = std::move(job);
    }
    const Job& job() const { return job_; }
    /// Since then.
    std::int64_t steps() const { return steps_; }

    /// One of the method's own steps has taken so many particles to `time`. Throws RunError.
    void noteStep(double duration, double time, double dt, std::size_t particles);

    /// The particle with the largest force, if it is so close to another that this dwarfs the usual one.
    static QString findOverlap(const Particles& particles, const ConstVectors& position,
                               const ConstVectors& force, const World& world);

private:
    Job job_;
    std::int64_t steps_ = 0;
    /// The steps of the sample under way, and the time that they cover.
    double sampled_ = 0, covered_ = 0;
    /// How many steps in a row have been too short for the job, and how long the first of them were.
    double hopeless_ = 0, firstMean_ = 0;
};

} // namespace corpuscle

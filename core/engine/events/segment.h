#pragma once

#include "core/api/bodies.h"
#include "core/model/scene/ledger.h"

namespace corpuscle {

/// A stretch of motion that the integrator has worked out as if nothing could happen.
struct Segment {
    /// For their properties only.
    const Particles* particles = nullptr;
    Phase from;
    Phase to;
    double duration = 0;
    /// The whole step of which this is a part.
    double step = 0;
    /// At each particle; empty if there is none.
    ConstVectors magneticField;
    /// The rate at which each particle is damped; empty if none is.
    std::span<const double> damping;
};

using EventListener = std::function<void(const Event&)>;

/// What the events of a segment led to.
struct SegmentOutcome {
    /// The particles at the end of the segment, after one kind of change.
    struct Stage {
        QString cause;
        Particles particles;
    };

    /// It has flown straight for this long, since no force on it was known.
    struct Newborn {
        ParticleId id = noParticle;
        double time = 0;
    };

    /// Empty if no particle changed. From each stage to the next, the change of potential energy is to be
    /// booked under the later one's cause. The last is the new state, and the only one where no force acts.
    std::vector<Stage> stages;
    std::vector<Newborn> newborn;
    /// These overlapped a stranger, so they stay in their broods. Sorted.
    std::vector<ParticleId> embedded;
    /// What is to be added to the scene's: all but the potential energy.
    Ledger ledger;
};

} // namespace corpuscle

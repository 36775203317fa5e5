#pragma once

#include "core/api/bodies.h"
#include "core/api/part.h"
#include "core/base/random_stream.h"
#include "core/model/events/event.h"
#include "core/model/geometry/shape.h"

namespace corpuscle {

/// Decides what happens to particles apart from the forces. A plugin derives from one or more of the kinds
/// below. The engine finds the moments, puts them in one order of time, and keeps the ledger.
class Process : public Part {
public:
    static constexpr Family family = Family::Process;
    static constexpr double never = std::numeric_limits<double>::infinity();
};

/// What two particles do when they touch.
class ContactProcess : public virtual Process {
public:
    enum class Response {
        PassThrough,
        Bounce,
        Merge,
        /// transform() is asked first. If it declines, the two merge or bounce.
        MayReact,
        /// The same, but also at once if the two overlap.
        React
    };

    virtual Response respond(const Properties& a, const Properties& b) const = 0;

    /// For a bounce: the impulse on `a` along the unit `normal`, which points towards it. `b` gets the
    /// opposite.
    virtual double impulse(const Particle& a, const Particle& b, const Vec3& normal) const = 0;
    /// If its bounces lose energy, particles that rattle are taken to have come to rest.
    virtual bool elastic() const { return true; }

    /// For a merge or a reaction of the pair in `event.in`: puts new particles in `out` and may set the type,
    /// or returns false to leave the pair as it is.
    virtual bool transform(Event& /*event*/, RandomStream& /*random*/) const { return false; }
};

/// What ends a particle by its own clock. Several threads call it at once.
class DecayProcess : public virtual Process {
public:
    /// The proper time at which a particle decays, whose clock now shows `properTime`. Asking again later
    /// must give the same answer. `key` is the particle's randomKey().
    virtual double lifespan(std::int32_t species, std::int64_t key, double properTime) const = 0;
    /// Puts the products of `event.in[0]` in `out`.
    virtual void decay(Event& event, RandomStream& random) const = 0;
};

/// What brings new particles into the scene.
class SourceProcess : public virtual Process {
public:
    /// The time of its first emission that is not before `time`.
    virtual double nextEmission(double time) const = 0;
    /// Sets `event.position`, and puts new particles in `out`.
    virtual void produce(Event& event, RandomStream& random) const = 0;

    struct Emissions {
        /// Of particles, at least.
        double count = 0;
        /// In a second.
        double rate = 0;
    };
    /// What it emits from the time `from` until just before `to`. With this, a step that would pass the
    /// particle limit is refused before it takes any memory.
    virtual Emissions emissions(double /*from*/, double /*to*/) const { return {}; }
};

// The next two kinds receive a particle in `event.in[0]`, and a copy of it in `out[0]`. They may
// - change the momentum or the added columns of the copy, which then flies on;
// - pin the copy, if they leave it no momentum;
// - empty `out`, which ends the particle; or
// - set a type whose kind `creates`, and then all in `out` are new particles.
// They return whether it is an event to be recorded, with the `type` and `place` that they have set. What
// they take is booked either way. Neither is asked about neutrinos.

/// What happens where a particle passes through a surface.
class BoundaryProcess : public virtual Process {
public:
    virtual const Shape& shape() const = 0;
    virtual bool notices(const Properties& /*particle*/) const { return true; }
    /// `normal` is that of the shape.
    virtual bool cross(Event& event, const Vec3& normal, RandomStream& random) const = 0;
};

/// What happens to a particle along its way through a solid.
class AlongStepProcess : public virtual Process {
public:
    virtual const Shape& shape() const = 0;
    virtual bool notices(const Properties& /*particle*/) const { return true; }
    /// How far the particle may go inside, at its present speed, before alongStep() must be called.
    virtual double stepLimit(const Particle& /*particle*/) const { return never; }
    /// The particle has come `length` through the shape since the last call. It is called at the step limit,
    /// on leaving, before any other event of that particle, and at the end of each time step.
    virtual bool alongStep(Event& event, double length, RandomStream& random) const = 0;
};

/// Langevin's heat bath: dp = −rate · p · dt + √(2 · rate · m · kT) · dW. The engine solves this together
/// with the motion, for the particles that have mass and are not pinned, and books the heat.
class BathProcess : public virtual Process {
public:
    /// kT, in joules.
    virtual double thermalEnergy() const = 0;
    /// 0 for a particle that it leaves alone.
    virtual double rate(const Properties& particle) const = 0;
};

/// What acts on all particles once each time step is over.
class PostStepProcess : public virtual Process {
public:
    /// Changes the momenta of those that are not pinned. The step took `dt`, and `step` counts those before
    /// it.
    virtual void postStep(const Bodies& bodies, const Vectors& momentum, double dt,
                          std::int64_t step) const = 0;
};

} // namespace corpuscle

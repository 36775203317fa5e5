#pragma once

#include "core/api/part.h"
#include "core/api/surface.h"
#include "core/model/event.h"
#include "core/numerics/random_stream.h"

#include <limits>
#include <optional>

namespace corpuscle {

/// Decides what happens at an instant. The engine finds the contacts and crossings, puts them in one order of
/// time with the decays and shots, and keeps the ledger.
class Process : public Part {
public:
    static constexpr Family family = Family::Process;
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// Which of the functions below the engine calls.
    struct Traits {
        bool contacts = false;
        bool decays = false;
        bool shoots = false;
        bool stirs = false;
        std::optional<Surface> surface;
        /// The share of their speed of approach with which two particles part after a bounce.
        double restitution = 1;
    };

    enum class Response {
        PassThrough,
        Bounce,
        Merge,
        /// transform() is asked first. If it declines, the two merge or bounce.
        MayReact,
        /// The same, but also at once if the two overlap.
        React
    };

    virtual Traits traits() const = 0;

    /// For particles i and j, should they touch.
    virtual Response respond(const Particles& /*particles*/, std::size_t /*i*/, std::size_t /*j*/) const {
        return Response::PassThrough;
    }

    /// The proper time at which a particle decays, whose clock now shows `properTime`. Asking again later
    /// must give the same answer. `key` is the particle's randomKey().
    virtual double lifespan(std::int32_t /*species*/, std::int64_t /*key*/, double /*properTime*/) const {
        return never;
    }

    /// The time of its first shot that is not before `time`.
    virtual double nextShot(double /*time*/) const { return never; }

    /// After each step, which took `dt`, changes the momenta of those that are not pinned. What that does is
    /// booked under its name. `particles` gives only their properties.
    virtual void stir(const Particles& /*particles*/, const Vectors& /*momentum*/, double /*dt*/,
                      std::int64_t /*step*/) const {}

    /// `event.in` holds a pair in contact, a particle whose time has come, or nothing for a shot. Sets
    /// `event.type` and puts new particles in `out`, or returns false to leave a pair as it is. Several
    /// threads may call it at once.
    virtual bool transform(Event& /*event*/, RandomStream& /*random*/) const { return false; }
};

} // namespace corpuscle

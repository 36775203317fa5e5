#pragma once

#include "core/api/force.h"
#include "core/api/part.h"
#include "core/base/vectors.h"

#include <QBitArray>

namespace corpuscle {

/// A choice among Dynamics::terms(), with a bit for each.
using TermSet = QBitArray;

/// The equations of motion, in the forms that integrators use. Forces are summed again only after a move.
class Dynamics {
public:
    Dynamics() = default;
    Dynamics(const Dynamics&) = delete;
    Dynamics& operator=(const Dynamics&) = delete;
    virtual ~Dynamics() = default;

    /// p += F·dt, with positions held. Drag is left to the drift.
    virtual void kick(double dt) = 0;
    /// x += v·dt, turning about any magnetic field and slowed by any drag on the way. The clock moves with
    /// it.
    virtual void drift(double dt) = 0;
    /// Whether there is drag or a heat bath.
    virtual bool damped() const = 0;
    /// A kick, a drift and a kick, with the impulse shared such that a constant force is followed exactly,
    /// however strong the damping.
    virtual void dampedLeap(double dt) = 0;
    /// A leap of each of these lengths: half a kick, a drift and half a kick, or dampedLeap(). For particles
    /// that do not act on each other, it is many times quicker than its parts.
    virtual void leaps(std::span<const double> lengths) = 0;

    /// Everything that changes, as one vector y: positions, momenta, the clock and the ledger's sums.
    virtual std::span<const double> variables() const = 0;
    virtual void setVariables(std::span<const double> y) = 0;
    /// Makes `slope` dy/dt at the present y.
    virtual void derivative(AlignedDoubles& slope) = 0;

    /// Position `axis` of particle i is y[axis·stride + i], and its momentum y[(3 + axis)·stride + i].
    /// What acts on nothing follows from y[6·stride] on: the clock, the energy and momentum that have left
    /// under each cause, and in the last `stride` entries the proper times.
    struct Layout {
        std::size_t particles = 0;
        std::size_t dimensions = 3;
        std::size_t stride = 0;
        /// Some force adds to dx/dt.
        bool curved = false;
        /// Some force has sharp edges.
        bool sharp = false;
        /// 1/(γm) of each particle, as of the last derivative().
        std::span<const double> inverseInertia;
        /// The rate at which dampedLeap() damps each particle; empty if it damps none.
        std::span<const double> damping;
        /// How coarsely the forces see the time, through the rounding of the clock; 0 if they do not depend
        /// on it.
        double clockRounding = 0;
    };
    virtual Layout layout() const = 0;

    /// What kind of problem it is, for an integrator that chooses its method.
    struct Character {
        /// The particles of the scene, of which these may be only some.
        std::size_t population = 0;
        /// Those that can move, and that act on others.
        std::size_t interacting = 0;
        /// The forces between them jump or are noisy, as with a cutoff, a periodic box or a tree.
        bool rough = false;
        /// Some of them are not inverse-square, and may act only in brief collisions.
        bool collisional = false;
        /// Those forces are right only to the solver's tolerance, however few the particles.
        bool approximate = false;
        /// There are edges, walls, contacts or other events to stop for.
        bool eventful = false;
        /// Particles may touch.
        bool contacts = false;
        /// Contacts and the walls of the box are all that there is to stop for.
        bool onlyImpacts = false;
        /// Some force depends on velocity, apart from magnetism.
        bool velocityDependent = false;
        /// Drag is the only such force.
        bool onlyDrag = false;
        /// leaps() takes the particles in blocks, and a leap then costs far less than a derivative().
        bool quickLeaps = false;
        bool magnetic = false;
        bool constrained = false;
        /// dampedLeap() applies a heat bath, and nothing else does.
        bool bath = false;
        /// The largest of the fields' `noise`.
        double noise = 0;
    };
    virtual Character character() = 0;
    /// The force on each particle now, with magnetism and without drag. It lasts until the next call or move.
    virtual ConstVectors undampedForces() = 0;

    // For methods that treat some forces or some particles apart from the others.

    /// All particles as they are now. Its columns follow later moves, until the step ends.
    virtual Bodies bodies() const = 0;

    /// One of the scene's forces and fields that are switched on, in their order.
    struct Term {
        /// Its type, as scene files name it.
        QString name;
        /// The particles that it is limited to; empty for all.
        QString group;
        std::optional<InverseSquare> inverseSquare;
    };
    virtual std::span<const Term> terms() const = 0;

    /// A kick by these terms alone. Their magnetic fields still act in drift().
    virtual void kick(double dt, const TermSet& terms) = 0;

    /// Sets entry k of `force` to the force of these terms on the particle in row `rows[k]`, magnetism
    /// included. The rows rise. Inverse-square terms are summed for those rows alone.
    virtual void forcesOn(std::span<const std::uint32_t> rows, const TermSet& terms,
                          const Vectors& force) = 0;
    /// The same for dF/dt. It is exact for inverse-square terms, unless all images act. The others are
    /// differenced over ±`lookAhead`, which should be a small share of the step, at the cost of a whole sum.
    virtual void jerksOn(std::span<const std::uint32_t> rows, const TermSet& terms, double lookAhead,
                         const Vectors& jerk) = 0;

    /// For a method that moves the particles by itself. It must leave pinned ones, and z in a flat world,
    /// alone. Ask again for each move.
    virtual Vectors editPositions() = 0;
    virtual Vectors editMomenta() = 0;
    /// Moves the clock and the proper times as a drift would.
    virtual void advanceClock(double dt) = 0;
    /// Books what a kick by these terms would give to or take from outside, for a method that applies them by
    /// itself.
    virtual void book(double dt, const TermSet& terms) = 0;
    /// What the particles have lost under the inverse-square terms.
    struct Losses {
        Vec3 momentumToPins;
        /// The negative of what tracers have gained.
        Vec3 momentumOfTracers;
        double energyOfTracers = 0;
        /// Through the relativistic terms of gravity.
        Vec3 momentumToField;
        double energyToField = 0;
    };
    /// For a method that sums those terms by itself.
    virtual void book(const Losses& losses) = 0;
    /// For a method that knows by itself what has left: where y holds the energy, and then the momentum, that
    /// pins have taken, that tracers have, or that this one of the terms has.
    enum class Cause { Pins, Tracers, Term };
    virtual std::size_t accountOf(Cause cause, std::size_t term) const = 0;

    // The post-Newtonian terms of slow bodies are faint but dear, so a method may sum them less often.

    /// About how large they are now, at most, as a share of Newton's forces. It is 0 unless they act, are
    /// faint, and are all that depends on velocity. They may then be taken apart for one step.
    virtual double faintShare() = 0;
    /// Whether kicks and derivative() leave them out. A method must switch it off before it returns or
    /// throws.
    virtual void omitFaintTerms(bool omit) = 0;
    /// Makes `slope` their part of dy/dt at the present y.
    virtual void faintDerivative(AlignedDoubles& slope) = 0;
    /// y += dt times that. It moves no particle.
    virtual void faintKick(double dt) = 0;
};

class Integrator : public Part {
public:
    static constexpr Family family = Family::Integrator;

    struct Traits {
        /// Halving the step divides the error by 2 to this power.
        int order = 1;
        /// It uses derivative() only, so it can follow any equation.
        bool general = false;
        /// It chooses its own steps; `dt` is only the longest.
        bool adaptive = false;
        /// Every step is as long as it is asked to be, and steps() may be called.
        bool manySteps = false;
        /// It is adaptive, and the engine calls it until `dt` is covered, which counts as one step. The
        /// engine may also take particles that do not act on each other in batches, and then restores it from
        /// nothing before each.
        bool divides = false;
        /// It is adaptive, but does not mind the noise of an approximate solver.
        bool toleratesNoise = false;
        /// It takes forces up to this share of a step before its start and after its end.
        double overshoot = 0;
        /// If its step is nothing but leaps(), their shares of it. The engine may then take its steps for it.
        std::span<const double> leapShares;
    };

    /// What an adaptive integrator means to do next.
    struct Plan {
        /// It may still take less.
        double step = 0;
        /// The engine meets events this closely, unless it is statistical. With 0, it does as for a fixed
        /// step.
        double tolerance = 0;
        /// It takes leapfrog steps among so many particles that it cannot stop for each one's edges.
        bool statistical = false;
        /// For one that divides: the step that it would take if `dt` were no limit. The engine may then let
        /// it cover several `dt` at once.
        double reach = 0;
        /// It will stop short of any contact or wall, so the engine looks for no event in this step. Only for
        /// a scene with `onlyImpacts`.
        bool clear = false;
    };

    virtual Traits traits() const = 0;

    /// For steps of at most `dt`. It leaves the system as it is.
    virtual Plan plan(Dynamics& /*system*/, double dt) { return {dt}; }
    /// The method of the last step, for an integrator that has several.
    virtual QString method() const { return {}; }

    /// Advances by at most `dt`, and returns by how much.
    virtual double step(Dynamics& system, double dt) = 0;

    /// Called instead where it would overshoot an edge of a force.
    virtual double stepWithin(Dynamics& system, double dt) { return step(system, dt); }

    /// Called instead where nothing can happen between the steps and no force depends on time. It must give
    /// the same bits as single steps.
    virtual void steps(Dynamics& system, double dt, std::int64_t count) {
        for (; count > 0; --count)
            step(system, dt);
    }

    /// A method may work on variables of its own, which it saves, and leave those of the system behind. This
    /// brings them up to date before anyone looks. It must not change what follows.
    virtual void synchronize(Dynamics& /*system*/) {}

    /// The variables have jumped, as at an event: whatever was learnt from earlier steps is void.
    virtual void forget() {}
};

} // namespace corpuscle

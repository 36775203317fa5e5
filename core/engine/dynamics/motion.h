#pragma once

#include "core/api/integrator.h"
#include "core/engine/dynamics/friction.h"
#include "core/engine/events/process_list.h"
#include "core/engine/forces/force_model.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

class BlockLeaps;

/// The equations of motion of a fixed set of particles, and the variables that they change. These lie in one
/// padded vector: three columns of position, three of momentum, the time, four sums for each cause, and a
/// column of proper times.
class Motion final : public Dynamics {
public:
    /// The processes, if there are any, must outlive it.
    Motion(ForceModel& forces, const World& world, const ProcessList* processes = nullptr);
    ~Motion() override;

    /// Begins with these particles, and binds the forces to them.
    void load(const State& state);

    void kick(double dt) override { kick(dt, all_, mobility_); }
    void drift(double dt) override { drift(dt, drags_); }
    bool damped() const override { return !leapFriction().empty(); }
    void dampedLeap(double dt) override;
    void leaps(std::span<const double> lengths) override;
    std::span<const double> variables() const override { return variables_; }
    void setVariables(std::span<const double> y) override;
    void derivative(AlignedDoubles& slope) override;

    Layout layout() const override;
    Character character() override;
    ConstVectors undampedForces() override;

    Bodies bodies() const override { return {forces_.properties(), phase()}; }
    std::span<const Term> terms() const override { return forces_.terms(); }
    void kick(double dt, const TermSet& terms) override { kick(dt, select(terms), mobility_); }
    void forcesOn(std::span<const std::uint32_t> rows, const TermSet& terms, const Vectors& force) override;
    void jerksOn(std::span<const std::uint32_t> rows, const TermSet& terms, double lookAhead,
                 const Vectors& jerk) override;
    Vectors editPositions() override;
    /// Steady forces do not depend on them, so they may be changed freely.
    Vectors editMomenta() override { return columnsAt(momenta(), count_); }
    void advanceClock(double dt) override;
    void book(double dt, const TermSet& terms) override;
    void book(const Losses& losses) override;
    std::size_t accountOf(Cause cause, std::size_t term) const override;

    double faintShare() override;
    void omitFaintTerms(bool omit) override { all_.sum.omitFaintTerms(omit); }
    void faintDerivative(AlignedDoubles& slope) override;
    void faintKick(double dt) override { addFaintTerms(dt, all_.sum, variables_); }

    /// Whether the particles do not act on each other, and BlockLeaps can follow all that acts on them.
    bool leapsInBlocks();
    /// If so, takes the leaps of one step again and again. The clock shows each of `ends` in turn.
    void leapInBlocks(std::span<const double> lengths, std::span<const double> ends);

    /// Whether dampedLeap() includes the heat baths. If not, call relaxInBaths() after each step.
    void putBathsInLeap(bool included) { bathsInLeap_ = included && !baths_.empty(); }
    bool bathsInLeap() const { return bathsInLeap_; }
    void relaxInBaths(double dt);
    const Friction& drags() const { return drags_; }
    const Friction& baths() const { return baths_; }
    const Friction& leapFriction() const { return bathsInLeap_ ? dragsAndBaths_ : drags_; }
    /// Books what has been taken under the cause at this place among the flows.
    void book(std::size_t cause, const Amount& taken);

    /// A component of a particle's momentum, and the place among the flows of what keeps it from changing.
    struct Hold {
        std::size_t row = 0, axis = 0, cause = 0;
    };
    /// Only derivative() heeds them. They must last until the next call.
    void hold(std::span<const Hold> holds) { holds_ = holds; }

    /// The rows of the particles that act on others through a force.
    const std::vector<std::uint32_t>& sources();
    /// For when its particles are only some of a scene's.
    void setPopulation(std::size_t count) { population_ = count; }

    const AlignedDoubles& storage() const { return variables_; }
    Phase phase() const { return phaseOf(variables_, revision_); }
    std::span<const double> properTimes() const {
        return std::span(variables_).subspan(properTimesAt(), count_);
    }

    /// dτ/dt, as of the last derivative().
    double clockRate(std::size_t i) const { return mass_[i] * inverseInertia_[i]; }

    /// Of a copy of variables().
    Phase phaseOf(std::span<const double> y, std::uint64_t revision = 0) const;
    /// Brings positions back into a periodic box. Returns the potential energy that this takes away.
    double wrap(const Vec3& period);
    void setTime(double time) { variables_[timeAt()] = time; }

    double kineticEnergy() const;

    /// The whole force on each particle now, pinned ones too.
    ConstVectors totalForce();

    /// At each particle now; empty if there is none.
    ConstVectors magneticField();

    void storeParticles(Particles& particles) const;
    void storeFlows(Ledger& ledger) const;

private:
    /// A choice of terms, and its steady forces as of one revision of the positions.
    struct Selection {
        ForceSum& sum;
        SteadyForces steady;
        std::uint64_t revision = 0;
    };

    std::size_t timeAt() const { return 6 * stride_; }
    std::size_t sumsAt(std::size_t cause) const { return timeAt() + 1 + 4 * accounts_[cause]; }
    std::size_t properTimesAt() const { return variables_.size() - stride_; }
    double* positions() { return variables_.data(); }
    double* momenta() { return variables_.data() + 3 * stride_; }

    Selection& select(const TermSet& terms);
    TermSet inverseSquareTerms();
    void update(Selection& selection);
    void evaluateInBox(Selection& selection);
    void updateInertias();
    /// What a sum of forces holds besides those of a kick.
    enum class With { Nothing, Magnetism, MagnetismAndDrag };
    void evaluateTotal(Selection& selection, With with);
    static bool varies(const ForceSum& sum) { return sum.varying() || sum.anyFriction(); }
    void bindFriction(const Particles& particles);
    void addLorentzForce(ForceSum& sum, VectorBuffer& total, Vec3& flow);
    void addFaintTerms(double dt, ForceSum& sum, std::span<double> y);
    void addProperTime(double dt, std::span<double> y) const;

    void kick(double dt, Selection& selection, const AlignedDoubles& weight);
    void kickWithVaryingForces(double dt, Selection& selection, const AlignedDoubles& weight);
    void drift(double dt, Friction& friction);
    void turnClosingKick(double dt, const Friction& friction, const ConstVectors& impulse);
    double bookedEnergy() const;

    bool nearlySteady(double dt, Selection& selection);
    void constrain(double dt);
    void driftInMagneticField(double dt, std::span<const double> charge);
    void book(const Flows& flows, double dt, std::span<double> sums) const;

    ForceModel& forces_;
    const ProcessList* processes_;
    /// Those of the forces, and then those of the baths.
    QStringList causes_;
    /// For each, the first of the same name, whose sums it shares. The ledger has one entry for them, and a
    /// restart from that must round as the unbroken run does.
    std::vector<std::size_t> accounts_;
    Kinematics kinematics_;
    std::size_t dimensions_;
    bool allImages_, periodic_, walled_;
    /// Whether the forces have the same bits after positions are wrapped into a periodic box.
    bool unchangedByWrapping_;
    std::size_t population_ = 0;
    std::optional<std::vector<std::uint32_t>> sources_;
    std::size_t count_ = 0;
    std::size_t stride_ = 0;
    Column<double> charge_;
    AlignedDoubles mass_;
    /// 0 for a pinned particle, else 1.
    AlignedDoubles mobility_;
    AlignedDoubles inverseInertia_;
    AlignedDoubles variables_;

    /// It rises whenever a position changes.
    std::uint64_t revision_ = 0;
    /// The variables were set since the last evaluation, which may have been a trial.
    bool jumped_ = false;
    std::span<const Hold> holds_;
    Selection all_;
    std::list<Selection> selections_;

    VectorBuffer total_, varying_, shift_, field_, midpoint_, otherForces_, impulse_;
    Flows totalFlows_;
    /// Kept between calls, since it is large.
    Rates faintRates_;
    AlignedDoubles before_, guess_, clockShift_;
    /// 1/(γm) for Boris's push, and the weights of a damped particle's kick and charge.
    AlignedDoubles pushWeight_, kickWeight_, turningCharge_;

    Friction drags_, baths_, dragsAndBaths_;
    bool bathsInLeap_ = false;
    Flows frictionFlows_;
    VectorBuffer leapStart_, leapForce_, leapImpulse_;

    std::unique_ptr<BlockLeaps> blocks_;
};

} // namespace corpuscle

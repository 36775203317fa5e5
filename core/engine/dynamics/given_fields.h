#pragma once

#include "core/engine/forces/force_model.h"
#include "core/numerics/blocks/leap_kernels.h"
#include "core/numerics/program.h"

namespace corpuscle {

/// The forces and fields that come from outside, worked out for one block of particles at a time.
class GivenFields {
public:
    /// A force, an electric field or a magnetic one.
    struct Source {
        enum class Kind { Force, Electric, Magnetic };
        Kind kind = Kind::Force;
        std::size_t term = 0;
        Force::Dependence dependsOn;
        /// It reports its power, or else has no potential energy, so that its work is booked.
        bool reportsPower = false, nonconservative = false;
        /// For a plugin that has a closed form.
        std::optional<Program> program;
        /// 1 or 0 for each particle; empty if it acts on all.
        AlignedDoubles members;
    };

    /// What one thread works with.
    struct Workspace {
        struct Result {
            Block::Triple vector{};
            Block::Column power{};
        };

        Block block;
        /// The row of the block's first particle.
        std::size_t first = 0;
        /// Of each force, of their sum, and of one more magnetic field.
        std::vector<Result> forces;
        Result total, spare;
        /// No plugin is called by two threads at once.
        std::vector<std::shared_ptr<Interaction>> parts;
        Rates rates;
    };

    /// The model must outlive it.
    GivenFields(ForceModel& model, const World& world);

    /// Whether these are all that acts, provided that no particle is a source.
    bool complete() const { return complete_; }
    /// Call it after the model has been bound.
    void bind();
    /// The `first` uses the model's own plugins.
    std::unique_ptr<Workspace> makeWorkspace(bool first) const;

    /// Electric ones too.
    const std::vector<Source>& forces() const { return forces_; }
    bool magnetic() const { return !fields_.empty(); }
    /// Whether B is known to be the same everywhere.
    bool uniformField() const { return uniformField_; }
    bool dependOnVelocity() const { return dependOnVelocity_; }

    /// Sets the result of each force, or with `again` of those that depend on velocity, and returns their
    /// sum. It is null if there are none.
    const Block::Triple* findForces(Workspace& space, double time, bool again = false) const;
    /// Sets the block's field.
    void findField(Workspace& space, double time) const;

    /// These throw RunError, and name the particle on which a result is not finite.
    [[noreturn]] void explainForce(const Workspace& space, std::size_t force) const;
    [[noreturn]] void explainField(const Workspace& space) const;

private:
    void add(Source source);
    void evaluate(const Source& source, Workspace& space, double time, Block::Triple& vector,
                  Block::Column& power) const;
    void askPlugin(const Source& source, Workspace& space, double time, Block::Triple& vector,
                   Block::Column& power) const;
    std::optional<QString> firstAtFault(const Workspace& space, const Block::Triple& vector,
                                        const Block::Column& weights) const;

    ForceModel& model_;
    Kinematics kinematics_;
    bool flat_;
    std::vector<Source> forces_, fields_;
    bool complete_ = true, uniformField_ = true, dependOnVelocity_ = false, needsBodies_ = false;
    /// The properties of each block, for forces that have no closed form.
    std::vector<Particles> properties_;
};

} // namespace corpuscle

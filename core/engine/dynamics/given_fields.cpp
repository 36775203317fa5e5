#include "core/engine/dynamics/given_fields.h"

#include "core/api/laws/closed_form.h"

#include <numeric>

namespace corpuscle {

namespace {

using Kind = GivenFields::Source::Kind;
using enum ClosedForm::Variable;

Vectors spansOf(Block::Triple& columns, std::size_t count) {
    return {{{columns[0].data(), count}, {columns[1].data(), count}, {columns[2].data(), count}}};
}

void clear(Block::Column& column, std::size_t count) {
    std::fill_n(column.begin(), padded(count), 0.0);
}

/// In a flat world, a force across the plane and a field within it have no effect.
bool matters(std::size_t axis, Kind kind, bool flat) {
    return !flat || (axis == 2) == (kind == Kind::Magnetic);
}

/// The vector, and then the power if that is reported.
std::vector<Expression::Node> outputsOf(ClosedForm::Formulas& formulas, const GivenFields::Source& source,
                                        bool flat) {
    Expression& e = formulas.expression;
    const auto timesCharge = [&e](Expression::Node node) {
        return e.apply(Expression::Operation::Chain, node, e.input(Q));
    };
    std::vector<Expression::Node> outputs;
    for (std::size_t axis = 0; axis < 3; ++axis)
        outputs.push_back(!matters(axis, source.kind, flat) ? Expression::zero
                          : source.kind == Kind::Force      ? formulas.force.at(axis)
                          : source.kind == Kind::Electric   ? timesCharge(formulas.electric.at(axis))
                                                            : formulas.magnetic.at(axis));
    if (source.reportsPower)
        outputs.push_back(source.kind == Kind::Force ? formulas.power : timesCharge(formulas.potentialRate));
    return outputs;
}

} // namespace

GivenFields::GivenFields(ForceModel& model, const World& world)
    : model_(model), kinematics_(world.kinematics), flat_(world.dimensions == 2) {
    complete_ = model.constraints().empty();
    for (std::size_t term = 0; term < model.terms().size(); ++term) {
        const QString& name = model.terms()[term].name;
        const Part& part = model.part(term);
        // What a plugin remembers is about the whole scene.
        complete_ &= guarded(name, [&] { return part.save(); }).isEmpty();
        if (const auto* force = dynamic_cast<const Force*>(&part)) {
            const Force::Traits traits = guarded(name, [&] { return force->traits(); });
            complete_ &= !traits.dependsOn.forces && !traits.curvesSpace;
            if (!traits.inverseSquare && !traits.mutual && !traits.friction)
                add({Kind::Force, term, traits.dependsOn, traits.varying() && !traits.nonconservative,
                     traits.nonconservative});
        }
        if (const auto* field = dynamic_cast<const FieldSource*>(&part)) {
            const FieldSource::FieldTraits traits = guarded(name, [&] { return field->fieldTraits(); });
            if (traits.electric)
                add({Kind::Electric,
                     term,
                     {},
                     traits.timeDependent && !traits.nonconservative,
                     traits.nonconservative});
            if (traits.magnetic)
                add({Kind::Magnetic, term});
        }
    }
}

void GivenFields::add(Source source) {
    const Dynamics::Term& term = model_.terms()[source.term];
    bool uniform = false;
    if (const auto* closed = dynamic_cast<const ClosedForm*>(&model_.part(source.term))) {
        ClosedForm::Formulas formulas = guarded(term.name, [&] { return closed->formulas(); });
        const std::vector<Expression::Node> outputs = outputsOf(formulas, source, flat_);
        if (std::ranges::count(outputs, Expression::zero) == std::ssize(outputs))
            return;
        source.program.emplace(formulas.expression, outputs, T);
        uniform = std::ranges::none_of(outputs, [&e = formulas.expression](Expression::Node node) {
            return e.dependsOn(node, X) || e.dependsOn(node, Y) || e.dependsOn(node, Z);
        });
    } else if (source.kind == Kind::Force) {
        needsBodies_ = true;
        complete_ &= term.group.isEmpty();
    }
    dependOnVelocity_ |= source.dependsOn.velocity;
    uniformField_ &= uniform || source.kind != Kind::Magnetic;
    (source.kind == Kind::Magnetic ? fields_ : forces_).push_back(std::move(source));
}

void GivenFields::bind() {
    const Particles& all = model_.properties();
    for (std::vector<Source>* sources : {&forces_, &fields_})
        for (Source& source : *sources)
            if (const QString& group = model_.terms()[source.term].group; !group.isEmpty()) {
                setToZeros(source.members, padded(all.size()));
                for (std::size_t i = 0; i < all.size(); ++i)
                    source.members[i] = all.group[i] == group ? 1 : 0;
            }
    properties_.clear();
    for (std::size_t first = 0; first < all.size() && needsBodies_; first += Block::capacity) {
        std::vector<std::size_t> rows(std::min(Block::capacity, all.size() - first));
        std::iota(rows.begin(), rows.end(), first);
        if (Particles& block = properties_.emplace_back(all); rows.size() < all.size())
            block.keep(rows);
    }
}

std::unique_ptr<GivenFields::Workspace> GivenFields::makeWorkspace(bool first) const {
    auto space = std::make_unique<Workspace>();
    space->block.inverseLightSpeed = kinematics_.inverseLightSpeed;
    space->forces.resize(forces_.size());
    const auto isClosed = [](const Source& source) { return source.program.has_value(); };
    if (!std::ranges::all_of(forces_, isClosed) || !std::ranges::all_of(fields_, isClosed))
        space->parts = first ? model_.parts() : model_.copyParts();
    return space;
}

void GivenFields::askPlugin(const Source& source, Workspace& space, double time, Block::Triple& vector,
                            Block::Column& power) const {
    Block& block = space.block;
    for (Block::Column& column : vector)
        clear(column, block.count);
    if (source.reportsPower)
        clear(power, block.count);
    const ConstVectors position = readOnly(spansOf(block.position, block.count));
    const Vectors result = spansOf(vector, block.count);
    const Interaction& part = *space.parts[source.term];

    if (source.kind == Kind::Force) {
        space.rates.force = result;
        space.rates.power = 0;
        Block::Triple& momentum = dependOnVelocity_ ? block.midMomentum : block.momentum;
        const Phase phase{time, position, readOnly(spansOf(momentum, block.count))};
        dynamic_cast<const Force&>(part).addRates(Bodies(properties_[space.first / Block::capacity], phase),
                                                  space.rates);
        power[0] = space.rates.power;
    } else if (source.kind == Kind::Electric) {
        dynamic_cast<const FieldSource&>(part).addFields(
            position, time,
            {.electric = result, .potentialRate = {power.data(), source.reportsPower ? block.count : 0}});
        for (Block::Column& column : vector)
            scale(block, column, block.charge.data());
        if (source.reportsPower)
            scale(block, power, block.charge.data());
    } else {
        dynamic_cast<const FieldSource&>(part).addFields(position, time, {.magnetic = result});
    }
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (!matters(axis, source.kind, flat_))
            clear(vector.at(axis), block.count);
}

void GivenFields::evaluate(const Source& source, Workspace& space, double time, Block::Triple& vector,
                           Block::Column& power) const {
    const Block& block = space.block;
    if (source.program) {
        const Block::Triple &x = block.position, &v = block.midVelocity;
        source.program->run(std::array<const double*, Variables>{x[0].data(), x[1].data(), x[2].data(), &time,
                                                                 block.mass.data(), block.charge.data(),
                                                                 v[0].data(), v[1].data(), v[2].data()},
                            std::array{vector[0].data(), vector[1].data(), vector[2].data(), power.data()},
                            padded(block.count));
    } else {
        guarded(model_.terms()[source.term].name, [&] { askPlugin(source, space, time, vector, power); });
    }
    if (source.members.empty())
        return;
    for (Block::Column& column : vector)
        scale(block, column, &source.members[space.first]);
    if (source.reportsPower)
        scale(block, power, &source.members[space.first]);
}

const Block::Triple* GivenFields::findForces(Workspace& space, double time, bool again) const {
    const Block::Triple* sum = nullptr;
    for (std::size_t k = 0; k < forces_.size(); ++k) {
        Workspace::Result& result = space.forces[k];
        if (!again || forces_[k].dependsOn.velocity)
            evaluate(forces_[k], space, time, result.vector, result.power);
        if (sum != nullptr)
            corpuscle::add(space.block, space.total.vector, *sum, result.vector);
        sum = sum != nullptr ? &space.total.vector : &result.vector;
    }
    return sum;
}

void GivenFields::findField(Workspace& space, double time) const {
    evaluate(fields_[0], space, time, space.block.field, space.spare.power);
    for (const Source& source : std::span(fields_).subspan(1)) {
        evaluate(source, space, time, space.spare.vector, space.spare.power);
        corpuscle::add(space.block, space.block.field, space.block.field, space.spare.vector);
    }
}

std::optional<QString> GivenFields::firstAtFault(const Workspace& space, const Block::Triple& vector,
                                                 const Block::Column& weights) const {
    for (std::size_t i = 0; i < space.block.count; ++i)
        if (weights[i] != 0 && !isFinite(vectorAt(vector, i)))
            return describeParticle(model_.properties(), space.first + i);
    return std::nullopt;
}

void GivenFields::explainForce(const Workspace& space, std::size_t force) const {
    const QString& name = model_.terms()[forces_[force].term].name;
    if (const auto lost = firstAtFault(space, space.block.position, space.block.mobility))
        throw RunError(
            Text::tr("the position of %1 is no longer finite; try a shorter time step").arg(*lost));
    if (const auto particle = firstAtFault(space, space.forces[force].vector, space.block.mobility))
        throw RunError(Text::tr("the force “%1” on %2 is not finite").arg(name, *particle));
    throw RunError(Text::tr("the work done by the force “%1” is not finite").arg(name));
}

void GivenFields::explainField(const Workspace& space) const {
    // The others have been added to the first.
    const bool last = fields_.size() > 1 && firstAtFault(space, space.spare.vector, space.block.freeCharge);
    const QString& name = model_.terms()[(last ? fields_.back() : fields_.front()).term].name;
    if (const auto particle = firstAtFault(space, space.block.field, space.block.freeCharge))
        throw RunError(Text::tr("the magnetic field of “%1” at %2 is not finite").arg(name, *particle));
    throw RunError(Text::tr("the motion of %1 is no longer finite; try a shorter time step")
                       .arg(firstAtFault(space, space.block.momentum, space.block.mobility)
                                .value_or(describeParticle(model_.properties(), space.first))));
}

} // namespace corpuscle

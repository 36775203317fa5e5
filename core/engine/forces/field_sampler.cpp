#include "core/engine/forces/field_sampler.h"

#include "core/api/laws/conductors.h"
#include "core/engine/forces/moving_charges.h"

namespace corpuscle {

struct FieldSampler::Movement {
    Movement(LawSetting lawSetting, const InverseSquare& law, Particles all)
        : setting(std::move(lawSetting)),
          particles(std::move(all)),
          position(paddedCopyOf(read(particles.position))),
          phase{.position = readOnly(position.columns()), .momentum = read(particles.momentum)},
          charges(setting, {law, {}}, {}) {
        charges.bind(particles);
    }

    LawSetting setting;
    Particles particles;
    VectorBuffer position;
    Phase phase;
    MovingCharges charges;
};

FieldSampler::~FieldSampler() = default;

FieldSampler::FieldSampler(const Physics& physics, const State& state, const Registry& registry,
                           const std::stop_token& stop)
    : context_(registry, physics, {stop}),
      time_(state.clock.time),
      sum_(context_.makeSolver(), physics.solver.type, context_.world(), stop),
      particles_(state.particles),
      position_(paddedCopyOf(read(state.particles.position))),
      uses_(registry.createAll<Interaction>(physics, {stop})) {
    std::erase_if(uses_, [](const auto& use) { return !use.component.group().isEmpty(); });
    Particles& particles = particles_;
    registry.addColumns(particles, physics);
    outline_.electric = showsElectric(particles);
    law_.source = outline_.electric ? InverseSquare::Source::Charge : InverseSquare::Source::Mass;

    const Bodies bodies(particles, {time_, readOnly(position_.columns()), read(particles.momentum)}, stop);
    for (const auto& use : uses_)
        guarded(use.component.type, [&] { addPicture(use.component.type, *use.part, bodies); });
    sum_.bind(particles, {{law_, {}}});
    if (outline_.electric && law_.relativistic && context_.world().kinematics.relativistic())
        addMovement(particles, physics);

    // Lines of another law are taken to leave the charges, or end on the masses, as those of the usual ones
    // do.
    const double coupling = law_.coupling != 0 || !anyOtherMutual_ ? law_.coupling
                            : outline_.electric                    ? 1
                                                                   : -1;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const double strength = coupling * (outline_.electric ? particles.charge : particles.mass)[i];
            strength != 0 && particles.tracer[i] == 0)
            outline_.sources.push_back({vectorAt(particles.position, i), strength, particles.radius[i]});
}

void FieldSampler::addMovement(Particles particles, const Physics& physics) {
    const auto makeSum = [this, solver = physics.solver.type] {
        return SourceSum(context_.makeSolver(), solver, context_.world(), context_.host().stop);
    };
    // It stands for the probe, without which a lone charge would have nothing to act on.
    particles.add({.charge = 1, .tracer = true});
    movement_ =
        std::make_unique<Movement>(LawSetting{context_.world(), physics.solver.values["tolerance"].toDouble(),
                                              makeSum, context_.host().stop},
                                   law_, std::move(particles));
    if (!movement_->charges.prepare(movement_->phase))
        movement_.reset();
    // The outline does not tell how the sources move.
    changesWithTime_ |= movement_ != nullptr;
}

bool FieldSampler::showsElectric(const Particles& particles) const {
    const bool charged =
        std::ranges::any_of(particles.charge.read(), [](double charge) { return charge != 0; });
    bool pushes = false, pulls = false;
    for (const auto& use : uses_)
        guarded(use.component.type, [&] {
            const Force::Traits traits = forceTraitsOf(*use.part);
            const auto* source = dynamic_cast<const FieldSource*>(use.part.get());
            const auto actsOn = [law = traits.inverseSquare](InverseSquare::Source kind) {
                return law && law->source == kind && law->coupling != 0;
            };
            pushes |= (charged && actsOn(InverseSquare::Source::Charge)) ||
                      (traits.electric && (charged || !traits.mutual)) ||
                      (source != nullptr && source->fieldTraits().electric);
            pulls |= actsOn(InverseSquare::Source::Mass) || traits.gravitational;
        });
    return pushes || !pulls;
}

void FieldSampler::addPicture(const QString& name, const Interaction& part, const Bodies& bodies) {
    const Force::Traits traits = forceTraitsOf(part);
    changesWithTime_ |= traits.dependsOn.time;
    if (traits.inverseSquare) {
        law_.coupling += traits.inverseSquare->source == law_.source ? traits.inverseSquare->coupling : 0;
        law_.relativistic |=
            traits.inverseSquare->source == law_.source && traits.inverseSquare->relativistic;
    } else if (outline_.electric ? traits.electric : traits.gravitational) {
        if (auto picture = dynamic_cast<const Force&>(part).fieldOf(bodies)) {
            pictures_.emplace_back(name, std::move(picture));
            (traits.mutual ? anyOtherMutual_ : outline_.external) = true;
        }
    }

    if (const auto* source = dynamic_cast<const FieldSource*>(&part)) {
        const FieldSource::FieldTraits field = source->fieldTraits();
        changesWithTime_ |= field.timeDependent;
        outline_.external |= field.electric;
        outline_.magnetic |= field.magnetic;
        pictures_.emplace_back(name, [this, source](const ConstVectors& points, const Fields& fields) {
            source->addFields(points, time_, fields);
        });
    }
}

Field::Apparatus FieldSampler::apparatus() {
    for (const auto& use : uses_)
        if (const auto* conductors = dynamic_cast<const Conductors*>(use.part.get()))
            return guarded(use.component.type, [&] {
                return conductors->apparatus(Bodies(particles_, {time_, readOnly(position_.columns())}));
            });
    return {};
}

std::vector<Field::ChargedFacet> FieldSampler::surfaceCharge() {
    for (const auto& use : uses_)
        if (const auto* conductors = dynamic_cast<const Conductors*>(use.part.get()))
            return guarded(use.component.type, [&] {
                return conductors->surfaceCharge(Bodies(particles_, {time_, readOnly(position_.columns())}));
            });
    return {};
}

std::vector<Field::Value> FieldSampler::sample(std::span<const Vec3> points, bool rough) {
    const std::size_t count = points.size();
    VectorBuffer where(count), vector(count), magnetic(count), vectorPotential(count);
    AlignedDoubles potential(padded(count));
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(where.columns(), i, points[i]);
    const Fields fields{.electric = vector.columns(),
                        .magnetic = magnetic.columns(),
                        .potential = std::span(potential).first(count),
                        .vectorPotential = vectorPotential.columns(),
                        .rough = rough};
    sum_.addField(readOnly(position_.columns()), readOnly(where.columns()), fields.electric, potential);
    if (movement_)
        movement_->charges.addFields(movement_->phase, readOnly(where.columns()), fields);
    for (const auto& picture : pictures_)
        guarded(picture.first, [&] { picture.second(readOnly(where.columns()), fields); });
    throwIfStopped(context_.host().stop);

    std::vector<Value> values(count);
    for (std::size_t i = 0; i < count; ++i)
        values[i] = {context_.world().flattened(vectorAt(fields.electric, i)), potential[i],
                     vectorAt(fields.magnetic, i), vectorAt(fields.vectorPotential, i)};
    return values;
}

} // namespace corpuscle

#include "core/engine/field_sampler.h"

#include "core/api/guard.h"

namespace corpuscle {

FieldSampler::FieldSampler(const Settings& settings, const State& state, const Registry& registry,
                           const std::stop_token& stop)
    : world_(worldOf(settings)),
      time_(state.clock.time),
      stop_(stop),
      sum_(registry.create<Solver>(settings.solver, world_), settings.solver.type, world_, stop),
      position_(paddedCopyOf(read(state.particles.position))) {
    const Particles& particles = state.particles;
    InverseSquare electric{InverseSquare::Source::Charge}, gravity{InverseSquare::Source::Mass};
    for (const Component& component : enabledAmong(settings.forces)) {
        if (!component.values.text("group").isEmpty())
            continue;
        AppliedForce force(registry.create<Force>(component, world_), component.type, {}, stop);
        if (const auto& law = force.traits().inverseSquare) {
            (law->source == electric.source ? electric : gravity).coupling += law->coupling;
        } else {
            external_.push_back(std::move(force));
        }
    }
    const bool charged =
        std::ranges::any_of(particles.charge.read(), [](double charge) { return charge != 0; });
    bool pushes = electric.coupling != 0 && charged, pulls = gravity.coupling != 0;
    for (const AppliedForce& force : external_) {
        pushes |= force.traits().electric && (charged || !force.traits().mutual);
        pulls |= force.traits().gravitational;
    }
    outline_.electric = pushes || !pulls;

    const Bodies bodies{.position = readOnly(position_.columns()),
                        .mass = particles.mass.read(),
                        .charge = particles.charge.read(),
                        .radius = particles.radius.read(),
                        .tracer = particles.tracer.read(),
                        .species = particles.species.read(),
                        .stop = stop};
    for (const AppliedForce& force : external_) {
        if (isShown(force) && !force.traits().mutual)
            outline_.external = true;
        else if (isShown(force))
            if (auto source = guarded(force.name(), [&] { return force.plugin().fieldOf(bodies); }))
                ofPairs_.emplace_back(force.name(), std::move(source));
    }

    const InverseSquare& law = outline_.electric ? electric : gravity;
    sum_.bind(particles, {{law, {}}});
    // Lines of another law are taken to leave the charges, or end on the masses, as those of the usual ones
    // do.
    const double coupling = law.coupling != 0 || ofPairs_.empty() ? law.coupling : outline_.electric ? 1 : -1;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const double strength = coupling * (outline_.electric ? particles.charge : particles.mass)[i];
            strength != 0 && particles.tracer[i] == 0)
            outline_.sources.push_back({vectorAt(particles.position, i), strength, particles.radius[i]});
}

bool FieldSampler::isShown(const AppliedForce& force) const {
    return outline_.electric ? force.traits().electric : force.traits().gravitational;
}

bool FieldSampler::changesWithTime() const {
    return std::ranges::any_of(external_,
                               [](const AppliedForce& force) { return force.traits().timeDependent; });
}

void FieldSampler::addExternal(const ConstVectors& points, const Fields& fields) const {
    for (const AppliedForce& force : external_)
        guarded(force.name(), [&] {
            force.plugin().addFields(points, time_,
                                     isShown(force) ? fields : Fields{.magnetic = fields.magnetic});
        });
    for (const auto& pairs : ofPairs_)
        guarded(pairs.first, [&] { pairs.second(points, fields); });
}

std::vector<Field::Value> FieldSampler::at(std::span<const Vec3> points) {
    const std::size_t count = points.size();
    VectorBuffer where(count), vector(count), magnetic(count);
    AlignedDoubles potential(padded(count));
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(where.columns(), i, points[i]);
    const Fields fields{vector.columns(), magnetic.columns(), std::span(potential).first(count)};
    sum_.addField(readOnly(position_.columns()), readOnly(where.columns()), fields.electric, potential);
    addExternal(readOnly(where.columns()), fields);
    throwIfStopped(stop_);

    std::vector<Value> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        values[i] = {vectorAt(fields.electric, i), potential[i], vectorAt(fields.magnetic, i)};
        if (world_.dimensions == 2)
            values[i].vector[2] = 0;
    }
    return values;
}

} // namespace corpuscle

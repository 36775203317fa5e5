#include "core/api/probing/force_probe.h"

#include "core/api/guard.h"
#include "core/base/periodic.h"

namespace corpuscle {
namespace {

/// Some of the particles of a group, in padded columns and within the box.
struct Selection {
    Selection(const Particles& all, const QString& group, const World& world,
              const std::function<bool(std::size_t)>& wanted = {})
        : rows(all.size(),
               [&](std::size_t i) {
                   return (group.isEmpty() || all.group[i] == group) && (!wanted || wanted(i));
               }),
          particles(all) {
        if (!rows.whole())
            particles.keep(std::vector<std::size_t>(rows.members().begin(), rows.members().end()));
        position = paddedCopyOf(read(particles.position));
        momentum = paddedCopyOf(read(particles.momentum));
        for (std::size_t i = 0; i < rows.size(); ++i)
            setVectorAt(position.columns(), i, wrapped(vectorAt(position.columns(), i), world.period()));
    }

    Subset rows;
    Particles particles;
    VectorBuffer position, momentum;
};

} // namespace

ForceProbe::ForceProbe(const Physics& physics, const Registry& registry, double time)
    : context_(registry, physics), time_(time), solver_(context_.makeSolver()) {
    for (auto& use : registry.createAll<Interaction>(physics)) {
        Term& term =
            terms_.emplace_back(Term{std::move(use.part), use.component.type, use.component.group()});
        term.force = dynamic_cast<const Force*>(term.part.get());
        term.field = dynamic_cast<const FieldSource*>(term.part.get());
        guarded(term.name, [&] {
            term.traits = forceTraitsOf(*term.part);
            if (term.field != nullptr)
                term.fieldTraits = term.field->fieldTraits();
        });
        // Friction and the reaction to radiation act along an orbit, and so do not bend it.
        if (term.traits.friction || (term.traits.dependsOn.forces && !term.traits.curvesSpace))
            term.force = nullptr;
    }
}

bool ForceProbe::dependsOnMotion() const {
    return std::ranges::any_of(
        terms_, [](const Term& term) { return term.dependsOnMotion() || term.fieldTraits.magnetic; });
}

VectorBuffer ForceProbe::among(const Particles& particles) const {
    VectorBuffer force(particles.size());
    for (const Term& term : terms_)
        if (term.traits.inverseSquare)
            addInverseSquare(term, particles, false, force.columns());
        else if (term.traits.mutual && !term.dependsOnMotion())
            addForce(term, particles, force.columns());
    return force;
}

VectorBuffer ForceProbe::onTracers(const Particles& particles) const {
    VectorBuffer force(particles.size());
    for (const Term& term : terms_) {
        if (term.traits.inverseSquare)
            addInverseSquare(term, particles, true, force.columns());
        else if (!term.dependsOnMotion())
            addForce(term, particles, force.columns());
        if (term.fieldTraits.electric)
            addField(term, particles, false, force.columns());
    }
    return force;
}

ForceProbe::Response ForceProbe::onMoving(const Particles& particles, VectorBuffer steady) const {
    Response response{std::move(steady), VectorBuffer(particles.size())};
    for (const Term& term : terms_)
        if (term.fieldTraits.magnetic)
            addField(term, particles, true, response.force.columns());
    for (const Term& term : terms_)
        if (term.dependsOnMotion() && !term.traits.inverseSquare)
            addForce(term, particles, response.force.columns(), response.velocity.columns());
    return response;
}

/// From the particles that are not tracers, either on those that are or on each other.
void ForceProbe::addInverseSquare(const Term& term, const Particles& particles, bool toTracers,
                                  const Vectors& force) const {
    const InverseSquare source = term.traits.inverseSquare.value_or(InverseSquare());
    const auto strength =
        (source.source == InverseSquare::Source::Charge ? particles.charge : particles.mass).read();
    const PairLaw law{.coupling = {source.coupling},
                      .softeningLength = world().softeningLength,
                      .contactFraction = world().contactFraction,
                      .period = world().period(),
                      .allImages = world().allImages && solver_->sumsAllImages()};
    struct Cloud {
        Selection chosen;
        AlignedDoubles radius, strength;

        Sources sources() { return {readOnly(chosen.position.columns()), radius.data(), {strength.data()}}; }
    };
    const auto cloudOf = [&](bool tracers) {
        Cloud cloud{{particles, term.group, world(), [&](std::size_t i) {
                         return (particles.tracer[i] != 0) == tracers && strength[i] != 0;
                     }}};
        cloud.radius = cloud.chosen.rows.pick(particles.radius.read());
        cloud.strength = cloud.chosen.rows.pick(strength);
        return cloud;
    };
    Cloud sources = cloudOf(false), targets = cloudOf(toTracers);
    if (sources.chosen.rows.empty() || targets.chosen.rows.empty())
        return;
    VectorBuffer sum(targets.chosen.rows.size());
    guarded(term.name, [&] {
        if (toTracers)
            solver_->addForcesOn(law, sources.sources(), targets.sources(), sum.columns(), {});
        else
            solver_->addForces(law, sources.sources(), sum.columns(), {});
    });
    targets.chosen.rows.scatter(readOnly(sum.columns()), force);
}

void ForceProbe::addForce(const Term& term, const Particles& particles, const Vectors& force,
                          const Vectors& velocity) const {
    if (term.force == nullptr)
        return;
    Selection chosen(particles, term.group, world());
    const std::size_t count = chosen.rows.size();
    VectorBuffer sum(count), drift(count), others;
    AlignedDoubles clock(padded(count));
    Rates rates{.force = sum.columns(),
                .velocity = drift.columns(),
                .clock = std::span(clock).first(count),
                .otherForces = chosen.rows.gather(readOnly(force), others)};
    const Bodies bodies(chosen.particles,
                        {time_, readOnly(chosen.position.columns()), readOnly(chosen.momentum.columns())});
    guarded(term.name, [&] { term.force->addRates(bodies, rates); });
    chosen.rows.scatter(readOnly(sum.columns()), force);
    if (!velocity[0].empty())
        chosen.rows.scatter(readOnly(drift.columns()), velocity);
}

/// qE or q·v×B.
void ForceProbe::addField(const Term& term, const Particles& particles, bool magnetic,
                          const Vectors& force) const {
    Selection charged(particles, term.group, world(),
                      [&](std::size_t i) { return particles.charge[i] != 0; });
    VectorBuffer field(charged.rows.size());
    Fields wanted;
    (magnetic ? wanted.magnetic : wanted.electric) = field.columns();
    guarded(term.name, [&] { term.field->addFields(readOnly(charged.position.columns()), time_, wanted); });
    for (std::size_t k = 0; const std::uint32_t i : charged.rows.members()) {
        const Vec3 value = vectorAt(field.columns(), k++);
        const Vec3 velocity = world().kinematics.velocity(particles.mass[i], vectorAt(particles.momentum, i));
        addVectorAt(force, i, (magnetic ? cross(velocity, value) : value) * particles.charge[i]);
    }
}

} // namespace corpuscle

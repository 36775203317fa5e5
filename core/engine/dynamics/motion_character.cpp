// What kind of problem the equations of motion are.

#include "core/api/pair_force.h"
#include "core/api/piecewise.h"
#include "core/engine/dynamics/motion.h"
#include "core/numerics/spacing.h"

namespace corpuscle {

namespace {

/// Whether the particles are spread over at least a quarter of the size of a box that holds them in.
bool fillsBox(const ConstVectors& position, const World& world) {
    const double perSide =
        std::pow(static_cast<double>(position[0].size()), 1 / static_cast<double>(world.dimensions));
    return world.boundary == Boundary::Reflect &&
           4 * meanSpacing(position, world.dimensions) * perSide >
               std::ranges::min(std::span(world.size).first(world.dimensions));
}

} // namespace

const std::vector<std::uint32_t>& Motion::sources() {
    if (sources_)
        return *sources_;
    const Particles& particles = forces_.properties();
    const auto isSource = [&](std::size_t i, const AppliedForce& force) {
        const auto& law = force.traits().inverseSquare;
        if ((!law && !force.traits().mutual) ||
            (!force.group().isEmpty() && force.group() != particles.group[i]))
            return false;
        return !law || force.traits().varying() ||
               (law->coupling != 0 &&
                (law->source == InverseSquare::Source::Charge ? charge_[i] : mass_[i]) != 0);
    };
    std::vector<std::uint32_t>& rows = sources_.emplace();
    if (std::ranges::none_of(forces_.forces(), [](const AppliedForce& force) {
            return force.traits().inverseSquare || force.traits().mutual;
        }))
        return rows;
    for (std::uint32_t i = 0; i < count_; ++i)
        if (particles.tracer[i] == 0 && std::ranges::any_of(forces_.forces(), std::bind_front(isSource, i)))
            rows.push_back(i);
    return rows;
}

Dynamics::Character Motion::character() {
    // Whether relativistic terms matter depends on the state, and the solver tells its method by its last
    // sum.
    if (!sources().empty())
        update(all_);
    const bool contacts = processes_ != nullptr && processes_->anyContacts();
    const auto moves = [this](std::uint32_t i) { return mobility_[i] != 0; };
    const auto movingSources = static_cast<std::size_t>(std::ranges::count_if(sources(), moves));
    Character character{.population = std::max(population_, count_),
                        .interacting = movingSources,
                        .rough = periodic_ && movingSources > 0,
                        .contacts = contacts,
                        .velocityDependent = all_.sum.dependsOnVelocity() || !drags_.empty(),
                        .onlyDrag = !all_.sum.dependsOnVelocity() && !drags_.empty(),
                        .quickLeaps = leapsInBlocks(),
                        .magnetic = all_.sum.magnetic(),
                        .constrained = !forces_.constraints().empty(),
                        .bath = bathsInLeap_};
    if (contacts) {
        const auto radius = forces_.properties().radius.read();
        const auto tracer = forces_.properties().tracer.read();
        std::size_t solid = 0;
        for (std::uint32_t i = 0; i < count_; ++i)
            solid += moves(i) && radius[i] > 0 && tracer[i] == 0 ? 1 : 0;
        character.interacting = std::max(movingSources, solid);
    }
    const bool anyProcess = processes_ != nullptr && !processes_->all().empty();

    for (const AppliedForce& force : forces_.forces()) {
        character.rough |= force.traits().range.has_value();
        // A gas that fills its box is as chaotic without a cutoff as with one.
        character.rough |= walled_ && dynamic_cast<const BatchedPairForce*>(&force.law()) != nullptr &&
                           fillsBox(phase().position, forces_.world());
        character.collisional |= force.traits().mutual && !force.traits().inverseSquare;
        if (force.traits().inverseSquare && !sources().empty()) {

            character.approximate |= allImages_;
            character.rough |= forces_.solver().method() != "direct";
        }
    }
    for (std::size_t term = 0; term < terms().size(); ++term) {
        if (const auto* field = dynamic_cast<const FieldSource*>(&forces_.part(term)))
            character.noise = std::max(character.noise, field->fieldTraits().noise);
        if (const auto* piecewise = dynamic_cast<const Piecewise*>(&forces_.part(term)))
            character.eventful |= piecewise->features().edges;
    }
    character.onlyImpacts = !character.eventful && (processes_ == nullptr || processes_->onlyContacts());
    character.eventful |= walled_ || anyProcess;
    return character;
}

} // namespace corpuscle

#include "core/engine/events/rules.h"

#include "core/api/guard.h"

namespace corpuscle {

bool Rules::Entry::transform(Event& event, RandomStream random) const {
    return guarded(name, [&] { return process->transform(event, random); });
}

double Rules::Entry::nextShot(double time) const {
    return traits.shoots ? guarded(name, [&] { return process->nextShot(time); }) : Process::never;
}

Rules::Rules(const Settings& settings, const Registry& registry, std::vector<Drain> drains)
    : catalogue_(settings.catalogue), drains_(std::move(drains)) {
    const World world = worldOf(settings);
    for (const Component& component : enabledAmong(settings.processes)) {
        Entry& entry =
            entries_.emplace_back(Entry{component.type, registry.create<Process>(component, world)});
        entry.traits = guarded(entry.name, [&] { return entry.process->traits(); });
        anyContacts_ |= entry.traits.contacts;
        if (entry.traits.surface)
            surfaces_.push_back(*entry.traits.surface);
    }
}

bool Rules::tangible(SpeciesCode species) const {
    const Species* known = catalogue_.find(species);
    return known == nullptr || !known->intangible;
}

Rules::Ruling Rules::decide(const Particles& particles, std::size_t i, std::size_t j) const {
    using enum Process::Response;
    Ruling ruling;
    if (particles.tracer[i] != 0 || particles.tracer[j] != 0 ||
        (particles.fixed[i] != 0 && particles.fixed[j] != 0) ||
        particles.radius[i] + particles.radius[j] == 0 || particles.mass[i] + particles.mass[j] == 0 ||
        (particles.brood[i] != 0 && particles.brood[i] == particles.brood[j]) ||
        !tangible(particles.species[i]) || !tangible(particles.species[j]))
        return ruling;
    for (const Entry& entry : entries_) {
        const Process::Response response =
            entry.traits.contacts
                ? guarded(entry.name, [&] { return entry.process->respond(particles, i, j); })
                : PassThrough;
        if (response >= MayReact && !ruling.surelyReacts) {
            ruling.reactor = &entry;
            ruling.surelyReacts = response == React;
        } else if (response <= Merge && response > ruling.response) {
            ruling.response = response;
            ruling.decider = &entry;
        }
    }
    if (ruling.reactor != nullptr && ruling.decider == nullptr) {
        ruling.response = Bounce;
        ruling.decider = ruling.reactor;
    }
    return ruling;
}

double Rules::nextShot(double time) const {
    double first = Process::never;
    for (const Entry& entry : entries_)
        first = std::min(first, entry.nextShot(time));
    return first;
}

} // namespace corpuscle

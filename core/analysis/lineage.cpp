#include "core/analysis/lineage.h"

#include <map>

namespace corpuscle {
namespace {

constexpr std::size_t mostRelatives = 1000;

} // namespace

std::vector<Relative> descendantsOf(const std::vector<Particle>& roots, std::int64_t first,
                                    const EventHistory& history, const Particles& living,
                                    const std::stop_token& stop) {
    std::vector<Relative> family;
    std::map<ParticleId, std::size_t> missing;
    const auto add = [&](const Particle& particle, std::optional<std::size_t> parent) {
        if (family.size() == mostRelatives)
            return;
        if (!living.indexOf(particle.id))
            missing[particle.id] = family.size();
        family.push_back({particle, parent});
    };
    for (const Particle& root : roots)
        add(root, std::nullopt);
    if (missing.empty())
        return family;
    history.forEach(
        ~bounceEvents,
        [&](const Event& event, std::int64_t /*number*/) {
            // If both parents belong to the family, the products go under the first.
            bool listed = false;
            for (const Particle& parent : event.in)
                if (const auto found = missing.find(parent.id); found != missing.end() && event.consumes()) {
                    const std::size_t index = missing.extract(found).mapped();
                    family[index].end =
                        Event{event.time, event.type, event.position, {}, {}, event.place, event.modelled};
                    for (const Particle& product :
                         std::exchange(listed, true) ? std::vector<Particle>() : event.out)
                        add(product, index);
                }
            return !missing.empty() && !stop.stop_requested();
        },
        first);
    return family;
}

FamilyTree familyOf(const Particle& particle, const EventHistory& history, const Particles& living,
                    const std::stop_token& stop) {
    Particle ancestor = particle;
    std::int64_t first = 0;
    while (const auto birth = history.birthOf(ancestor.id)) {
        const auto& [event, number] = *birth;
        if (event.type != EventType::Decay)
            return {event, descendantsOf(event.out, number, history, living, stop)};
        ancestor = event.in[0];
        first = number;
    }
    return {std::nullopt, descendantsOf({ancestor}, first, history, living, stop)};
}

} // namespace corpuscle

#include "core/engine/contacts/segment.h"

#include "core/api/guard.h"

namespace corpuscle {

ContactRules::Ruling ContactRules::decide(const Particles& particles, std::size_t i, std::size_t j) const {
    Ruling ruling;
    if (particles.tracer[i] != 0 || particles.tracer[j] != 0 ||
        (particles.fixed[i] != 0 && particles.fixed[j] != 0) ||
        particles.radius[i] + particles.radius[j] == 0)
        return ruling;
    for (const auto& entry : processes_) {
        const Process::Response response =
            guarded(entry.first, [&] { return entry.second->respond(particles, i, j); });
        if (response > ruling.response)
            ruling = {response, entry.second.get(), &entry.first};
    }
    return ruling;
}

} // namespace corpuscle

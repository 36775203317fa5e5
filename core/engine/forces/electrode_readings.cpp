#include "core/engine/forces/electrode_readings.h"

#include "core/api/guard.h"

namespace corpuscle {

std::vector<ElectrodeReading> readElectrodes(const Physics& physics, const State& state,
                                             const Registry& registry, const Host& host) {
    const Bodies bodies(state.particles, {state.clock.time, read(state.particles.position)}, host.stop);
    for (const auto& use : registry.createAll<Interaction>(physics, host))
        if (const auto* conductors = dynamic_cast<const Conductors*>(use.part.get()))
            return guarded(use.component.type, [&] { return conductors->readings(bodies); });
    return {};
}

} // namespace corpuscle

#include "core/io/recording/h5md_layout.h"

#include "core/base/error.h"

#include <cmath>

namespace corpuscle::h5md {

void keepTakenSlots(Particles& particles) {
    std::vector<std::size_t> taken;
    for (std::size_t slot = 0; slot < particles.size(); ++slot)
        if (particles.id[slot] >= 0 && !std::isnan(particles.position[0][slot]))
            taken.push_back(slot);
    forEachColumn([&](auto& column) { column.keep(taken); }, particles);
    particles.sortById();
    const ParticleId last = taken.empty() ? 0 : particles.id[taken.size() - 1];
    if (last >= ParticleId{1} << 53U)
        throw InputError(Text::tr("the id %1 is too large").arg(last));
    particles.nextId = last + 1;
}

} // namespace corpuscle::h5md

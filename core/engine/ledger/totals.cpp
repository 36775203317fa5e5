#include "core/engine/ledger/totals.h"

namespace corpuscle {

Sample totalsOfMotion(const ConstVectors& position, const ConstVectors& momentum,
                      std::span<const double> mass, const Kinematics& kinematics) {
    double kinetic = 0;
    Vec3 linear = Vec3{};
    Vec3 angular = Vec3{};
    for (std::size_t i = 0; i < mass.size(); ++i) {
        kinetic += kinematics.kineticEnergy(mass[i], vectorAt(momentum, i));
        linear += vectorAt(momentum, i);
        angular += cross(vectorAt(position, i), vectorAt(momentum, i));
    }
    return {.particles = static_cast<double>(mass.size()),
            .kinetic = kinetic,
            .px = linear[0],
            .py = linear[1],
            .pz = linear[2],
            .lx = angular[0],
            .ly = angular[1],
            .lz = angular[2]};
}

} // namespace corpuscle

#include "core/engine/totals.h"

#include "core/numerics/linear.h"

namespace corpuscle {

Sample totalsOfMotion(const ConstVectors& position, const ConstVectors& momentum,
                      std::span<const double> mass, const Kinematics& kinematics) {
    double kinetic = 0;
    Vector3d linear = Vector3d::Zero();
    Vector3d angular = Vector3d::Zero();
    for (std::size_t i = 0; i < mass.size(); ++i) {
        kinetic += kinematics.kineticEnergy(mass[i], vectorAt(momentum, i));
        linear += eigenAt(momentum, i);
        angular += eigenAt(position, i).cross(eigenAt(momentum, i));
    }
    return {.particles = static_cast<double>(mass.size()),
            .kinetic = kinetic,
            .px = linear.x(),
            .py = linear.y(),
            .pz = linear.z(),
            .lx = angular.x(),
            .ly = angular.y(),
            .lz = angular.z()};
}

} // namespace corpuscle

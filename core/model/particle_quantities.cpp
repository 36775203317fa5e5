#include "core/model/particle_quantities.h"

#include "core/model/text.h"

namespace corpuscle {

const QList<ParticleQuantity>& particleQuantities() {
    using Body = ParticleQuantity::Body;
    static const QList<ParticleQuantity> all = [] {
        QList<ParticleQuantity> list{
            {"energy", Text::tr("Kinetic energy"), dimension::energy,
             [](const Body& b) { return b.kinematics.kineticEnergy(b.mass, b.momentum); }},
            {"speed", Text::tr("Speed"), dimension::velocity,
             [](const Body& b) { return length(b.kinematics.velocity(b.mass, b.momentum)); }},
            {"momentum", Text::tr("Momentum"), dimension::momentum,
             [](const Body& b) { return length(b.momentum); }},
            {"distance", Text::tr("Distance from origin"), dimension::length,
             [](const Body& b) { return length(b.position); }}};
        for (std::size_t axis = 0; axis < 3; ++axis)
            list.append({QChar("xyz"[axis]), QChar("xyz"[axis]), dimension::length,
                         [axis](const Body& b) { return b.position[axis]; }});
        for (std::size_t axis = 0; axis < 3; ++axis)
            list.append({QString('v') + "xyz"[axis], Text::tr("Velocity along %1").arg("xyz"[axis]),
                         dimension::velocity,
                         [axis](const Body& b) { return b.kinematics.velocity(b.mass, b.momentum)[axis]; }});
        for (std::size_t axis = 0; axis < 3; ++axis)
            list.append({QString('p') + "xyz"[axis], Text::tr("Momentum along %1").arg("xyz"[axis]),
                         dimension::momentum, [axis](const Body& b) { return b.momentum[axis]; }});
        return list + QList<ParticleQuantity>{
                          {"lz", Text::tr("Angular momentum about z"), dimension::angularMomentum,
                           [](const Body& b) {
                               return b.position[0] * b.momentum[1] - b.position[1] * b.momentum[0];
                           }},
                          {"mass", Text::tr("Mass"), dimension::mass, &Body::mass},
                          {"charge", Text::tr("Charge"), dimension::charge, &Body::charge}};
    }();
    return all;
}

const ParticleQuantity* findQuantity(const QString& key) {
    const auto found = std::ranges::find(particleQuantities(), key, &ParticleQuantity::key);
    return found != particleQuantities().end() ? &*found : nullptr;
}

} // namespace corpuscle

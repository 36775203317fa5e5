#include "core/model/particles/particle_quantities.h"

#include "core/base/text.h"

#include <numbers>

namespace corpuscle {

namespace {

using Body = ParticleQuantity::Body;

double transverseOf(const Body& body) {
    return std::hypot(body.momentum[(body.beamAxis + 1) % 3], body.momentum[(body.beamAxis + 2) % 3]);
}

} // namespace

const QList<ParticleQuantity>& particleQuantities() {
    static const QList<ParticleQuantity> all = [] {
        QList<ParticleQuantity> list{
            {"energy", Text::tr("Kinetic energy"), dimension::energy,
             [](const Body& b) { return b.kinematics.kineticEnergy(b.mass, b.momentum); }},
            {"speed", Text::tr("Speed"), dimension::velocity,
             [](const Body& b) { return length(b.kinematics.velocity(b.mass, b.momentum)); }},
            {"momentum", Text::tr("Momentum"), dimension::momentum,
             [](const Body& b) { return length(b.momentum); }},
            {"pt", Text::tr("Transverse momentum"), dimension::momentum, transverseOf},
            {"angle", Text::tr("Angle to the beam (°)"), dimension::none,
             [](const Body& b) {
                 return std::atan2(transverseOf(b), b.momentum[b.beamAxis]) * 180 / std::numbers::pi;
             }},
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

const QList<ParticleQuantity>& historyQuantities() {
    static const QList<ParticleQuantity> all{
        {"invariant_mass", Text::tr("Invariant mass"), dimension::mass, &Body::mass},
        {"lifetime", Text::tr("Decay time"), dimension::time, &Body::age},
        {"proper_time", Text::tr("Proper time"), dimension::time, &Body::properTime},
        {"event_time", Text::tr("Time of the event"), dimension::time, &Body::time}};
    return all;
}

const ParticleQuantity* findQuantity(const QString& key) {
    for (const QList<ParticleQuantity>* list : {&particleQuantities(), &historyQuantities()})
        if (const auto found = std::ranges::find(*list, key, &ParticleQuantity::key); found != list->end())
            return &*found;
    return nullptr;
}

} // namespace corpuscle

#include "core/engine/forces/lorentz_force.h"

#include "core/api/guard.h"

namespace corpuscle {

namespace {

double timesCharges(const std::vector<double>& values, const Bodies& bodies) {
    double sum = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
        sum += bodies.charge[i] != 0 ? bodies.charge[i] * values[i] : 0;
    return sum;
}

} // namespace

Force::Traits ElectricForce::traits() const {
    return {.dependsOn = {.time = field_.timeDependent}, .nonconservative = field_.nonconservative};
}

/// A potential that changes with time gives each particle the power q·∂φ/∂t.
void ElectricForce::addRates(const Bodies& bodies, Rates& rates) const {
    std::vector<double> potentialRate(field_.timeDependent && !field_.nonconservative ? bodies.size() : 0);
    source_->addFields(bodies.position, bodies.time,
                       {.electric = rates.force, .potentialRate = potentialRate});
    for (const std::span<double> axis : rates.force)
        for (std::size_t i = 0; i < axis.size(); ++i)
            // A neutral particle may sit where the field is infinite.
            axis[i] = bodies.charge[i] != 0 ? axis[i] * bodies.charge[i] : 0;
    rates.power = timesCharges(potentialRate, bodies);
}

double ElectricForce::potentialEnergy(const Bodies& bodies) const {
    if (field_.nonconservative)
        return 0;
    std::vector<double> potential(bodies.size());
    source_->addFields(bodies.position, bodies.time, {.potential = potential});
    return timesCharges(potential, bodies);
}

void MagneticField::add(const ConstVectors& position, double time, const Vectors& field) {
    view_.members().addThrough(field, ofMembers_, [&](const Vectors& sum) {
        guarded(name_, [&] { source_->addFields(view_.positions(position), time, {.magnetic = sum}); });
        // A neutral particle may sit where the field is infinite.
        const std::span<const double> charge = view_.properties().charge.read();
        for (std::size_t i = 0; i < charge.size(); ++i)
            if (charge[i] == 0 && !isFinite(vectorAt(sum, i)))
                setVectorAt(sum, i, {});
        view_.checkFinite(readOnly(sum), name_,
                          [] { return Text::tr("the magnetic field of “%1” at %2 is not finite"); });
    });
}

} // namespace corpuscle

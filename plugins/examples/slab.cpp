#include "core/api/offer.h"
#include "core/api/process.h"

using namespace corpuscle;

/// dE/dx = −S within a shape, so a particle of kinetic energy E has the range E/S. The column and the kind of
/// event that it declares show in the window and in files by themselves.
class Slab : public AlongStepProcess {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "slab",
            .label = Text::tr("Slab"),
            .help = Text::tr("Takes the same energy from a particle for each metre of its way."),
            .parameters = {parameter::shape({"shape", Text::tr("Shape")},
                                            {{"type", "box"}, {"size", toJson({1, 4, 4})}}),
                           withSlider(number({"stopping_power", Text::tr("Stopping power")},
                                             dimension::energy / dimension::length, 0.01, positive))},
            .sketch =
                [](const Values& values, const Canvas& canvas, Primitives& out) {
                    out.addShape(*shapeFrom(values.record("shape"), canvas.world.files),
                                 canvas.world.dimensions == 2, 0xffd9a441, 2);
                },
            .columns = {summedInMerges(number({"deposited", Text::tr("Deposited")}, dimension::energy, 0))},
            .events = {{"stop", Text::tr("Stop"), 0xffd9a441}}};
    }

    Slab(const Values& values, const World& world)
        : shape_(shapeFrom(values.record("shape"), world.files)),
          power_(values.number("stopping_power")),
          kinematics_(world.kinematics) {}

    const Shape& shape() const override { return *shape_; }

    /// The speed is taken as constant over a step, so each takes at most a hundredth of the energy. The last
    /// ends at the range.
    double stepLimit(const Particle& particle) const override {
        const double range = energyOf(particle) / power_;
        if (range == 0)
            return never;
        return std::min(range, std::max(range, particle.added["deposited"] / power_ / 1000) / 100);
    }

    bool alongStep(Event& event, double way, RandomStream& /*random*/) const override {
        Particle& particle = event.out[0];
        const double energy = energyOf(particle), lost = std::min(energy, power_ * way);
        particle.momentum =
            normalized(particle.momentum) * kinematics_.momentumFor(particle.mass, energy - lost);
        particle.added["deposited"] += lost;
        // What has stopped stays where it is.
        particle.fixed = lost == energy;
        event.type = stop_;
        return particle.fixed;
    }

private:
    double energyOf(const Particle& particle) const {
        return kinematics_.kineticEnergy(particle.mass, particle.momentum);
    }

    std::shared_ptr<const Shape> shape_;
    double power_;
    Kinematics kinematics_;
    EventType stop_ = eventTypeNamed("stop");
};

const Offer<Slab> offer;

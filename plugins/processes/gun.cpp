#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/display_units.h"
#include "core/base/error.h"
#include "core/model/particles/particle_fields.h"
#include "plugins/processes/disc.h"

namespace corpuscle {
namespace {

/// Shot k leaves at the time k/rate.
class Gun : public SourceProcess {
public:
    static Description describe() {
        using namespace parameter;
        const auto ofParticle = [](const char* key) { return findParameter(particleParameters(), key); };
        return {
            .name = "gun",
            .label = Text::tr("Gun"),
            .help = Text::tr("Fires a steady beam. Drag it in the view to move it, and its tip to aim it."),
            .parameters =
                {ofParticle("species"),
                 withHandle(vector({"position", Text::tr("Position")}, dimension::length)),
                 withAim(withSlider(vector(
                     {"momentum", Text::tr("Momentum"), Text::tr("Of each shot. It also aims the gun.")},
                     dimension::momentum))),
                 blankAtFirst(number({"energy", Text::tr("Kinetic energy"),
                                      Text::tr("Of each shot. The momentum then only aims the gun.")},
                                     dimension::energy, 0, notNegative)),
                 blankAtFirst(number({"voltage", Text::tr("Accelerating voltage"),
                                      Text::tr("Each shot gains its charge times this, whatever their signs. "
                                               "The momentum then only aims the gun.")},
                                     dimension::voltage, 0)),
                 withSlider(
                     number({"rate", Text::tr("Rate"), Text::tr("Shots in a second of the scene's time.")},
                            dimension::frequency, 1, notNegative)),
                 number({"spread", Text::tr("Energy spread"),
                         Text::tr("The standard deviation of the kinetic energy, as a share of its mean.")},
                        dimension::none, 0, {0, 10}),
                 number(
                     {"width", Text::tr("Beam width"), Text::tr("Shots start evenly over a disc this wide.")},
                     dimension::length, 0, notNegative),
                 number({"divergence", Text::tr("Divergence"),
                         Text::tr("The standard deviation of the aim to either side, in degrees.")},
                        dimension::none, 0, {0, 360}),
                 number({"emittance", Text::tr("Emittance"),
                         Text::tr("The rms emittance to either side; 1 mm·mrad is 1 µm. It needs a width, "
                                  "and takes the place of the divergence.")},
                        dimension::length, 0, notNegative),
                 number({"until", Text::tr("Stop at"), Text::tr("By the scene's clock; 0 never stops.")},
                        dimension::time, 0, notNegative),
                 ofParticle("radius"), ofParticle("mass"), ofParticle("charge"), ofParticle("tracer"),
                 ofParticle("group"), ofParticle("color")},
            .shortcut = "J",
            .sketch = sketch,
            .adaptDefaults = adaptDefaults};
    }

    Gun(const Values& values, const World& world)
        : world_(world),
          shot_(particleFrom(values, world)),
          rate_(values.number("rate")),
          spread_(values.number("spread")),
          width_(values.number("width")),
          divergence_(values.number("divergence") * std::numbers::pi / 180),
          slope_(slopeOf(values, world)),
          until_(values.number("until") > 0 ? values.number("until") : never) {
        shot_.position = world.flattened(values.vector("position"));
        shot_.momentum = world.flattened(values.vector("momentum"));
        if (const double voltage = values["voltage"].toDouble();
            values["energy"].isDouble() || values["voltage"].isDouble()) {
            if (voltage != 0 && shot_.charge == 0)
                throw InputError(Text::tr("a voltage cannot accelerate a shot that has no charge"));
            const double energy = values["energy"].toDouble() + std::abs(shot_.charge * voltage);
            shot_.momentum = aimOf(shot_.momentum) * world.kinematics.momentumFor(shot_.mass, energy);
        }
        if (const QString fault = faultOf(shot_, world); !fault.isEmpty())
            throw InputError(Text::tr("its shot cannot exist: %1").arg(fault));
    }

    double nextEmission(double time) const override {
        if (rate_ == 0)
            return never;
        double shot = std::max(0.0, std::floor(time * rate_) - 1);
        if (shot > 1e15)
            throw RunError(Text::tr("the gun fires too fast for the clock to tell its shots apart"));
        while (shot / rate_ < time)
            ++shot;
        return shot / rate_ < until_ ? shot / rate_ : never;
    }

    /// A shot at either end may belong to another step, as rounding has it.
    Emissions emissions(double from, double to) const override {
        return {std::max(0.0, std::floor((std::min(to, until_) - std::max(from, 0.0)) * rate_ * (1 - 1e-12))),
                rate_};
    }

    void produce(Event& event, RandomStream& random) const override {
        Particle shot = shot_;
        const Vec3 aim = aimOf(shot_.momentum);
        const auto sides = perpendicularsOf(aim);
        const auto aside = [&](const Vec3& by) {
            return sides[0] * by[0] + sides[1] * (world_.dimensions == 3 ? by[1] : 0);
        };
        if (width_ > 0) {
            shot.position = shot.position + aside(pointInDisc(random, world_.dimensions)) * (width_ / 2);
            keepWithinWalls(shot, world_);
        }
        if (slope_ > 0) {
            shot.momentum = normalized(aim + aside(random.normalVector(2) * slope_)) * length(shot.momentum);
        } else if (divergence_ > 0) {
            const Vec3 turn = aside(random.normalVector(2) * divergence_);
            const double angle = length(turn);
            shot.momentum =
                (aim * std::cos(angle) + turn * (std::sin(angle) / angle)) * length(shot.momentum);
        }
        if (const double size = length(shot.momentum); spread_ > 0 && size > 0) {
            const double energy =
                world_.kinematics.kineticEnergy(shot.mass, shot.momentum) * random.logNormal(spread_);
            shot.momentum = shot.momentum * (world_.kinematics.momentumFor(shot.mass, energy) / size);
        }

        event.position = shot.position;
        event.out = {shot};
    }

private:
    static Vec3 aimOf(const Vec3& momentum) {
        return momentum == Vec3{} ? Vec3{1, 0, 0} : momentum * (1 / length(momentum));
    }

    /// The rms of x′ = dx/ds. The muzzle is a waist, so ε = σₓσₓ′, where σₓ is that of an even disc or line.
    static double slopeOf(const Values& values, const World& world) {
        const double emittance = values.number("emittance"), width = values.number("width");
        if (emittance == 0)
            return 0;
        if (width == 0)
            throw InputError(Text::tr("an emittance needs a beam width"));
        return emittance * (world.dimensions == 3 ? 4 : std::sqrt(12)) / width;
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const Vec3 muzzle = canvas.world.flattened(values.vector("position"));
        const Vec3 aim = aimOf(canvas.world.flattened(values.vector("momentum")));
        const Color color = withOpacity(canvas.ink, 0.6);
        out.addLine(muzzle - aim * (26 * canvas.metresPerPixel), muzzle - aim * (12 * canvas.metresPerPixel),
                    color, 13);
        out.addLine(muzzle - aim * (12 * canvas.metresPerPixel), muzzle, color, 6);
        if (const Species* species = canvas.world.catalogue.chosen(values["species"]))
            out.labels.push_back({muzzle - aim * (40 * canvas.metresPerPixel), species->symbol, color, -1});
        const double radius = values.number("width") / 2;
        if (const Vec3 side = perpendicularsOf(aim)[0]; canvas.world.dimensions == 2)
            out.addLine(muzzle - side * radius, muzzle + side * radius, color, 2);
        else
            out.addCircle(muzzle, aim, radius, color, 2);
    }

    static void adaptDefaults(Values& values, const Surroundings& around) {
        const Particle& shot = around.typical;
        Vec3 position = around.centre + Vec3{-0.4 * around.size, 0, 0};
        if (around.world.boundary != Boundary::Open)
            position = {-0.45 * around.world.size[0], 0, 0};
        values.set("position", toJson(position));
        values.set("momentum", toJson(shot.momentum));
        values.set("rate", roundAbove(3 / around.pace, dimension::frequency, UnitSystem::Si));
        values.set("species", shot.species);
        values.set("mass", shot.mass);
        values.set("charge", shot.charge);
        values.set("radius", shot.radius);
    }

    World world_;
    Particle shot_;
    double rate_, spread_, width_, divergence_, slope_, until_;
};

const Offer<Gun> offer;

} // namespace
} // namespace corpuscle

#include "core/api/generator.h"
#include "core/api/offer.h"
#include "core/base/error.h"

#include <Eigen/Geometry>

#include <numbers>
#include <numeric>

namespace corpuscle {
namespace {

using Eigen::Vector3d;

/// The scene's forces set the speeds. For a scene that has none yet, each particle circles the mass within
/// its orbit, taken as a point with the scene's softening.
class Disc : public Generator {
public:
    static Description describe() {
        using namespace parameter;
        return {"disc",
                Text::tr("Disc"),
                Text::tr("Circular orbits under the scene's forces, denser towards the middle."),
                {number({"diameter", Text::tr("Diameter")}, dimension::length, 8, positive),
                 number({"hole", Text::tr("Hole"), Text::tr("The empty middle, as a share of the diameter.")},
                        dimension::none, 0.15, {0, 1}),
                 number({"central_mass", Text::tr("Central mass"),
                         Text::tr("A mass that you will put at the centre. One that is there already counts "
                                  "by itself, and only once.")},
                        dimension::mass, 0, notNegative),
                 number({"tilt", Text::tr("Tilt"),
                         Text::tr("About the x axis, in degrees. 180 reverses the rotation.")},
                        dimension::none, 0, {-180, 180})}};
    }

    Disc(const Values& values, const World& world)
        : outer_(values.number("diameter") / 2),
          inner_(outer_ * values.number("hole")),
          centralMass_(values.number("central_mass")),
          tilt_(values.number("tilt") * std::numbers::pi / 180),
          weighs_(!values.flag("tracer")),
          world_(world) {
        if (world.dimensions == 2 && std::abs(std::sin(tilt_)) > 1e-9)
            throw InputError(Text::tr("in two dimensions the tilt must be 0 or 180"));
    }

    std::vector<Place> arrange(std::span<const double> masses, RandomStream& random) const override {
        const double discMass = weighs_ ? std::accumulate(masses.begin(), masses.end(), 0.0) : 0;
        std::vector<Place> places(masses.size());
        for (Place& place : places) {
            const double within = random.uniform();
            const double r = std::lerp(inner_, outer_, within);
            const double speed =
                r * std::sqrt(world_.gravitationalConstant * (centralMass_ + within * discMass) /
                              std::pow(std::hypot(r, world_.softeningLength), 3));
            const auto turn = Eigen::AngleAxisd(tilt_, Vector3d::UnitX()) *
                              Eigen::AngleAxisd(random.uniform(0, 2 * std::numbers::pi), Vector3d::UnitZ());
            Vector3d::Map(place.position.data()) = turn * Vector3d(r, 0, 0);
            Vector3d::Map(place.velocity.data()) = turn * Vector3d(0, speed, 0);
        }
        return places;
    }

    std::optional<Rotation> rotation() const override {
        return Rotation{{0, -std::sin(tilt_), std::cos(tilt_)}, centralMass_};
    }

private:
    double outer_, inner_, centralMass_, tilt_;
    bool weighs_;
    World world_;
};

const Offer<Disc> offer;

} // namespace
} // namespace corpuscle

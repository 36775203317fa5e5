#include "core/api/generator.h"
#include "core/api/offer.h"
#include "core/base/error.h"

#include <numeric>

namespace corpuscle {
namespace {

/// Plummer's sphere in virial balance, drawn as by Aarseth, Hénon and Wielen (1974).
class Plummer : public Generator {
public:
    static Description describe() {
        return {"plummer",
                Text::tr("Plummer sphere"),
                Text::tr("A star cluster in balance under its own gravity."),
                {parameter::number(
                    {"scale", Text::tr("Core radius"), Text::tr("Half the mass lies within 1.3 times this.")},
                    dimension::length, 1, positive)}};
    }

    Plummer(const Values& values, const World& world)
        : scale_(values.number("scale")), g_(world.gravitationalConstant) {
        if (world.dimensions != 3)
            throw InputError(Text::tr("a sphere needs a world of three dimensions"));
    }

    std::vector<Place> arrange(std::span<const double> masses, RandomStream& random) const override {
        const double total = std::accumulate(masses.begin(), masses.end(), 0.0);
        std::vector<Place> places(masses.size());
        Vec3 centre = Vec3{}, drift = Vec3{};
        for (std::size_t i = 0; i < places.size(); ++i) {
            // The outermost thousandth of the mass, which reaches to infinity, is left out.
            const double r = scale_ / std::sqrt(std::pow(random.uniform(0, 0.999), -2.0 / 3) - 1);
            const double speed =
                shareOfEscapeSpeed(random) * std::sqrt(2 * g_ * total / std::hypot(r, scale_));
            places[i] = {r * random.direction(3), speed * random.direction(3)};
            centre += masses[i] / total * places[i].position;
            drift += masses[i] / total * places[i].velocity;
        }
        for (Place& place : places)
            place = {place.position - centre, place.velocity - drift};
        return places;
    }

private:
    /// Distributed as q²(1 − q²)^(7/2), which stays below 0.1.
    static double shareOfEscapeSpeed(RandomStream& random) {
        for (;;)
            if (const double q = random.uniform(); random.uniform(0, 0.1) < q * q * std::pow(1 - q * q, 3.5))
                return q;
    }

    double scale_;
    double g_;
};

const Offer<Plummer> offer;

} // namespace
} // namespace corpuscle

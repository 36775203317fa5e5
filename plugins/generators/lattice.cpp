#include "core/api/generator.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

class Lattice : public Generator {
public:
    static Description describe() {
        using namespace parameter;
        return {"lattice",
                Text::tr("Lattice"),
                Text::tr("Rows and columns, as near to a square or a cube as the count allows."),
                {number({"spacing", Text::tr("Spacing")}, dimension::length, 1, positive),
                 choice({"pattern", Text::tr("Pattern")},
                        {{"square", Text::tr("Square")}, {"hexagonal", Text::tr("Hexagonal")}})}};
    }

    Lattice(const Values& values, const World& world)
        : spacing_(values.number("spacing")),
          hexagonal_(values.text("pattern") == "hexagonal"),
          dimensions_(static_cast<double>(world.dimensions)) {}

    /// The order winds to and fro, so that alternating signs make a chequerboard.
    std::vector<Place> arrange(std::span<const double> masses, RandomStream& /*random*/) const override {
        const auto side = static_cast<std::size_t>(
            std::ceil(std::pow(static_cast<double>(masses.size()), 1 / dimensions_) - 1e-9));
        const auto winding = [side](std::size_t index) {
            return index / side % 2 == 0 ? index % side : side - 1 - index % side;
        };
        std::vector<Place> places(masses.size());
        Vec3 far{};
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::size_t row = winding(i / side), layer = i / side / side;
            places[i].position = {(static_cast<double>(winding(i)) + (hexagonal_ && row % 2 == 1 ? 0.5 : 0)) *
                                      spacing_,
                                  static_cast<double>(row) * (hexagonal_ ? std::sqrt(0.75) : 1) * spacing_,
                                  static_cast<double>(layer) * spacing_};
            for (std::size_t axis = 0; axis < 3; ++axis)
                far[axis] = std::max(far[axis], places[i].position[axis]);
        }
        for (Place& place : places)
            for (std::size_t axis = 0; axis < 3; ++axis)
                place.position[axis] -= far[axis] / 2;
        return places;
    }

private:
    double spacing_;
    bool hexagonal_;
    double dimensions_;
};

const Offer<Lattice> offer;

} // namespace
} // namespace corpuscle

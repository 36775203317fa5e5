#include "core/api/generator.h"
#include "core/api/offer.h"

#include <numbers>

namespace corpuscle {
namespace {

class Ring : public Generator {
public:
    static Description describe() {
        using namespace parameter;
        return {"ring",
                Text::tr("Ring"),
                Text::tr("Evenly spaced around a circle."),
                {number({"diameter", Text::tr("Diameter")}, dimension::length, 6, positive),
                 number({"speed", Text::tr("Speed"), Text::tr("Along the ring, anticlockwise.")},
                        dimension::velocity, 0)}};
    }

    Ring(const Values& values, const World& /*world*/)
        : radius_(values.number("diameter") / 2), speed_(values.number("speed")) {}

    std::vector<Place> arrange(std::span<const double> masses, RandomStream& /*random*/) const override {
        std::vector<Place> places(masses.size());
        for (std::size_t i = 0; i < places.size(); ++i) {
            const double angle =
                2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(places.size());
            const double x = std::cos(angle), y = std::sin(angle);
            places[i] = {{radius_ * x, radius_ * y, 0}, {-speed_ * y, speed_ * x, 0}};
        }
        return places;
    }

private:
    double radius_;
    double speed_;
};

const Offer<Ring> offer;

} // namespace
} // namespace corpuscle

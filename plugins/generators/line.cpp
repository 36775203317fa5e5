#include "core/api/generator.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

class Line : public Generator {
public:
    static Description describe() {
        return {"line",
                Text::tr("Line"),
                Text::tr("Evenly spaced along a straight line."),
                {parameter::vector({"span", Text::tr("From end to end")}, dimension::length, {6, 0, 0})}};
    }

    Line(const Values& values, const World& /*world*/) : span_(values.vector("span")) {}

    std::vector<Place> arrange(std::span<const double> masses, RandomStream& /*random*/) const override {
        std::vector<Place> places(masses.size());
        for (std::size_t i = 0; i < places.size() && places.size() > 1; ++i)
            for (std::size_t axis = 0; axis < 3; ++axis)
                places[i].position[axis] =
                    span_[axis] * (static_cast<double>(i) / static_cast<double>(places.size() - 1) - 0.5);
        return places;
    }

private:
    Vec3 span_;
};

const Offer<Line> offer;

} // namespace
} // namespace corpuscle

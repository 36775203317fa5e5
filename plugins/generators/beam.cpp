#include "core/api/generator.h"
#include "core/api/offer.h"

#include <Eigen/Geometry>

#include <numbers>

namespace corpuscle {
namespace {

using Eigen::Vector3d;

class Beam : public Generator {
public:
    static Description describe() {
        using namespace parameter;
        return {"beam",
                Text::tr("Beam"),
                Text::tr("Side by side, facing along the bulk velocity."),
                {number({"width", Text::tr("Width")}, dimension::length, 5, notNegative),
                 number({"length", Text::tr("Length"), Text::tr("Spreads them at random along the beam.")},
                        dimension::length, 0, notNegative)}};
    }

    Beam(const Values& values, const World& world)
        : width_(values.number("width")),
          length_(values.number("length")),
          along_(values.vector("velocity").data()),
          flat_(world.dimensions == 2) {
        along_.z() = flat_ ? 0 : along_.z();
        along_ = along_ == Vector3d::Zero() ? Vector3d::UnitX() : along_.normalized();
    }

    /// Evenly across a line in 2D, and across a disc, as the seeds of a sunflower, in 3D.
    std::vector<Place> arrange(std::span<const double> masses, RandomStream& random) const override {
        const Vector3d across = flat_ ? Vector3d::UnitZ().cross(along_) : along_.unitOrthogonal();
        std::vector<Place> places(masses.size());
        for (std::size_t i = 0; i < places.size(); ++i) {
            const double share = (static_cast<double>(i) + 0.5) / static_cast<double>(places.size());
            const Eigen::AngleAxisd turn(2 * std::numbers::pi / std::numbers::phi * static_cast<double>(i),
                                         along_);
            const Vector3d aside =
                flat_ ? Vector3d(across * (share - 0.5)) : turn * across * (std::sqrt(share) / 2);
            Vector3d::Map(places[i].position.data()) =
                aside * width_ + along_ * (length_ * random.uniform(-0.5, 0.5));
        }
        return places;
    }

private:
    double width_;
    double length_;
    Vector3d along_;
    bool flat_;
};

const Offer<Beam> offer;

} // namespace
} // namespace corpuscle

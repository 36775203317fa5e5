#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

constexpr std::size_t mostArrows = 3000;
constexpr double keyPixels = 60;

/// An arrow from each particle, or from a sample of a crowd.
class ParticleArrows : public Visualization {
protected:
    ParticleArrows(const Values& values, Dimension dimension, Color color)
        : scale_(values.number("scale")), dimension_(dimension), color_(color) {}

    static Parameter scaleParameter(Dimension dimension) {
        return parameter::number({"scale", Text::tr("Scale"),
                                  Text::tr("What the arrow in the key stands for. 0 follows the scene.")},
                                 dimension, 0, notNegative);
    }

    void drawArrows(const Picture& picture, const std::function<Vec3(std::size_t)>& vectorOf,
                    Primitives& out) const {
        const std::size_t count = picture.particles.size(), stride = 1 + count / mostArrows;
        std::vector<double> sizes;
        for (std::size_t i = 0; i < count; i += stride)
            sizes.push_back(length(vectorOf(i)));
        const double typical = palette::percentile(sizes, 0.8);
        if (typical == 0)
            return;
        const double scale = palette::scaleFor(scale_, typical, dimension_, picture.units);
        for (std::size_t i = 0; i < count; i += stride) {
            Arrow arrow{vectorAt(picture.particles.position, i), vectorOf(i), color_, 2};
            for (std::size_t axis = 0; axis < 3; ++axis)
                arrow.to[axis] =
                    arrow.from[axis] + arrow.to[axis] / scale * keyPixels * picture.view.metresPerPixel;
            if (picture.shows(picture.particles.species[i]))
                out.arrows.push_back(arrow);
        }
        out.keys.push_back({.text = picture.format(scale, dimension_), .arrow = keyPixels, .color = color_});
    }

private:
    double scale_;
    Dimension dimension_;
    Color color_;
};

class VelocityArrows : public ParticleArrows {
public:
    static Description describe() {
        return {.name = "velocity-arrows",
                .label = Text::tr("Velocity arrows"),
                .help = Text::tr("Where each particle is heading, and how fast."),
                .parameters = {scaleParameter(dimension::velocity)},
                .order = 60,
                .shortcut = "V"};
    }

    VelocityArrows(const Values& values, const World& world)
        : ParticleArrows(values, dimension::velocity, palette::velocity), kinematics_(world.kinematics) {}

    void draw(const Picture& picture, Primitives& out) const override {
        drawArrows(
            picture,
            [&](std::size_t i) {
                return kinematics_.velocity(picture.particles.mass[i],
                                            vectorAt(picture.particles.momentum, i));
            },
            out);
    }

private:
    Kinematics kinematics_;
};

class ForceArrows : public ParticleArrows {
public:
    static Description describe() {
        return {.name = "force-arrows",
                .label = Text::tr("Force arrows"),
                .help = Text::tr("The whole force on each particle, pinned ones too."),
                .parameters = {scaleParameter(dimension::force)},
                .order = 61,
                .shortcut = "F"};
    }

    ForceArrows(const Values& values, const World& /*world*/)
        : ParticleArrows(values, dimension::force, palette::force) {}

    void draw(const Picture& picture, Primitives& out) const override {
        if (!picture.force[0].empty())
            drawArrows(
                picture, [&](std::size_t i) { return vectorAt(picture.force, i); }, out);
    }
};

const Offer<VelocityArrows> offerVelocityArrows;
const Offer<ForceArrows> offerForceArrows;

} // namespace
} // namespace corpuscle

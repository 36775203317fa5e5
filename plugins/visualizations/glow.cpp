#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

/// Software OpenGL fills this many pixels in about 2 ms. In a crowd, glows shrink to share them.
constexpr double pixelBudget = 500'000;

class Glow : public Visualization {
public:
    static Description describe() {
        return {.name = "glow",
                .label = Text::tr("Glow"),
                .help = Text::tr("A halo that grows with the charge."),
                .parameters = {parameter::number(
                    {"size", Text::tr("Size"), Text::tr("The radius of the largest halo, in pixels.")},
                    dimension::none, 40, {2, 300})},
                .order = 15,
                .shortcut = "B"};
    }

    Glow(const Values& values, const World& /*world*/) : size_(values.number("size")) {}

    void draw(const Picture& picture, Primitives& out) const override {
        const Particles& particles = picture.particles;
        double largest = 0, total = 0;
        for (const double charge : particles.charge.read()) {
            largest = std::max(largest, std::abs(charge));
            total += std::abs(charge);
        }
        const double size = std::min(size_, std::sqrt(pixelBudget / 4 * largest / total));
        for (std::size_t i = 0; i < particles.size() && largest > 0 && size > 2; ++i) {
            const double pixels = size * std::sqrt(std::abs(particles.charge[i]) / largest);
            if (pixels > 2 && picture.shows(particles.species[i]))
                out.glows.push_back({vectorAt(particles.position, i),
                                     particles.radius[i] + pixels * picture.view.metresPerPixel, 0,
                                     withOpacity(Sprite::colorOf(particles.charge[i]), 0.5)});
        }
    }

private:
    double size_;
};

const Offer<Glow> offer;

} // namespace
} // namespace corpuscle

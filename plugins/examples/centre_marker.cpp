#include "core/api/offer.h"
#include "core/api/view/visualization.h"

using namespace corpuscle;

/// A layer says what to draw, in metres, and the viewport draws it.
class CentreMarker : public Visualization {
public:
    static Description describe() {
        return {.name = "centre-marker",
                .label = Text::tr("Centre marker"),
                .help = Text::tr("A ring about the centre of mass."),
                .byDefault = true};
    }

    void draw(const Picture& picture, Primitives& out) const override {
        const Particles& particles = picture.particles;
        Vec3 moment{};
        double mass = 0;
        for (std::size_t i = 0; i < particles.size(); ++i) {
            moment = moment + vectorAt(particles.position, i) * particles.mass[i];
            mass += particles.mass[i];
        }
        if (mass > 0)
            out.addCircle(moment * (1 / mass), {0, 0, 1}, 12 * picture.view.metresPerPixel, picture.ink, 2);
    }
};

const Offer<CentreMarker> offer;

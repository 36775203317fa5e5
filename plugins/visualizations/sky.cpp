#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

class Starfield : public Visualization {
public:
    static Description describe() {
        return {.name = "starfield",
                .label = Text::tr("Starfield"),
                .help = Text::tr("Far stars behind the scene. They are made up."),
                .parameters = {parameter::number({"brightness", Text::tr("Brightness")}, dimension::none, 0.7,
                                                 {0, 1})},
                .order = 1};
    }

    Starfield(const Values& values, const World& /*world*/)
        : brightness_(static_cast<float>(values.number("brightness"))) {}

    void draw(const Picture& /*picture*/, Primitives& out) const override { out.sky.stars = brightness_; }

private:
    float brightness_;
};

class BlackHoleImage : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "black-hole",
                .label = Text::tr("Black hole image"),
                .help = Text::tr("What a camera would see of the scene's black hole: its shadow, its photon "
                                 "ring, and a glowing disc and the stars, bent by its gravity."),
                .parameters = {flag({"ring", Text::tr("Photon ring")}, true),
                               flag({"disc", Text::tr("Disc")}, true),
                               number({"disc_radius", Text::tr("Disc's edge"),
                                       Text::tr("In GM/c². It begins at the last stable orbit, 6.")},
                                      dimension::none, 14, {6, 100})},
                .byDefault = true,
                .order = 2};
    }

    BlackHoleImage(const Values& values, const World& /*world*/)
        : ring_(values.flag("ring") ? 1 : 0),
          disc_(values.flag("disc") ? static_cast<float>(values.number("disc_radius")) : 0) {}

    void draw(const Picture& /*picture*/, Primitives& out) const override {
        out.sky.showsHole = true;
        out.sky.ring = ring_;
        out.sky.disc = disc_;
    }

private:
    float ring_, disc_;
};

const Offer<Starfield> offerStarfield;
const Offer<BlackHoleImage> offerBlackHoleImage;

} // namespace
} // namespace corpuscle

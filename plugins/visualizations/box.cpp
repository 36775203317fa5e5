#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

class WorldBox : public Visualization {
public:
    static Description describe() {
        return {.name = "box",
                .label = Text::tr("Box"),
                .help = Text::tr("The boundary: bold where it reflects, red where it absorbs."),
                .byDefault = true,
                .order = 12};
    }

    WorldBox(const Values& /*values*/, const World& world) : world_(world) {}

    void draw(const Picture& picture, Primitives& out) const override {
        if (world_.boundary == Boundary::Open)
            return;
        const Vec3 size{world_.size[0], world_.size[1], world_.dimensions == 3 ? world_.size[2] : 0};
        const Color color = world_.boundary == Boundary::Absorb ? 0xffd9534f : picture.ink;
        out.addBox({}, size, withOpacity(color, world_.hasWalls() ? 0.7 : 0.3),
                   world_.boundary == Boundary::Reflect ? 3.0F : 1.5F);
    }

private:
    World world_;
};

const Offer<WorldBox> offer;

} // namespace
} // namespace corpuscle

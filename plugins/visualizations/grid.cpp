#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

constexpr Color ink = 0xff7488ab;

/// Lines on the plane z = 0, a round number of units apart, that fade towards the edge of the view in 3D.
class Grid : public Visualization {
public:
    static Description describe() {
        return {.name = "grid",
                .label = Text::tr("Grid"),
                .help = Text::tr("The plane on which particles are placed."),
                .byDefault = true,
                .order = 10,
                .shortcut = "G"};
    }

    Grid(const Values& /*values*/, const World& world) : flat_(world.dimensions == 2) {}

    void draw(const Picture& picture, Primitives& out) const override {
        const ViewFrame& view = picture.view;
        const double reach = std::max(view.width, view.height) * (flat_ ? 0.5 : 0.6);
        const double spacing = view.gridSpacing;
        const int lines = static_cast<int>(reach / spacing) + 1;
        for (std::size_t axis = 0; axis < 2; ++axis)
            for (int offset = -lines; offset <= lines; ++offset) {
                const double index = std::round(view.target[axis] / spacing) + offset;
                drawLine(view, axis, index * spacing, reach, index == 0 ? 0.38 : 0.13, out);
            }
    }

private:
    void drawLine(const ViewFrame& view, std::size_t axis, double where, double reach, double opacity,
                  Primitives& out) const {
        const int halves = flat_ ? 1 : 6;
        const double across = (where - view.target[axis]) / reach;
        for (int k = -halves; k <= halves; ++k) {
            const double along = static_cast<double>(k) / halves;
            const double fade = flat_ ? 1 : std::clamp(2.5 * (1 - std::hypot(along, across)), 0.0, 1.0);
            Vec3 point{};
            point[axis] = where;
            point[1 - axis] = view.target[1 - axis] + along * reach;
            out.lines.push_back({point, withOpacity(ink, opacity * fade), k == -halves ? 0.0F : 1.0F});
        }
    }

    bool flat_;
};

const Offer<Grid> offer;

} // namespace
} // namespace corpuscle

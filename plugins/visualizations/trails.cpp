#include "core/api/offer.h"
#include "core/api/visualization.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

/// Software OpenGL draws this many segments in about 8 ms. In a crowd, trails get fewer points.
constexpr std::size_t mostSegments = 16'000;

/// Shorter segments, in pixels, would not be seen.
constexpr double shortestSegment = 3;

class Trails : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "trails",
            .label = Text::tr("Trails"),
            .help = Text::tr("Where each particle has been."),
            .parameters =
                {number({"duration", Text::tr("Duration"),
                         Text::tr("In the scene's time. 0 means three seconds of play at normal speed.")},
                        dimension::time, 0, notNegative),
                 number({"width", Text::tr("Width"), Text::tr("In pixels.")}, dimension::none, 2, {0.5, 20})},
            .byDefault = true,
            .order = 40,
            .shortcut = "T"};
    }

    Trails(const Values& values, const World& /*world*/)
        : duration_(values.number("duration")), width_(static_cast<float>(values.number("width"))) {}

    void draw(const Picture& picture, Primitives& out) override {
        const double duration = duration_ > 0 ? duration_ : 3 * picture.pace;
        const auto first =
            std::ranges::lower_bound(picture.past, picture.time - duration, {}, &Footprint::time);
        const auto last = std::ranges::upper_bound(picture.past, picture.time, {}, &Footprint::time);
        if (first >= last)
            return;
        const std::span prints(first, last);
        for (const ParticleId id : prints.back().id.read())
            drawTrail(picture, prints, id, duration, out);
    }

private:
    void drawTrail(const Picture& picture, std::span<const Footprint> prints, ParticleId id, double duration,
                   Primitives& out) const {
        const auto now = picture.particles.indexOf(id);
        if (!now)
            return;
        const Color color = palette::colorOf(picture.particles, *now);
        const double shortest = shortestSegment * picture.view.metresPerPixel;
        const std::size_t stride = 1 + prints.size() * prints.back().id.size() / mostSegments;
        out.lines.push_back({vectorAt(picture.particles.position, *now), withOpacity(color, 0.8), 0});

        // Counting from the oldest print keeps the same corners from one frame to the next.
        const auto skipped = static_cast<std::size_t>(prints.data() - picture.past.data());
        const Column<ParticleId>* searched = nullptr;
        std::size_t row = 0;
        for (std::size_t k = (skipped + prints.size() - 1) / stride * stride + stride;
             k >= skipped + stride;) {
            k -= stride;
            const Footprint& print = picture.past[k];
            if (searched == nullptr || !searched->sharesWith(print.id)) {
                searched = &print.id;
                row = static_cast<std::size_t>(std::ranges::lower_bound(print.id.read(), id) -
                                               print.id.read().begin());
                if (row == print.id.size() || print.id[row] != id)
                    return;
            }
            const Vec3 point = vectorAt(print.position, row);
            const Vec3& previous = out.lines.back().position;
            if (squaredLength({point[0] - previous[0], point[1] - previous[1], point[2] - previous[2]}) >=
                shortest * shortest)
                out.lines.push_back(
                    {point, withOpacity(color, 0.8 * (1 - (picture.time - print.time) / duration)), width_});
        }
    }

    double duration_;
    float width_;
};

const Offer<Trails> offer;

} // namespace
} // namespace corpuscle

#include "core/api/offer.h"
#include "core/api/visualization.h"
#include "core/numerics/periodic.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

/// Software OpenGL draws this many segments in about 5 ms. In a crowd, trails get fewer points.
constexpr std::size_t mostSegments = 12'000;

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
                 number({"width", Text::tr("Width"), Text::tr("In pixels.")}, dimension::none, 2, {0.5, 20}),
                 flag({"whole_run", Text::tr("The whole run"), Text::tr("Trails never fade.")}, false)},
            .byDefault = true,
            .order = 40,
            .shortcut = "T"};
    }

    Trails(const Values& values, const World& world)
        : duration_(values.flag("whole_run") ? forever : values.number("duration")),
          width_(static_cast<float>(values.number("width"))),
          period_(world.period()) {}

    void draw(const Picture& picture, Primitives& out) const override {
        if (!picture.kept.empty())
            drawRun(picture, picture.kept, picture.kept.back(), {forever, 0.3, picture.ink}, out);
        const Footprint now{
            picture.time, {std::shared_ptr<void>(), &picture.particles}, picture.particles.position};
        drawRun(picture, picture.past, now, {duration_ > 0 ? duration_ : 3 * picture.pace, 0.8}, out);
    }

private:
    static constexpr double forever = std::numeric_limits<double>::infinity();

    struct Look {
        double duration = 0;
        double opacity = 1;
        /// 0 for each particle's own.
        Color color = 0;
    };

    void drawRun(const Picture& picture, std::span<const Footprint> past, const Footprint& now,
                 const Look& look, Primitives& out) const {
        const auto first = static_cast<std::size_t>(
            std::ranges::lower_bound(past, now.time - look.duration, {}, &Footprint::time) - past.begin());
        const auto end = static_cast<std::size_t>(
            std::ranges::upper_bound(past, now.time, {}, &Footprint::time) - past.begin());
        if (first >= end)
            return;
        // Newest first. Counting from the oldest print keeps the same corners from one frame to the next.
        const std::size_t stride = 1 + (end - first) * past[end - 1].who->size() / mostSegments;
        std::vector<const Footprint*> prints{&now};
        for (std::size_t k = end; k-- > first;)
            if (k % stride == 0 || k + 1 == end)
                prints.push_back(&past[k]);

        // A trail begins at the newest print that holds its particle, so it outlives the particle.
        for (std::size_t k = 1; k < prints.size(); ++k) {
            const Particles &who = *prints[k]->who, &later = *prints[k - 1]->who;
            for (std::size_t row = 0; row < who.size() && (k == 1 || !who.id.sharesWith(later.id)); ++row)
                if (const bool goesOn = later.indexOf(who.id[row]).has_value(); k == 1 || !goesOn)
                    drawTrail(std::span(prints).subspan(goesOn ? 0 : k), who.id[row], now.time, look,
                              picture.view.metresPerPixel, out);
        }
    }

    void drawTrail(std::span<const Footprint* const> prints, ParticleId id, double now, const Look& look,
                   double pixel, Primitives& out) const {
        const Particles* who = prints[0]->who.get();
        std::optional<std::size_t> row = who->indexOf(id);
        const Color color = look.color != 0 ? look.color : palette::colorOf(*who, *row);
        for (const Footprint* print : prints) {
            if (std::exchange(who, print->who.get()) != print->who.get())
                row = who->indexOf(id);
            if (!row)
                return;
            const Vec3 point = vectorAt(print->position, *row);
            const Vec3 step = print == prints[0] ? Vec3{} : separation(point, out.lines.back().position);
            const bool joined = print != prints[0] && wrapped(step, period_) == step;
            if (!joined || squaredLength(step) >= std::pow(shortestSegment * pixel, 2))
                out.lines.push_back(
                    {point, withOpacity(color, look.opacity * (1 - (now - print->time) / look.duration)),
                     joined ? width_ : 0});
        }
    }

    double duration_;
    float width_;
    Vec3 period_;
};

const Offer<Trails> offer;

} // namespace
} // namespace corpuscle

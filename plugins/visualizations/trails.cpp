#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "core/base/periodic.h"

#include <unordered_map>

namespace corpuscle {
namespace {

/// Software OpenGL draws this many segments in about 5 ms. In a crowd, trails get fewer points.
constexpr std::size_t mostSegments = 12'000;

constexpr std::size_t mostLives = 4000;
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
                 flag({"whole_run", Text::tr("The whole run"), Text::tr("Trails never fade.")}, false),
                 flag({"neutrals", Text::tr("Neutral species"),
                       Text::tr("In a bubble chamber, only charges leave tracks.")},
                      true)},
            .byDefault = true,
            .order = 40,
            .shortcut = "T"};
    }

    Trails(const Values& values, const World& world)
        : duration_(values.flag("whole_run") ? forever : values.number("duration")),
          width_(static_cast<float>(values.number("width"))),
          neutrals_(values.flag("neutrals")),
          period_(world.period()),
          catalogue_(world.catalogue) {}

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

    /// The birth and the end of a particle, as far as they lie within the trails.
    struct Life {
        const Vertex* birth = nullptr;
        const Vertex* end = nullptr;
        bool drawn = false;
    };
    using Lives = std::unordered_map<ParticleId, Life>;

    static Lives livesIn(std::span<const Footprint> prints, double since, double until) {
        Lives lives;
        for (auto print = prints.rbegin(); print != prints.rend() && lives.size() < mostLives; ++print)
            for (const Vertex& vertex : print->vertices)
                if (vertex.time >= since && vertex.time <= until)
                    (vertex.birth ? lives[vertex.id].birth : lives[vertex.id].end) = &vertex;
        return lives;
    }

    /// Draws one trail, from its newest point back.
    struct Pen {
        const Trails& layer;
        const Look& look;
        double now = 0, pixel = 0;
        Primitives& out;
        Color color = 0;
        bool down = false;

        void start(Color own, SpeciesCode species, double charge) {
            color = look.color != 0 ? look.color : colorOf(own, layer.catalogue_.find(species), charge);
            down = false;
        }

        void lineTo(const Vec3& point, double time, bool exactly) {
            const Vec3 step = down ? separation(point, out.lines.back().position) : Vec3{};
            const bool joined = std::exchange(down, true) && wrapped(step, layer.period_) == step;
            if (!joined || exactly || squaredLength(step) >= std::pow(shortestSegment * pixel, 2))
                out.lines.push_back({point,
                                     withOpacity(color, look.opacity * (1 - (now - time) / look.duration)),
                                     joined ? layer.width_ : 0});
        }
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
        std::size_t points = 0;
        for (const Footprint& print : past.subspan(first, end - first))
            points += print.who->size();
        const std::size_t stride = 1 + points / mostSegments;
        std::vector<const Footprint*> prints{&now};
        for (std::size_t k = end; k-- > first;)
            if (k % stride == 0 || k + 1 == end)
                prints.push_back(&past[k]);

        Lives lives = livesIn(past.subspan(first), now.time - look.duration, now.time);
        Pen pen{*this, look, now.time, picture.view.metresPerPixel, out};
        // A trail begins at the newest print that holds its particle, so it outlives the particle.
        for (std::size_t k = 1; k < prints.size(); ++k) {
            const Particles &who = *prints[k]->who, &later = *prints[k - 1]->who;
            for (std::size_t row = 0; row < who.size() && (k == 1 || !who.id.sharesWith(later.id)); ++row)
                if (const bool goesOn = later.indexOf(who.id[row]).has_value();
                    (k == 1 || !goesOn) && isShown(picture, who.species[row])) {
                    pen.start(who.color[row], who.species[row], who.charge[row]);
                    const auto life = lives.find(who.id[row]);
                    drawTrail(std::span(prints).subspan(goesOn ? 0 : k), who.id[row],
                              life != lives.end() ? life->second : Life(), pen);
                    if (life != lives.end())
                        life->second.drawn = true;
                }
        }
        // Others came and went between two prints.
        for (const auto& [id, life] : lives)
            if (!life.drawn && life.birth != nullptr && life.end != nullptr &&
                isShown(picture, life.end->species)) {
                pen.start(life.end->color, life.end->species, life.end->charge);
                drawTrail({}, id, life, pen);
            }
    }

    bool isShown(const Picture& picture, SpeciesCode code) const {
        const Species* species = neutrals_ ? nullptr : catalogue_.find(code);
        return picture.shows(code) && (species == nullptr || species->charge != 0);
    }

    static void drawTrail(std::span<const Footprint* const> prints, ParticleId id, const Life& life,
                          Pen& pen) {
        if (life.end != nullptr)
            pen.lineTo(life.end->position, life.end->time, true);
        const Particles* who = nullptr;
        std::optional<std::size_t> row;
        for (const Footprint* print : prints) {
            if (std::exchange(who, print->who.get()) != print->who.get())
                row = who->indexOf(id);
            if (!row)
                break;
            pen.lineTo(vectorAt(print->position, *row), print->time, false);
        }
        if (life.birth != nullptr)
            pen.lineTo(life.birth->position, life.birth->time, true);
    }

    double duration_;
    float width_;
    bool neutrals_;
    Vec3 period_;
    Catalogue catalogue_;
};

const Offer<Trails> offer;

} // namespace
} // namespace corpuscle

#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

constexpr std::size_t mostMarks = 1500;

class Hits : public Visualization {
public:
    static Description describe() {
        return {.name = "hits",
                .label = Text::tr("Hits"),
                .help = Text::tr("A mark wherever a detector has lately been hit."),
                .byDefault = true,
                .order = 44};
    }

    Hits(const Values& /*values*/, const World& world) : catalogue_(world.catalogue) {}

    void draw(const Picture& picture, Primitives& out) const override {
        if (!picture.events.continues(seen_)) {
            marks_.clear();
            seen_ = {};
        }
        std::vector<Mark> fresh;
        picture.events.forEachBackwards(
            typesOf(EventType::Hit),
            [&](const Event& event, std::int64_t /*number*/) {
                const Particle& particle = event.in[0];
                fresh.push_back({event.position, particle.species,
                                 colorOf(0, catalogue_.find(particle.species), particle.charge)});
                return fresh.size() < mostMarks;
            },
            seen_.size());
        seen_ = picture.events;
        marks_.insert(marks_.begin(), fresh.begin(), fresh.end());
        marks_.resize(std::min(marks_.size(), mostMarks));
        for (const Mark& mark : marks_)
            if (picture.shows(mark.species))
                out.sprites.push_back({mark.position, 0, 2, withOpacity(mark.color, 0.8)});
    }

private:
    struct Mark {
        Vec3 position{};
        SpeciesCode species = 0;
        Color color = 0;
    };

    Catalogue catalogue_;
    /// So that a frame reads only the events that are new. The newest mark comes first.
    mutable EventHistory seen_;
    mutable std::vector<Mark> marks_;
};

const Offer<Hits> offer;

} // namespace
} // namespace corpuscle

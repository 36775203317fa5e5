#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "core/model/events/event_kind.h"

namespace corpuscle {
namespace {

/// In seconds of play.
constexpr double afterglow = 0.5;
/// Software OpenGL draws this many in about 2 ms.
constexpr std::size_t mostFlashes = 150;

class Flashes : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "flashes",
                .label = Text::tr("Flashes"),
                .help = Text::tr("Where something has just happened: blue for a decay, yellow for an "
                                 "annihilation, pink for new particles."),
                .parameters = {number({"size", Text::tr("Size"), Text::tr("In pixels.")}, dimension::none, 30,
                                      {2, 200}),
                               flag({"bounces", Text::tr("Bounces too")}, false)},
                .byDefault = true,
                .order = 45,
                .shortcut = "L"};
    }

    Flashes(const Values& values, const World& /*world*/)
        : size_(values.number("size")),
          types_(~typesOf(EventType::Emit, EventType::Escape) &
                 ~(values.flag("bounces") ? 0 : bounceEvents)) {}

    void draw(const Picture& picture, Primitives& out) const override {
        std::size_t looked = 0;
        picture.events.forEachBackwards(types_, [&](const Event& event, std::int64_t /*number*/) {
            const double age = (picture.time - event.time) / (afterglow * picture.pace);
            if (age >= 1)
                return false;
            if (age >= 0 && picture.shows((event.in.empty() ? event.out : event.in)[0].species))
                out.glows.push_back(
                    {event.position, 0,
                     static_cast<float>(size_ * (event.is(reactions) ? 1.5 : 1) * (0.5 + age / 2)),
                     withOpacity(kindOf(event.type).color, 1 - age)});
            return ++looked < mostFlashes;
        });
    }

private:
    double size_;
    EventTypes types_;
};

const Offer<Flashes> offer;

} // namespace
} // namespace corpuscle

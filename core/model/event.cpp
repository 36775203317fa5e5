#include "core/model/event.h"

#include "core/model/text.h"

namespace corpuscle {

QString labelOf(EventType type) {
    static const std::array<QString, eventNames.size()> labels{
        Text::tr("Bounce"), Text::tr("Merge"),        Text::tr("Wall"),       Text::tr("Escape"),
        Text::tr("Decay"),  Text::tr("Annihilation"), Text::tr("Production"), Text::tr("Capture"),
        Text::tr("Shot"),   Text::tr("Hit")};
    return labels.at(static_cast<std::size_t>(type));
}

/// Particles that survive come first, and cancel before lighter ones are added.
double Event::massGained() const {
    double gained = 0;
    for (std::size_t k = 0; k < std::max(in.size(), out.size()); ++k)
        gained += (k < out.size() ? out[k].mass : 0) - (k < in.size() ? in[k].mass : 0);
    return gained;
}

} // namespace corpuscle

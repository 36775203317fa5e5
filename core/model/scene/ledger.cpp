#include "core/model/scene/ledger.h"

namespace corpuscle {

QString cause::labelOf(const QString& key) {
    static const QMap<QString, QString> labels{{edits, Text::tr("Your edits")},
                                               {bounces, Text::tr("Bounces")},
                                               {merges, Text::tr("Merges")},
                                               {overlaps, Text::tr("Overlaps")},
                                               {walls, Text::tr("Walls")},
                                               {escapes, Text::tr("Escapes")},
                                               {captures, Text::tr("Captures")},
                                               {restMass, Text::tr("Rest mass")},
                                               {births, Text::tr("Births")},
                                               {seam, Text::tr("Seam")},
                                               {pinned, Text::tr("Pins")},
                                               {tracers, Text::tr("Tracers")},
                                               {magnetism, Text::tr("Magnetic fields")}};
    return labels.value(key, key);
}

void Ledger::reopen(const Amount& held) {
    if (!opening)
        opening = held;
    else if (held != closing)
        removed[cause::edits] += closing - held;
    closing = held;
}

void Ledger::add(const Ledger& other) {
    for (const auto& [cause, amount] : other.removed.asKeyValueRange())
        removed[cause] += amount;
    for (const auto& [place, tally] : other.tallies.asKeyValueRange())
        tallies[place] = {tallies[place].hits + tally.hits, tallies[place].energy + tally.energy};
    events.add(other.events);
    births += other.births;
}

Amount Ledger::totalRemoved() const {
    Amount total;
    for (const Amount& amount : removed)
        total += amount;
    return total;
}

Amount Ledger::drift() const {
    return (closing - opening.value_or(closing)) += totalRemoved();
}

} // namespace corpuscle

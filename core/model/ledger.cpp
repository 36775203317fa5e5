#include "core/model/ledger.h"

namespace corpuscle {

Amount& Amount::operator+=(const Amount& other) {
    energy += other.energy;
    for (std::size_t axis = 0; axis < 3; ++axis)
        momentum[axis] += other.momentum[axis];
    return *this;
}

Amount Amount::operator-(const Amount& other) const {
    return Amount{-other.energy, {-other.momentum[0], -other.momentum[1], -other.momentum[2]}} += *this;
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
    std::ranges::transform(events, other.events, events.begin(), std::plus());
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

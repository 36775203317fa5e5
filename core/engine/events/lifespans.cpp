#include "core/engine/events/lifespans.h"

#include "core/base/cancellation.h"

namespace corpuscle {
namespace {

/// Never 0, and small enough for any JSON reader.
std::int64_t randomKeyOfChild(std::int64_t parent, std::size_t rank) {
    std::uint64_t bits = static_cast<std::uint64_t>(parent) * 0x9e3779b97f4a7c15 + rank * 0xd6e8feb86659fd93;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 32U) * 0xd6e8feb86659fd93;
    return -1 - static_cast<std::int64_t>(bits >> 12U);
}

} // namespace

double Lifespans::due(SpeciesCode species, std::int64_t key, double properTime) const {
    double first = Process::never;
    for (const Active<DecayProcess>& decider : deciders_)
        first = std::min(first, decider.call(&DecayProcess::lifespan, species, key, properTime));
    return first;
}

void Lifespans::bind(const Particles& particles) {
    mortal_.clear();
    due_.resize(deciders_.empty() ? 0 : particles.size());
    for (std::uint32_t row = 0; row < due_.size(); ++row) {
        if (row % 4096 == 0)
            throwIfCancelled();
        due_[row] =
            due(particles.species[row], particles.luck[row] != 0 ? particles.luck[row] : particles.id[row],
                particles.properTime[row]);
        if (due_[row] != Process::never)
            mortal_.push_back(row);
    }
}

void Lifespans::append(const Particle& particle) {
    if (!deciders_.empty())
        due_.push_back(due(particle));
}

void Lifespans::decay(Event& event) const {
    const Particle& parent = event.in[0];
    const std::int64_t key = parent.randomKey();
    // Of several processes, it is the one that named this very time.
    const Active<DecayProcess>* decider = &deciders_.back();
    for (const Active<DecayProcess>& other : deciders_.first(deciders_.size() - 1))
        if (other.call(&DecayProcess::lifespan, parent.species, key,
                       std::nextafter(parent.properTime, 0.0)) <= parent.properTime)
            decider = &other;
    RandomStream random(seed_, key, RandomStream::Purpose::Event);
    event.type = EventType::Decay;
    decider->call(&DecayProcess::decay, event, random);
    for (std::size_t rank = 0; rank < event.out.size(); ++rank)
        event.out[rank].luck = randomKeyOfChild(key, rank);
}

} // namespace corpuscle

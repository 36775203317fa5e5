#include "core/model/particles.h"

#include "core/model/error.h"

#include <algorithm>
#include <numeric>

namespace corpuscle {

[[gnu::flatten]] void Particles::copyNumbers(std::size_t index, Particle& particle) const {
    forEachColumn(
        [index]<class T>(const auto& column, T& value) {
            if constexpr (std::is_arithmetic_v<T>)
                value = column[index];
        },
        *this, particle);
}

Particle Particles::operator[](std::size_t index) const {
    Particle particle{.name = name[index], .group = group[index]};
    copyNumbers(index, particle);
    return particle;
}

std::optional<std::size_t> Particles::indexOf(ParticleId wanted) const {
    const auto ids = id.read();
    if (ids.empty() || wanted < ids.front() || wanted > ids.back())
        return std::nullopt;
    // Ids rise by at least one, so only their gaps leave room for doubt.
    const std::ptrdiff_t last = std::ssize(ids) - 1;
    const auto found =
        std::lower_bound(ids.begin() + std::max<ParticleId>(0, last - (ids.back() - wanted)),
                         ids.begin() + std::min<ParticleId>(last, wanted - ids.front()), wanted);
    if (*found != wanted)
        return std::nullopt;
    return found - ids.begin();
}

ParticleId Particles::add(Particle particle) {
    checkParticleCount(size() + 1);
    if (particle.id == noParticle)
        particle.id = nextId;
    append(particle);
    return particle.id;
}

void Particles::append(const Particle& particle) {
    nextId = std::max(nextId, particle.id + 1);
    forEachColumn([](auto& column, const auto& value) { column.append(value); }, *this, particle);
}

[[gnu::flatten]] void Particles::set(std::size_t index, Particle particle) {
    particle.id = id[index];
    forEachColumn([index](auto& column, const auto& value) { column.set(index, value); }, *this, particle);
}

void Particles::remove(std::span<const ParticleId> ids) {
    if (ids.empty())
        return;
    std::vector<std::size_t> kept;
    kept.reserve(size());
    auto doomed = ids.begin();
    for (std::size_t index = 0; index < size(); ++index) {
        while (doomed != ids.end() && *doomed < id[index])
            ++doomed;
        if (doomed == ids.end() || *doomed != id[index])
            kept.push_back(index);
    }
    if (kept.size() != size())
        keep(kept);
}

void Particles::keep(std::span<const std::size_t> rows) {
    forEachColumnAtOnce(
        rows.size(), [rows](auto& column) { column.keep(rows); }, *this);
}

void Particles::sortById() {
    if (!std::ranges::is_sorted(id.read())) {
        std::vector<std::size_t> order(size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [this](std::size_t index) { return id[index]; });
        keep(order);
    }
    const auto ids = id.read();
    if (const auto repeat = std::ranges::adjacent_find(ids); repeat != ids.end())
        throw InputError(Text::tr("two particles have the id %1").arg(*repeat));
}

void Particles::compact() {
    forEachColumn([](auto& column) { column.compact(); }, *this);
}

void Particles::forgetMotion() {
    for (VectorColumn* vectors : {&position, &momentum})
        std::ranges::for_each(*vectors, &Column<double>::setToZeros);
    properTime.setToZeros();
}

std::size_t Particles::bytesBeyond(const Particles& other) const {
    std::size_t bytes = 0;
    forEachColumn(
        [&](const auto& ours, const auto& theirs) { bytes += ours.sharesWith(theirs) ? 0 : ours.bytes(); },
        *this, other);
    return bytes;
}

void checkParticleCount(std::size_t count) {
    if (count > maxParticles)
        throw InputError(
            Text::tr("a count of %1 particles is past the limit of %2").arg(count).arg(maxParticles));
}

QString describeParticle(const Particles& particles, std::size_t index) {
    const QString number = QString::number(particles.id[index]);
    const QString& name = particles.name[index];
    return name.isEmpty() ? Text::tr("particle %1").arg(number)
                          : Text::tr("particle %1 (%2)").arg(number, name);
}

} // namespace corpuscle

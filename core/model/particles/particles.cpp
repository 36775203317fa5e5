#include "core/model/particles/particles.h"

#include "core/base/error.h"
#include "core/model/particles/particle_columns.h"

#include <algorithm>
#include <numeric>

namespace corpuscle {

namespace {

constexpr qsizetype mostAddedColumns = 100;

/// `other`, with the added columns of `model` in place of its own. Those that it lacks are empty.
Particles withColumnsOf(const Particles& model, const Particles& other) {
    Particles alike = other;
    alike.added = model.added;
    for (AddedColumn& column : alike.added) {
        const AddedColumn* own = other.findColumn(column.parameter.key);
        column.values = own != nullptr ? own->values : Column<double>();
    }
    return alike;
}

} // namespace

[[gnu::flatten]] void Particles::copyNumbers(std::size_t index, Particle& particle) const {
    forEachCell(
        [index]<class T>(const auto& column, T& value) {
            if constexpr (std::is_arithmetic_v<T>)
                value = column[index];
        },
        *this, particle);
}

Particle Particles::operator[](std::size_t index) const {
    Particle particle{.name = name[index], .group = group[index]};
    copyNumbers(index, particle);
    for (const AddedColumn& column : added)
        particle.added[column.parameter.key] = column.values[index];
    return particle;
}

const AddedColumn* Particles::findColumn(const QString& key) const {
    const auto found =
        std::ranges::find(added, key, [](const AddedColumn& column) { return column.parameter.key; });
    return found != added.end() ? &*found : nullptr;
}

const Column<double>& Particles::column(const QString& key) const {
    if (const AddedColumn* found = findColumn(key))
        return found->values;
    throw RunError(Text::tr("the particles have no column “%1”").arg(key));
}

void Particles::addColumn(const Parameter& declared) {
    checkAddedColumn(declared);
    const auto place = std::ranges::lower_bound(
        added, declared.key, {}, [](const AddedColumn& column) { return column.parameter.key; });
    if (place != added.end() && place->parameter.key == declared.key) {
        if (place->parameter.dimension != declared.dimension)
            throw InputError(
                Text::tr("the particles already have a column “%1”, with another unit").arg(declared.key));
        place->parameter = declared;
        return;
    }
    if (added.size() >= mostAddedColumns)
        throw InputError(Text::tr("particles may have at most %1 added columns").arg(mostAddedColumns));
    added.insert(place, {declared})->values.resize(size());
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
    forEachCell([](auto& column, const auto& value) { column.append(value); }, *this, particle);
    for (AddedColumn& column : added)
        column.values.append(particle.added.value(column.parameter.key));
}

[[gnu::flatten]] void Particles::set(std::size_t index, Particle particle) {
    particle.id = id[index];
    forEachCell([index](auto& column, const auto& value) { column.set(index, value); }, *this, particle);
    for (AddedColumn& column : added)
        column.values.set(index, particle.added.value(column.parameter.key));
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

void Particles::shareWith(const Particles& other) {
    const Particles alike = withColumnsOf(*this, other);
    forEachColumn([](auto& ours, const auto& theirs) { ours = ours == theirs ? theirs : ours; }, *this,
                  alike);
}

std::size_t Particles::bytesBeyond(const Particles& other) const {
    const Particles alike = withColumnsOf(*this, other);
    std::size_t bytes = 0;
    forEachColumn(
        [&](const auto& ours, const auto& theirs) { bytes += ours.sharesWith(theirs) ? 0 : ours.bytes(); },
        *this, alike);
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

#pragma once

#include "core/model/color.h"
#include "core/model/column.h"
#include "core/numerics/parallel.h"

#include <optional>

namespace corpuscle {

using ParticleId = std::int64_t;

constexpr ParticleId noParticle = -1;

constexpr std::size_t maxParticles = 20'000'000;

/// One row of Particles, in SI.
struct Particle {
    ParticleId id = noParticle;
    /// A Particle Data Group code, or 0.
    std::int32_t species = 0;
    Vec3 position{};
    Vec3 momentum{};
    double mass = 1;
    double charge = 0;
    double radius = 0;
    /// Pinned: at rest, whatever the force on it.
    bool fixed = false;
    /// Feels forces but exerts none.
    bool tracer = false;
    Color color = 0;
    QString name;
    QString group;
    /// What its own clock shows.
    double properTime = 0;
    /// When it appeared, by the scene's clock.
    double born = 0;
    /// Particles that were born at one point share a number other than 0 until they have parted. Until then
    /// they neither touch nor push each other.
    ParticleId brood = 0;
    /// Its chances are drawn by this or, if it is 0, by its id. A decay derives it from the parent's, so that
    /// a cascade is the same in whatever order it is worked out.
    std::int64_t luck = 0;

    std::int64_t randomKey() const { return luck != 0 ? luck : id; }

    bool operator==(const Particle&) const = default;
};

/// All particles as columns, in rising order of id.
struct Particles {
    Column<ParticleId> id;
    Column<std::int32_t> species;
    VectorColumn position;
    VectorColumn momentum;
    Column<double> mass;
    Column<double> charge;
    Column<double> radius;
    Column<std::uint8_t> fixed;
    Column<std::uint8_t> tracer;
    Column<Color> color;
    TextColumn name;
    TextColumn group;
    Column<double> properTime;
    Column<double> born;
    Column<ParticleId> brood;
    Column<std::int64_t> luck;
    ParticleId nextId = 1;

    std::size_t size() const { return id.size(); }
    Particle operator[](std::size_t index) const;
    /// A row but for its texts, which are slow to copy.
    void copyNumbers(std::size_t index, Particle& particle) const;
    std::optional<std::size_t> indexOf(ParticleId wanted) const;

    /// Gives the particle the next id, unless it has one, and returns that. Throws InputError when full.
    ParticleId add(Particle particle);
    /// Adds a particle that has its id, whatever the limit.
    void append(const Particle& particle);
    /// The row keeps its id.
    void set(std::size_t index, Particle particle);
    /// `ids` is sorted.
    void remove(std::span<const ParticleId> ids);
    /// Keeps these rows, in this order.
    void keep(std::span<const std::size_t> rows);
    /// Restores the order after particles were added with ids of their own. Throws InputError on a repeat.
    void sortById();

    /// Gives back the memory of columns that hold only zeros, as most do in a large scene.
    void compact();
    /// Sets positions, momenta and proper times to 0, for whoever needs only the properties.
    void forgetMotion();
    /// The memory that this holds and `other` does not share.
    std::size_t bytesBeyond(const Particles& other) const;

    bool operator==(const Particles&) const = default;
};

/// Calls `visit` with the same column of each argument; a Particle gives its member of that name.
/// These are the properties that say what a particle is, not where it is or how it moves.
template <class Visit, class... Sets>
void forEachProperty(const Visit& visit, Sets&... sets) {
    visit(sets.species...);
    visit(sets.mass...);
    visit(sets.charge...);
    visit(sets.radius...);
    visit(sets.fixed...);
    visit(sets.tracer...);
    visit(sets.color...);
    visit(sets.name...);
    visit(sets.group...);
}

template <class Visit, class... Sets>
void forEachColumn(const Visit& visit, Sets&... sets) {
    visit(sets.id...);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        visit(sets.position[axis]...);
        visit(sets.momentum[axis]...);
    }
    visit(sets.properTime...);
    visit(sets.born...);
    visit(sets.brood...);
    visit(sets.luck...);
    forEachProperty(visit, sets...);
}

/// The same on all threads, if the visits concern so many rows that it pays.
template <class Visit, class... Sets>
void forEachColumnAtOnce(std::size_t rows, const Visit& visit, Sets&... sets) {
    constexpr std::size_t manyRows = 4096;
    if (rows < manyRows)
        return forEachColumn(visit, sets...);
    std::vector<std::function<void()>> visits;
    forEachColumn([&](auto&... columns) { visits.emplace_back([&] { visit(columns...); }); }, sets...);
    parallelFor(visits.size(), [&visits](std::size_t index) { visits[index](); });
}

/// Throws InputError if a scene cannot hold so many.
void checkParticleCount(std::size_t count);

/// For messages: `particle 3`, or `particle 3 (Earth)`.
QString describeParticle(const Particles& particles, std::size_t index);

} // namespace corpuscle

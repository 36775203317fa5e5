#pragma once

#include "core/base/color.h"
#include "core/base/column.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/parameters/parameter.h"

#include <QMap>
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

    /// Its values in the columns that plugins have added, by key. One that is missing is 0.
    QMap<QString, double> added;

    std::int64_t randomKey() const { return luck != 0 ? luck : id; }

    bool operator==(const Particle&) const = default;
};

/// A number for each particle, which a plugin has declared. It keeps its declaration, so it outlives the
/// plugin.
struct AddedColumn {
    Parameter parameter;
    Column<double> values;

    bool operator==(const AddedColumn& other) const {
        return parameter.key == other.parameter.key && values == other.values;
    }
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
    /// In the order of their keys.
    QList<AddedColumn> added;
    ParticleId nextId = 1;
    /// For the particles that links name and that have merged: what each is now part of.
    QMap<ParticleId, ParticleId> heirs;

    std::size_t size() const { return id.size(); }
    Particle operator[](std::size_t index) const;
    /// A row but for its texts and added columns, which are slow to copy.
    void copyNumbers(std::size_t index, Particle& particle) const;
    std::optional<std::size_t> indexOf(ParticleId wanted) const;
    /// The row of a linked particle, or of what it has merged into.
    std::optional<std::size_t> indexOfHeir(ParticleId linked) const {
        return indexOf(heirs.value(linked, linked));
    }

    /// Null if there is none with this key.
    const AddedColumn* findColumn(const QString& key) const;
    /// The same, but it throws RunError.
    const Column<double>& column(const QString& key) const;
    /// Adds a column of zeros, unless it is there. Throws InputError if the key is unfit, or has another
    /// dimension.
    void addColumn(const Parameter& declared);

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
    /// Columns that equal those of `other` come to share their memory.
    void shareWith(const Particles& other);

    /// The memory that this holds and `other` does not share.
    std::size_t bytesBeyond(const Particles& other) const;

    bool operator==(const Particles&) const = default;
};

enum class ColumnRole {
    /// Says what a particle is. An edit of it during a run holds for the start too.
    Property,
    /// Changes with every step.
    Motion,
    /// Set by the engine when the particle appears, or soon after.
    Origin,
    /// Declared by a plugin, which may change it at any step.
    Added
};

/// The one declaration of each built-in column, from which files, tables, the inspector and undo follow.
/// `visit` receives its member in Particles and in Particle, its role, and a function that gives its
/// parameter.
template <class Visit>
[[gnu::always_inline]] inline void forEachBuiltInColumn(const Visit& visit) {
    using namespace parameter;
    using enum ColumnRole;
    visit(&Particles::id, &Particle::id, Origin, [] {
        return integer({"id", Text::tr("Id")}, noParticle, {noParticle});
    });
    visit(&Particles::species, &Particle::species, Property, [] {
        return species({"species", Text::tr("Species"), Text::tr("It supplies the mass and the charge.")});
    });
    visit(&Particles::position, &Particle::position, Motion, [] {
        return vector({"position", Text::tr("Position")}, dimension::length);
    });
    visit(&Particles::momentum, &Particle::momentum, Motion, [] {
        return vector({"momentum", Text::tr("Momentum")}, dimension::momentum);
    });
    visit(&Particles::mass, &Particle::mass, Property, [] {
        return number({"mass", Text::tr("Mass"), Text::tr("Rest mass.")}, dimension::mass, 1, notNegative);
    });
    visit(&Particles::charge, &Particle::charge, Property, [] {
        return number({"charge", Text::tr("Charge")}, dimension::charge, 0);
    });
    visit(&Particles::radius, &Particle::radius, Property, [] {
        return number({"radius", Text::tr("Radius")}, dimension::length, 0, notNegative);
    });
    visit(&Particles::fixed, &Particle::fixed, Property, [] {
        return flag({"fixed", Text::tr("Pinned"), Text::tr("Stays at rest, whatever the force on it.")},
                    false);
    });
    visit(&Particles::tracer, &Particle::tracer, Property, [] {
        return flag({"tracer", Text::tr("Tracer"), Text::tr("Feels forces but exerts none.")}, false);
    });
    visit(&Particles::name, &Particle::name, Property, [] {
        return line({"name", Text::tr("Name"), Text::tr("Shown beside the particle.")});
    });
    visit(&Particles::group, &Particle::group, Property, [] {
        return line({"group", Text::tr("Group"), Text::tr("A force can be limited to one group.")});
    });
    visit(&Particles::color, &Particle::color, Property, [] {
        return color({"color", Text::tr("Colour"), Text::tr("Leave it empty to let the view choose.")});
    });
    visit(&Particles::properTime, &Particle::properTime, Motion, [] {
        return number({"proper_time", Text::tr("Proper time"), Text::tr("What its own clock shows.")},
                      dimension::time, 0, notNegative);
    });
    visit(&Particles::born, &Particle::born, Origin, [] {
        return number({"born", Text::tr("Born at")}, dimension::time, 0);
    });
    visit(&Particles::brood, &Particle::brood, Origin, [] {
        return integer(
            {"brood", Text::tr("Brood"), Text::tr("Shared by particles born at one point, until they part.")},
            0);
    });
    visit(&Particles::luck, &Particle::luck, Origin, [] {
        return integer(
            {"luck", Text::tr("Luck"), Text::tr("Its chances are drawn by this, or with 0 by its id.")}, 0);
    });
}

/// Calls `visit` with each column of numbers or texts, a vector's three one by one. Further `sets` must have
/// the same added columns, and give theirs beside it.
template <class Visit, class First, class... Sets>
void forEachColumn(const Visit& visit, First& first, Sets&... sets) {
    forEachBuiltInColumn([&](auto column, auto /*member*/, ColumnRole /*role*/, const auto& /*declare*/) {
        if constexpr (std::is_same_v<decltype(column), VectorColumn Particles::*>)
            for (std::size_t axis = 0; axis < 3; ++axis)
                visit((first.*column)[axis], (sets.*column)[axis]...);
        else
            visit(first.*column, sets.*column...);
    });
    for (qsizetype k = 0; k < first.added.size(); ++k)
        visit(first.added[k].values, sets.added[k].values...);
}

/// Calls `visit` with each built-in column of numbers or texts, and the particle's member of that name.
template <class Visit, class Set, class Row>
void forEachCell(const Visit& visit, Set& particles, Row& particle) {
    forEachBuiltInColumn([&](auto column, auto member, ColumnRole /*role*/, const auto& /*declare*/) {
        if constexpr (std::is_same_v<decltype(member), Vec3 Particle::*>)
            for (std::size_t axis = 0; axis < 3; ++axis)
                visit((particles.*column)[axis], (particle.*member)[axis]);
        else
            visit(particles.*column, particle.*member);
    });
}

/// forEachColumn() on all threads, if the visits concern so many rows that it pays.
template <class Visit>
void forEachColumnAtOnce(std::size_t rows, const Visit& visit, Particles& particles) {
    constexpr std::size_t manyRows = 4096;
    if (rows < manyRows)
        return forEachColumn(visit, particles);
    std::vector<std::function<void()>> visits;
    forEachColumn([&](auto& column) { visits.emplace_back([&] { visit(column); }); }, particles);
    parallelFor(visits.size(), [&visits](std::size_t index) { visits[index](); });
}

/// Throws InputError if a scene cannot hold so many.
void checkParticleCount(std::size_t count);

/// For messages: `particle 3`, or `particle 3 (Earth)`.
QString describeParticle(const Particles& particles, std::size_t index);

} // namespace corpuscle

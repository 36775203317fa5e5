#pragma once

#include "core/model/particles/particles.h"

#include <variant>

namespace corpuscle {

/// One column of the particles, for code that treats them all alike.
struct ParticleColumn {
    /// Where a Particle has it. An added column has none: it is in Particle::added.
    using Member =
        std::variant<std::monostate, double Particle::*, Vec3 Particle::*, std::int64_t Particle::*,
                     std::int32_t Particle::*, Color Particle::*, bool Particle::*, QString Particle::*>;

    Parameter parameter;
    ColumnRole role = ColumnRole::Added;
    Member member;

    /// As its parameter reads it.
    QJsonValue valueOf(const Particle& particle) const;
    /// Sets nothing but this column. `value` has been checked, and a species is a code.
    void set(Particle& particle, const QJsonValue& value) const;
    void copy(const Particle& from, Particle& to) const;
};

/// In the order of their declaration.
const QList<ParticleColumn>& builtInColumns();
/// The built-in ones, then the added.
QList<ParticleColumn> columnsOf(const Particles& particles);

/// Calls `visit` with each ParticleColumn and its data: a Column, a VectorColumn or a TextColumn.
template <class Set, class Visit>
void forEachDeclaredColumn(Set& particles, const Visit& visit) {
    auto declared = builtInColumns().begin();
    forEachBuiltInColumn([&](auto column, auto /*member*/, ColumnRole /*role*/, const auto& /*declare*/) {
        visit(*declared++, particles.*column);
    });
    for (auto& column : particles.added)
        visit(ParticleColumn{column.parameter}, column.values);
}

/// Throws InputError unless it is a number that starts at 0, with a key that every file format can take.
void checkAddedColumn(const Parameter& declared);

} // namespace corpuscle

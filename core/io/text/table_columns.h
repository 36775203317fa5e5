#pragma once

#include "core/base/units.h"
#include "core/model/particles/particle_columns.h"

#include <optional>

namespace corpuscle {

/// What one column of a particle table holds.
struct TableColumn {
    /// As we write it.
    QString name;
    /// The particles' column that it shows. The velocity and the force are none, and have only their
    /// parameters.
    ParticleColumn source;
    /// Of a vector.
    std::size_t axis = 0;

    bool is(QAnyStringView key) const { return source.parameter.key == key; }
    Dimension dimension() const { return source.parameter.dimension; }
};

/// The built-in ones, in the order that we write them.
const QList<TableColumn>& tableColumns();

/// pt, eta and phi: the components of a momentum about the beam, in that order.
const QList<TableColumn>& colliderColumns();

/// A heading such as `x [mm]`, `Charge (µC)` or `mass_kg`, understood.
struct Heading {
    const TableColumn* column = nullptr;
    QString unit;
    /// A column of masses that holds GM, as ephemerides give it.
    bool timesG = false;
};

/// `column` is null if the heading names nothing that we know.
Heading readHeading(QStringView cell);

/// The same if it names this added column, with any unit in brackets or after a slash.
Heading readHeading(QStringView cell, const TableColumn& added);

/// The same if it names one of colliderColumns().
Heading readColliderHeading(QStringView cell);

/// A name with its SI unit in brackets, if it has one.
QByteArray headingFor(const QString& name, Dimension dimension);

} // namespace corpuscle

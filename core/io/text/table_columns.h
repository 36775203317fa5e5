#pragma once

#include "core/base/units.h"
#include "core/model/parameters/parameter.h"

#include <optional>

namespace corpuscle {

/// What one column of a particle table holds.
struct TableColumn {
    enum class Field {
        Position,
        Velocity,
        Momentum,
        Force,
        Mass,
        Charge,
        Radius,
        Fixed,
        Tracer,
        Species,
        Id,
        Name,
        Group,
        Tint,
        ProperTime,
        Brood
    };

    /// As we write it.
    QString name;
    Field field = Field::Position;
    Dimension dimension;
    std::size_t axis = 0;
};

/// In the order that we write them.
const QList<TableColumn>& tableColumns();

/// A heading such as `x [mm]`, `Charge (µC)` or `mass_kg`, understood.
struct Heading {
    const TableColumn* column = nullptr;
    QString unit;
};

/// `column` is null if the heading names nothing that we know.
Heading readHeading(QStringView cell);

/// A name with its SI unit in brackets, if it has one.
QByteArray headingFor(const QString& name, Dimension dimension);

} // namespace corpuscle

#pragma once

#include "core/io/text/table_columns.h"

#include <QMap>

class QIODevice;

namespace corpuscle {

/// The line of a table that names its columns.
struct TableHeader {
    enum class Kind {
        Particles,
        /// The particles of one collision. Where there is no x, its vx is made to mean the vertex.
        Event,
        /// Each row is an event, with numbered columns for its particles.
        EventRows
    };

    /// From 0. If a line of units follows the names, it is that one.
    qsizetype line = 0;
    char separator = ',';
    QStringList cells;
    QList<Heading> headings;
    Kind kind = Kind::Particles;
    /// From the line of units, if there is one.
    QStringList units;
    /// Of the columns that name none, as AssumedUnits takes them.
    QString usualUnits;
    /// The added columns that lookFor() has found. Headings point to them.
    QList<std::shared_ptr<const TableColumn>> added;

    /// How many headings belong to the particles' column with this key.
    qsizetype count(QAnyStringView key) const;
    /// Understands the headings that name an added column, unless an earlier call has found it.
    void lookFor(const Parameter& column);
};

/// Looks at the first lines, and leaves the file at its start. Throws InputError.
TableHeader findHeader(QIODevice& file);

/// Throws InputError if a comment among the rows is a header or a line of units that differs from the
/// table's.
void checkNoOtherHeader(const QByteArray& comment, const TableHeader& header);

/// The cells of a line; none if a quote stays open.
QStringList textsInRow(const QString& line, char separator);

/// The columns of one particle in a row that is an event.
struct NumberedParticle {
    /// By name: px, py and pz, or else pt, eta and phi; perhaps q and pid.
    QMap<QString, qsizetype> at;
    /// Of its momentum, if the heading names one.
    QString unit;
};

QList<NumberedParticle> numberedParticles(const QStringList& headings);

} // namespace corpuscle

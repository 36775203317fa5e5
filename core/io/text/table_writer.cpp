#include "core/io/text/table_writer.h"

#include "core/io/text/delimited_text.h"
#include "core/io/text/table_columns.h"

namespace corpuscle {
namespace {

/// Texts, colours and the engine's own numbers are written only if some particle has one.
QList<TableColumn> columnsToWrite(const Particles& particles) {
    QList<TableColumn> columns = tableColumns();
    forEachDeclaredColumn(particles, [&]<class Data>(const ParticleColumn& column, const Data& data) {
        const QString& key = column.parameter.key;
        bool unused = false;
        if constexpr (std::is_same_v<Data, TextColumn>)
            unused = !data.anyText();
        else if constexpr (std::is_same_v<Data, Column<Color>> || std::is_same_v<Data, Column<std::int64_t>>)
            unused = key != "id" && std::ranges::all_of(data.read(), [](auto value) { return value == 0; });
        if (unused)
            columns.removeIf([&](const TableColumn& written) { return written.is(key); });
        if (column.role == ColumnRole::Added)
            columns.append({key, column});
    });
    return columns;
}

void appendCell(QByteArray& row, const TableColumn& column, const Particle& particle, const Vec3& velocity,
                const std::optional<Vec3>& force) {
    std::visit(
        [&]<class M>(M member) {
            if constexpr (std::is_same_v<M, std::monostate>) {
                if (column.source.role == ColumnRole::Added)
                    appendNumber(row, particle.added.value(column.name));
                else if (column.dimension() == dimension::velocity)
                    appendNumber(row, velocity[column.axis]);
                else if (force)
                    appendNumber(row, (*force)[column.axis]);
            } else if constexpr (std::is_same_v<M, Vec3 Particle::*>) {
                appendNumber(row, (particle.*member)[column.axis]);
            } else if constexpr (std::is_same_v<M, bool Particle::*>) {
                row += particle.*member ? '1' : '0';
            } else if constexpr (std::is_same_v<M, QString Particle::*>) {
                row += textCell(particle.*member);
            } else if constexpr (std::is_same_v<M, Color Particle::*>) {
                row += textCell(colorText(particle.*member));
            } else {
                appendNumber(row, static_cast<double>(particle.*member));
            }
        },
        column.source.member);
}

} // namespace

void writeParticleTable(const std::function<void(const QByteArray&)>& write, const Particles& particles,
                        const VectorColumn& force, const World& world, char separator) {
    const QList<TableColumn> columns = columnsToWrite(particles);
    QByteArrayList headings;
    for (const TableColumn& column : columns)
        headings << headingFor(column.name, column.dimension());
    write(headings.join(separator) + '\n');

    QByteArray row;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle particle = particles[i];
        const Vec3 velocity = world.kinematics.velocity(particle.mass, particle.momentum);
        const auto felt =
            force[0].size() == particles.size() ? std::optional(vectorAt(force, i)) : std::nullopt;
        row.resize(0);
        for (const TableColumn& column : columns) {
            appendCell(row, column, particle, velocity, felt);
            row += separator;
        }
        row.back() = '\n';
        write(row);
    }
}

} // namespace corpuscle

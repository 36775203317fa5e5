#include "core/io/text/table_writer.h"

#include "core/io/text/delimited_text.h"
#include "core/io/text/table_columns.h"

namespace corpuscle {
namespace {

using Field = TableColumn::Field;

bool isUsed(const TableColumn& column, const Particles& particles) {
    if (column.field == Field::Tint)
        return std::ranges::any_of(particles.color.read(), [](Color color) { return color != 0; });
    if (column.field == Field::Brood)
        return std::ranges::any_of(particles.brood.read(), [](ParticleId brood) { return brood != 0; });
    return (column.field != Field::Name || particles.name.anyText()) &&
           (column.field != Field::Group || particles.group.anyText());
}

void appendCell(QByteArray& row, const TableColumn& column, const Particle& particle, const Vec3& velocity,
                const std::optional<Vec3>& force) {
    switch (column.field) {
    case Field::Position:
        return appendNumber(row, particle.position.at(column.axis));
    case Field::Velocity:
        return appendNumber(row, velocity.at(column.axis));
    case Field::Momentum:
        return appendNumber(row, particle.momentum.at(column.axis));
    case Field::Force:
        return force ? appendNumber(row, force->at(column.axis)) : void();
    case Field::Mass:
        return appendNumber(row, particle.mass);
    case Field::Charge:
        return appendNumber(row, particle.charge);
    case Field::Radius:
        return appendNumber(row, particle.radius);
    case Field::Species:
        return appendNumber(row, particle.species);
    case Field::Id:
        return appendNumber(row, static_cast<double>(particle.id));
    case Field::ProperTime:
        return appendNumber(row, particle.properTime);
    case Field::Brood:
        return appendNumber(row, static_cast<double>(particle.brood));
    case Field::Fixed:
        row += particle.fixed ? '1' : '0';
        return;
    case Field::Tracer:
        row += particle.tracer ? '1' : '0';
        return;
    case Field::Name:
        row += textCell(particle.name);
        return;
    case Field::Group:
        row += textCell(particle.group);
        return;
    case Field::Tint:
        row += textCell(colorText(particle.color));
        return;
    }
}

} // namespace

void writeParticleTable(const std::function<void(const QByteArray&)>& write, const Particles& particles,
                        const VectorColumn& force, const World& world, char separator) {
    QList<TableColumn> columns = tableColumns();
    columns.removeIf([&](const TableColumn& column) { return !isUsed(column, particles); });
    QByteArrayList headings;
    for (const TableColumn& column : std::as_const(columns))
        headings << headingFor(column.name, column.dimension);
    write(headings.join(separator) + '\n');

    QByteArray row;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle particle = particles[i];
        const Vec3 velocity = world.kinematics.velocity(particle.mass, particle.momentum);
        const auto felt =
            force[0].size() == particles.size() ? std::optional(vectorAt(force, i)) : std::nullopt;
        row.resize(0);
        for (const TableColumn& column : std::as_const(columns)) {
            appendCell(row, column, particle, velocity, felt);
            row += separator;
        }
        row.back() = '\n';
        write(row);
    }
}

} // namespace corpuscle

#include "plugins/formats/atoms/xyz_writer.h"

#include "core/base/constants.h"
#include "core/base/units.h"
#include "core/io/text/delimited_text.h"
#include "core/model/scene/scene.h"
#include "plugins/formats/atoms/elements.h"
#include "plugins/formats/atoms/foreign_units.h"

#include <QJsonArray>

namespace corpuscle {
namespace {

/// Other programs take ångström, u and e for granted, whatever the file says.
constexpr double angstromsInMetre = 1e10;
constexpr double femtosecond = 1e-15;
constexpr qsizetype bytesAtOnce = 1 << 16;

void appendNumbers(QByteArray& text, std::span<const double> values) {
    for (const double value : values) {
        text += ' ';
        appendNumber(text, value);
    }
}

/// A word may be neither empty nor hold a space.
QByteArray wordFor(const QString& text) {
    return text.isEmpty() ? "-" : text == "-" ? "%2D" : text.toUtf8().toPercentEncoding();
}

QByteArray latticeOf(const std::array<Vec3, 3>& vectors, const Vec3& origin,
                     const std::array<bool, 3>& periodic) {
    QByteArray lattice, corner, wraps;
    for (const Vec3& vector : vectors)
        appendNumbers(lattice, vector * angstromsInMetre);
    appendNumbers(corner, origin * angstromsInMetre);
    for (const bool flag : periodic)
        wraps += flag ? " T" : " F";
    return " Lattice=\"" + lattice.mid(1) + "\" Origin=\"" + corner.mid(1) + "\" pbc=\"" + wraps.mid(1) + '"';
}

QByteArray boxOf(const World& world, const QJsonObject& cell) {
    if (const QJsonValue vectors = cell["vectors"], periodic = cell["periodic"]; !cell.isEmpty())
        return latticeOf({toVec3(vectors[0]), toVec3(vectors[1]), toVec3(vectors[2])}, toVec3(cell["origin"]),
                         {periodic[0].toBool(), periodic[1].toBool(), periodic[2].toBool()});
    if (world.boundary == Boundary::Open)
        return {};
    const Vec3 size = world.size, period = world.period();
    return latticeOf({unitVector(0) * size[0], unitVector(1) * size[1], unitVector(2) * size[2]}, size * -0.5,
                     {period[0] != 0, period[1] != 0, period[2] != 0}) +
           (!world.hasWalls()                     ? ""
            : world.boundary == Boundary::Reflect ? " boundary=reflect"
                                                  : " boundary=absorb");
}

/// ASE accepts only the elements, and X for anything else. The mass tells a carbon named CA from calcium.
QByteArray symbolOf(const Particle& particle) {
    for (const auto find : {findElement, elementOfAtomName})
        if (const Element* element = find(particle.name);
            element != nullptr && !(particle.name == particle.group && particle.name[0].isDigit()) &&
            std::abs(particle.mass / element->mass - 1) < 0.1)
            return element->symbol == "D" || element->symbol == "T" ? "H" : element->symbol.toLatin1();
    return "X";
}

/// What Properties cannot say about the columns that plugins have added: key:unit:additive:label for each.
QByteArray declarationsOf(const Particles& particles) {
    QByteArrayList words;
    for (const auto& [column, values] : particles.added)
        words << column.key.toUtf8() + ':' + siUnit(column.dimension).toUtf8() +
                     (column.additive ? ":T:" : ":F:") + column.label.toUtf8().toPercentEncoding();
    return words.isEmpty() ? QByteArray() : " added_columns=\"" + words.join(' ') + '"';
}

} // namespace

void writeXyzFrame(const WritableFormat::Write& write, const Particles& particles, const Clock& clock,
                   const World& world, const QJsonObject& cell, const Progress& progress) {
    QByteArray text =
        QByteArray::number(quint64{particles.size()}) +
        "\nProperties=species:S:1:pos:R:3:velo:R:3:momentum:R:3:masses:R:1:charge:R:1:radius:R:1:"
        "id:I:1:pdg:I:1:fixed:L:1:tracer:L:1:name:S:1:group:S:1:momenta:R:3:initial_charges:R:1";
    for (const AddedColumn& column : particles.added)
        text += ':' + column.parameter.key.toUtf8() + ":R:1";
    text += " Time=";
    appendNumber(text, clock.time);
    text += " Step=" + QByteArray::number(qint64{clock.step}) + boxOf(world, cell) +
            declarationsOf(particles) +
            " time_unit=s length_unit=angstrom velocity_unit=angstrom/fs momentum_unit=kg*m/s mass_unit=u "
            "charge_unit=e momenta_unit=ase\n";
    const double aseMomentum = aseMomentumUnit().unit.toSi(1);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle particle = particles[i];
        text += symbolOf(particle);
        appendNumbers(text, particle.position * angstromsInMetre);
        appendNumbers(text, world.kinematics.velocity(particle.mass, particle.momentum) *
                                (angstromsInMetre * femtosecond));
        appendNumbers(text, particle.momentum);
        appendNumbers(text, std::array{particle.mass / si::atomicMass, particle.charge / si::elementaryCharge,
                                       particle.radius * angstromsInMetre, static_cast<double>(particle.id),
                                       static_cast<double>(particle.species)});
        text += particle.fixed ? " T" : " F";
        text += particle.tracer ? " T " : " F ";
        text += wordFor(particle.name) + ' ' + wordFor(particle.group);
        // ASE looks for these two, and OVITO for `velo` and `charge`.
        appendNumbers(text, particle.momentum / aseMomentum);
        appendNumbers(text, std::array{particle.charge / si::elementaryCharge});
        for (const AddedColumn& column : particles.added)
            appendNumbers(text, column.values.read().subspan(i, 1));
        text += '\n';
        if (text.size() >= bytesAtOnce) {
            write(std::exchange(text, {}));
            progress.report(static_cast<double>(i) / static_cast<double>(particles.size()));
        }
    }
    write(text);
}

} // namespace corpuscle

#include "plugins/formats/xyz_writer.h"

#include "core/base/constants.h"
#include "core/base/units.h"
#include "core/io/text/delimited_text.h"
#include "core/model/scene/scene.h"
#include "plugins/formats/elements.h"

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

QByteArray boxOf(const World& world) {
    if (world.boundary == Boundary::Open)
        return {};
    const Vec3 size = world.size * angstromsInMetre;
    QByteArray lattice, origin, wraps;
    appendNumbers(lattice, std::array{size[0], 0.0, 0.0, 0.0, size[1], 0.0, 0.0, 0.0, size[2]});
    appendNumbers(origin, size * -0.5);
    for (const double period : world.period())
        wraps += period != 0 ? " T" : " F";
    return " Lattice=\"" + lattice.mid(1) + "\" Origin=\"" + origin.mid(1) + "\" pbc=\"" + wraps.mid(1) + '"';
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
                   const World& world, const Progress& progress) {
    QByteArray text =
        QByteArray::number(quint64{particles.size()}) +
        "\nProperties=species:S:1:pos:R:3:velo:R:3:momentum:R:3:masses:R:1:charge:R:1:radius:R:1:"
        "id:I:1:pdg:I:1:fixed:L:1:tracer:L:1:name:S:1:group:S:1";
    for (const AddedColumn& column : particles.added)
        text += ':' + column.parameter.key.toUtf8() + ":R:1";
    text += " Time=";
    appendNumber(text, clock.time);
    text += " Step=" + QByteArray::number(qint64{clock.step}) + boxOf(world) + declarationsOf(particles) +
            " time_unit=s length_unit=angstrom velocity_unit=angstrom/fs momentum_unit=kg*m/s mass_unit=u "
            "charge_unit=e\n";
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle particle = particles[i];
        // ASE accepts only the elements, and X for anything else.
        const Element* element = findElement(particle.name);
        const bool isAtom = element != nullptr && std::abs(particle.mass / element->mass - 1) < 0.1;
        text += !isAtom                                            ? "X"
                : element->symbol == "D" || element->symbol == "T" ? "H"
                                                                   : element->symbol.toLatin1();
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

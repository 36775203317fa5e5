#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "core/base/periodic.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

/// In words if it goes straight through a flat world, and otherwise as a unit vector.
QString directionOf(const Vec3& magnetic, const World& world) {
    const Vec3 direction = normalized(magnetic);
    if (length(world.flattened(direction)) < 0.005)
        return direction[2] > 0 ? Text::tr("out of the screen") : Text::tr("into the screen");
    QStringList components;
    for (const double component : direction)
        components << formatNumber(std::round(100 * component) / 100, 3);
    return Text::tr("along (%1)").arg(components.join(QLocale().decimalPoint() == "," ? "; " : ", "));
}

QStringList readingAt(const Vec3& point, const Field::Value& value, const Field::Outline& field,
                      const Viewing& viewing, const World& world) {
    QStringList coordinates;
    for (std::size_t axis = 0; axis < world.dimensions; ++axis)
        coordinates << viewing.format(point[axis], dimension::length);
    QStringList lines{coordinates.join(", ")};
    if (!std::isfinite(value.potential + length(value.vector)))
        return lines << Text::tr("on a source");
    lines << (field.electric ? Text::tr("E = %1") : Text::tr("g = %1"))
                 .arg(viewing.format(length(value.vector), field.vectorDimension()))
          << (field.electric ? Text::tr("V = %1") : Text::tr("Φ = %1"))
                 .arg(viewing.format(value.potential, field.potentialDimension()));
    if (value.magnetic != Vec3{})
        lines << Text::tr("B = %1").arg(viewing.format(length(value.magnetic), dimension::magneticField)) +
                     ' ' + directionOf(value.magnetic, world);
    return lines;
}

class Probes : public Visualization {
public:
    static Description describe() {
        return {.name = "probes",
                .label = Text::tr("Probes and rulers"),
                .help = Text::tr("What the Probe and Ruler tools have put down."),
                .byDefault = true,
                .order = 70};
    }

    Probes(const Values& /*values*/, const World& world) : world_(world) {}

    Traits traits() const override { return {.drawsField = true, .readsProbes = true}; }

    void draw(const Picture& picture, Primitives& out) const override {
        for (qsizetype i = 0; i + 1 < picture.rulers.size(); i += 2) {
            const Vec3 &from = picture.rulers[i], &to = picture.rulers[i + 1];
            out.addLine(from, to, withOpacity(picture.ink, 0.8), 1.5F);
            out.labels.push_back(
                {{(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2},
                 formatQuantity(length(separation(from, to)), dimension::length, picture.units),
                 picture.ink,
                 0,
                 true});
        }
    }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const std::vector<Vec3> points(viewing.probes.begin(), viewing.probes.end());
        const std::vector<Field::Value> values = field.at(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            out.labels.push_back(
                {points[i], readingAt(points[i], values[i], field.outline(), viewing, world_).join('\n'),
                 viewing.ink, 0, true});
            const double full = 28 * viewing.view.metresPerPixel;
            const Vec3 electric = normalized(values[i].vector);
            const Vec3 magnetic = world_.flattened(normalized(values[i].magnetic));
            if (length(electric) > 0)
                out.arrows.push_back({points[i], points[i] + electric * full, viewing.ink, 2});
            if (length(magnetic) > 0.2)
                out.arrows.push_back({points[i], points[i] + magnetic * full,
                                      palette::legible(palette::magnetic, viewing.ink), 2});
        }
    }

private:
    World world_;
};

class HoverProbe : public Visualization {
public:
    static Description describe() {
        return {.name = "hover-probe",
                .label = Text::tr("Hover probe"),
                .help = Text::tr("The field under the pointer, and the nearest particle."),
                .order = 80,
                .shortcut = "I"};
    }

    HoverProbe(const Values& /*values*/, const World& world) : world_(world) {}

    Traits traits() const override { return {.drawsField = true, .followsPointer = true}; }

    void drawField(const Viewing& viewing, const Particles& particles, Field& field,
                   Primitives& out) const override {
        if (!viewing.pointer)
            return;
        const Vec3 point = *viewing.pointer;
        QStringList lines = readingAt(point, field.at({&point, 1})[0], field.outline(), viewing, world_);
        const auto distanceTo = [&](std::size_t i) {
            return length(separation(vectorAt(particles.position, i), point, world_.period()));
        };
        std::size_t nearest = 0;
        for (std::size_t i = 1; i < particles.size(); ++i)
            nearest = distanceTo(i) < distanceTo(nearest) ? i : nearest;
        if (particles.size() > 0)
            lines << Text::tr("%1 to %2")
                         .arg(viewing.format(distanceTo(nearest), dimension::length),
                              describeParticle(particles, nearest));
        out.labels.push_back({point, lines.join('\n'), viewing.ink, 0, true});
    }

private:
    World world_;
};

const Offer<Probes> offerProbes;
const Offer<HoverProbe> offerHoverProbe;

} // namespace
} // namespace corpuscle

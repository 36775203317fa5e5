#include "core/io/import/archive.h"

#include "core/base/constants.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/particle_fields.h"

#include <QFile>

namespace corpuscle {
namespace {

/// A typical track takes so many steps to cross the view.
constexpr double stepsAcross = 400;
/// More tracks than this are drawn thin.
constexpr std::size_t crowd = 50;
/// A frame that reaches no further than this is made of atoms, and gets their time step.
constexpr double molecularReach = 1e-6;

QJsonObject templateNamed(const QString& name) {
    QFile file(":/presets/" + name + ".json");
    file.open(QIODevice::ReadOnly);
    return parseJsonObject(file.readAll());
}

/// The template of events has a key "fitting" of its own, with the paths of the settings that are changed
/// here.
QStringList pathInEventTemplate(const QString& setting) {
    return templateNamed("imported-event").value("fitting")[setting].toString().split('.');
}

double median(std::vector<double> values, double otherwise) {
    if (values.empty())
        return otherwise;
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The view is as wide as a typical track's radius of curvature, r = p⊥ / (qB), so that its bend shows.
QJsonObject eventSettings(const Particles& particles) {
    const Kinematics kinematics{1 / si::lightSpeed};
    const double field = usualEventField();
    std::vector<double> radii, speeds;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 momentum = vectorAt(particles.momentum, i);
        if (const double across = std::hypot(momentum[0], momentum[1]);
            across > 0 && particles.charge[i] != 0) {
            radii.push_back(across / std::abs(particles.charge[i] * field));
            speeds.push_back(across / kinematics.inertia(particles.mass[i], momentum));
        }
    }
    const double radius = median(radii, 1);
    // Most of a forward track's speed is along the beam; following it for ever would show nothing new.
    const double speed = std::max(median(speeds, si::lightSpeed), 1e-3 * si::lightSpeed);
    QJsonObject settings = templateNamed("imported-event");
    settings.remove("fitting");
    Override{{"view", "camera", "height"}, 2.2 * radius}.applyTo(settings);
    Override{{"integrator", "dt"}, QString::number(radius / speed / stepsAcross, 'g', 2).toDouble()}.applyTo(
        settings);
    if (particles.size() > crowd)
        Override{pathInEventTemplate("track_width"), 1}.applyTo(settings);
    return settings;
}

QJsonObject frameSettings(const ArchiveEntry& frame) {
    const bool molecular = std::ranges::all_of(frame.particles.position, [](const Column<double>& axis) {
        return std::ranges::all_of(axis.read(), [](double x) { return std::abs(x) < molecularReach; });
    });
    QJsonObject settings = frame.description;
    const QJsonObject usual = molecular ? templateNamed("imported-atoms") : QJsonObject();
    for (const QString& key : usual.keys())
        if (!settings.contains(key))
            settings[key] = usual[key];
    return settings;
}

Particles withMomenta(const ArchiveEntry& entry, const World& world) {
    Particles particles = entry.particles;
    for (std::size_t i = 0; entry.byVelocity && i < particles.size(); ++i) {
        Particle particle{.mass = particles.mass[i]};
        within([&] { return describeParticle(particles, i); },
               [&] { setVelocity(particle, vectorAt(particles.momentum, i), world.kinematics); });
        setVectorAt(edit(particles.momentum), i, particle.momentum);
    }
    return particles;
}

Particles particlesOf(const ArchiveEntry& frame, const World& world) {
    Particles particles = withMomenta(frame, world);
    for (std::size_t axis = 0; axis < 3 && world.boundary != Boundary::Open; ++axis)
        if (frame.boxCentre[axis] != 0)
            for (double& coordinate : particles.position[axis].edit())
                coordinate -= frame.boxCentre[axis];
    return particles;
}

} // namespace

std::size_t resolveIndex(std::int64_t index, std::size_t size) {
    const auto count = static_cast<std::int64_t>(size);
    if (count == 0)
        throw InputError(Text::tr("it holds no event or frame"));
    if (index >= count || index < -count)
        throw InputError(Text::tr("there is no event or frame %1: the file holds %2, counted from 0")
                             .arg(index)
                             .arg(count));
    return static_cast<std::size_t>(index < 0 ? index + count : index);
}

Scene sceneOf(const Archive& archive, std::size_t index, Reading& reading) {
    const bool isEvent = archive.kind() == Archive::Kind::Events;
    return within((isEvent ? Text::tr("event %1") : Text::tr("frame %1")).arg(index), [&] {
        const ArchiveEntry entry = archive.read(index);
        reading.remarks += entry.remarks;
        if (isEvent)
            return eventScene(entry.particles, reading);
        return sceneFromJson(
            frameSettings(entry),
            {.present = [&](const World& world,
                            const Particles& /*blank*/) { return particlesOf(entry, world); },
             .files = entry.files,
             .paths = &reading.paths},
            reading.overrides, reading.registry);
    });
}

Scene eventScene(const Particles& particles, Reading& reading) {
    return sceneFromJson(
        eventSettings(particles),
        {.present = [&](const World& /*world*/, const Particles& /*blank*/) { return particles; },
         .paths = &reading.paths},
        reading.overrides, reading.registry);
}

Override withEventField(double field) {
    return {pathInEventTemplate("field"), toJson({0, 0, field})};
}

double usualEventField() {
    QJsonValue value = templateNamed("imported-event");
    for (const QString& step : pathInEventTemplate("field"))
        value = value.isArray() ? value[step.toInt()] : value[step];
    return toVec3(value)[2];
}

double crossingTime(const Settings& settings) {
    return stepsAcross * stepOf(settings);
}

} // namespace corpuscle

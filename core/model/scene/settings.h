#pragma once

#include "core/base/display_units.h"
#include "core/model/parameters/parameter.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// One use of a plugin in a scene. If the plugin is missing, the values stay as the file gave them.
struct Component {
    QString type;
    Values values;

    /// As its plugin declares them, once the registry has seen it.
    Parameters declared;

    /// For a force or a process.
    bool enabled() const { return values["enabled"].toBool(true); }
    /// The group of particles that a force is limited to; empty for all.
    QString group() const { return values["group"].toString(); }
    bool operator==(const Component& other) const { return type == other.type && values == other.values; }
};

/// The forces or processes that are switched on.
QList<Component> enabledAmong(QList<Component> components);

const Parameters& aboutParameters();
const Parameters& generalParameters();
const Parameters& worldParameters();
const Parameters& constantParameters();
const Parameters& softeningParameters();
const Parameters& viewParameters();
const Parameters& cameraParameters();
const Parameters& placementParameters();
/// Ranges are in the SI unit of whatever quantity is chosen.
const Parameters& chartParameters();

/// All the settings that decide what a run computes. The engine sees no others.
struct Physics {
    Values general = readValues(generalParameters());
    Values world = readValues(worldParameters());
    Values constants = readValues(constantParameters());
    Values softening = readValues(softeningParameters());
    Catalogue catalogue;
    Component integrator;
    Component solver;
    QList<Component> forces;
    QList<Component> processes;
    QList<Values> observables;
    /// The content of each file that a parameter names.
    QMap<QString, QByteArray> files;

    bool operator==(const Physics&) const = default;
};

/// How a scene is described and shown. None of it changes a result.
struct ViewSettings {
    Values about = readValues(aboutParameters());

    Values view = readValues(viewParameters());
    Values camera = readValues(cameraParameters());
    Values charts = readValues(chartParameters());
    QList<Vec3> probes;
    /// Two ends for each.
    QList<Vec3> rulers;
    /// Species that the view leaves out.
    QList<SpeciesCode> hidden;
    /// The particle that the place tool makes.
    Values placement = readValues(placementParameters());
    QList<Component> layers;

    bool operator==(const ViewSettings&) const = default;
};

/// Everything about a scene but its particles and its past.
struct Settings : Physics, ViewSettings {
    bool operator==(const Settings&) const = default;
};

/// The names that its `file` parameters hold. None if a plugin is missing, since it may name any.
std::optional<QStringList> fileNamesIn(const Physics& physics);

World worldOf(const Physics& physics);
std::size_t beamAxisOf(const Settings& settings);
UnitSystem unitsOf(const Settings& settings);

/// How far the clock moves in one step: `dt` or, where that is 0, what was found to suit the scene.
double stepOf(const Physics& physics);
/// Whether the step is the one that was found.
bool stepFollowsScene(const Physics& physics);

constexpr double framesPerSecond = 60;

/// How much of the scene's time a second of play covers at normal speed.
double paceOf(const Settings& settings);

} // namespace corpuscle

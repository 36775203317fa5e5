#pragma once

#include "core/model/display_units.h"
#include "core/model/parameter.h"
#include "core/model/world.h"

namespace corpuscle {

/// One use of a plugin in a scene. If the plugin is missing, the values stay as the file gave them.
struct Component {
    QString type;
    Values values;

    /// For a force or a process.
    bool enabled() const { return values["enabled"].toBool(true); }
    bool operator==(const Component&) const = default;
};

/// The forces or processes that are switched on.
QList<Component> enabledAmong(QList<Component> components);

const Parameters& generalParameters();
const Parameters& worldParameters();
const Parameters& constantParameters();
const Parameters& softeningParameters();
const Parameters& viewParameters();
const Parameters& cameraParameters();
const Parameters& placementParameters();
/// Ranges are in the SI unit of whatever quantity is chosen.
const Parameters& chartParameters();

/// Everything about a scene but its particles and its past.
struct Settings {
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

    bool operator==(const Settings&) const = default;
};

World worldOf(const Settings& settings);
std::size_t beamAxisOf(const Settings& settings);
UnitSystem unitsOf(const Settings& settings);

constexpr double framesPerSecond = 60;

/// How much of the scene's time a second of play covers at normal speed.
double paceOf(const Settings& settings);

} // namespace corpuscle

#pragma once

#include "core/api/part.h"
#include "core/api/view/primitives.h"
#include "core/model/events/event_kind.h"
#include "core/model/parameters/parameter.h"
#include "core/model/scene/world.h"

#include <QtPlugin>

#include <functional>
#include <memory>

namespace corpuscle {

class Context;
class InputFile;

/// The scene that something is being added to.
struct Surroundings {
    World world;
    /// The middle and the height of the view.
    Vec3 centre{};
    double size = 1;
    /// How much of the scene's time a second of play covers.
    double pace = 1;
    /// The particle that the place tool would make, moving along x.
    Particle typical;
};

/// What a sketch is drawn on.
struct Canvas {
    World world;
    /// The colour of the view's text.
    Color ink = 0;
    double metresPerPixel = 1;
};

/// How a plugin presents one of the things that it offers.
struct Description {
    /// What scene files call it.
    QString name;
    QString label;
    QString help;
    Parameters parameters;
    /// The integrator or solver of a new scene, or a layer that is shown at first.
    bool byDefault = false;
    /// Lists are sorted by this, then by name. Layers are drawn, and formats are tried, in the same order.
    int order = 100;
    /// The key that switches a layer, a force or a process on and off.
    QString shortcut;
    /// Draws the apparatus of a force or a process, such as plates.
    std::function<void(const Values&, const Canvas&, Primitives&)> sketch;
    /// The solid parts of that apparatus. The window draws them, and a click on one selects it. May throw
    /// InputError.
    std::function<std::vector<Solid>(const Values&, const World&)> solids;
    /// For a force: the processes that come with it, such as the surface of an electrode. May throw
    /// InputError.
    std::function<std::vector<std::unique_ptr<Part>>(const Values&, const Context&)> processes;
    /// Changes the defaults of a force or a process to suit the scene that the window adds it to.
    std::function<void(Values&, const Surroundings&)> adaptDefaults;
    /// For a solver: a line for each device that it can compute on, or on why there is none. It may be slow.
    std::function<QStringList()> devices;
    /// The numbers that a force or a process keeps for each particle. They start at 0.
    Parameters columns;
    /// The kinds of event that a process adds. eventTypeNamed() gives their types.
    QList<EventKind> events;
    /// What the ledger books a force or a process under, if not under its name and label.
    Naming cause;
    /// For a format: how the names of its files end, in small letters and without the dot.
    QStringList fileExtensions;
    /// For a format: whether a file is its own, whatever the name. Every file is shown to it, so it must be
    /// quick.
    std::function<bool(const InputFile&)> recognises;
    /// For a format: the content of a small file with its first extension, which `check-plugin` reads. For a
    /// plugin with `file` parameters: what it gives those.
    QByteArray sample;
};

struct Extension : Description {
    Family family = Family::Force;
    /// Receives values that are complete and checked. May throw InputError.
    std::function<std::unique_ptr<Part>(const Values&, const Context&)> create;
};

/// The root object of a plugin library. `corpuscle_add_plugin()` supplies it.
class Plugin {
public:
    Plugin() = default;
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    virtual QList<Extension> extensions() const = 0;
};

} // namespace corpuscle

/// The number rises with any change that a plugin would have to be rebuilt for.
#define CORPUSCLE_PLUGIN_IID "org.corpuscle.Plugin/5"
Q_DECLARE_INTERFACE(corpuscle::Plugin, CORPUSCLE_PLUGIN_IID)

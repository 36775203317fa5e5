#pragma once

#include "core/api/part.h"
#include "core/api/primitives.h"
#include "core/model/parameter.h"
#include "core/model/world.h"

#include <QtPlugin>

#include <functional>
#include <memory>

namespace corpuscle {

/// How a plugin presents one of the things that it offers.
struct Description {
    /// What scene files call it.
    QString name;
    QString label;
    QString help;
    Parameters parameters;
    /// The integrator or solver of a new scene, or a layer that is shown at first.
    bool byDefault = false;
    /// Lists are sorted by this, then by name. Layers are drawn in the same order.
    int order = 100;
    /// The key that shows and hides a layer.
    QString shortcut;
    /// Draws the apparatus of a force, such as its plates. The colour is that of the view's text.
    std::function<void(const Values&, const World&, Color, Primitives&)> sketch;
};

struct Extension : Description {
    Family family = Family::Force;
    /// Receives values that are complete and checked. May throw InputError.
    std::function<std::unique_ptr<Part>(const Values&, const World&)> create;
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
#define CORPUSCLE_PLUGIN_IID "org.corpuscle.Plugin/1"
Q_DECLARE_INTERFACE(corpuscle::Plugin, CORPUSCLE_PLUGIN_IID)

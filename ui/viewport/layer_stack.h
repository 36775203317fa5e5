#pragma once

#include "core/api/registry.h"
#include "core/api/visualization.h"

namespace corpuscle {

/// The visualizations that a scene shows. One that fails is reported once and left out.
class LayerStack {
public:
    LayerStack(const Registry& registry, std::function<void(const QString&)> report);

    /// Makes anew the layers whose settings have changed.
    void update(const Settings& settings);
    void draw(const Picture& picture, Primitives& out);

private:
    struct Layer {
        Component component;
        std::unique_ptr<Visualization> visualization;
    };

    const Registry& registry_;
    std::function<void(const QString&)> report_;
    Settings builtFor_;
    std::vector<Layer> layers_;
};

/// A layer's entry in a scene, or its defaults if its plugin was loaded after the scene.
Component layerIn(const Settings& settings, const Extension& extension);

/// The values of a layer's entry, which is added if need be.
Values& layerValues(Settings& settings, const Extension& extension);

} // namespace corpuscle

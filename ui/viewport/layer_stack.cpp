#include "ui/viewport/layer_stack.h"

#include "core/api/guard.h"
#include "core/model/scene_edit.h"

namespace corpuscle {

Component layerIn(const Settings& settings, const Extension& extension) {
    const auto found = std::ranges::find(settings.layers, extension.name, &Component::type);
    return found != settings.layers.end() ? *found
                                          : Component{extension.name, readValues(extension.parameters)};
}

Values& layerValues(Settings& settings, const Extension& extension) {
    if (std::ranges::count(settings.layers, extension.name, &Component::type) == 0)
        settings.layers << layerIn(settings, extension);
    return std::ranges::find(settings.layers, extension.name, &Component::type)->values;
}

LayerStack::LayerStack(const Registry& registry, std::function<void(const QString&)> report)
    : registry_(registry), report_(std::move(report)) {}

void LayerStack::update(const Settings& settings) {
    std::vector<Layer> former = std::exchange(layers_, {});
    if (!samePhysics(settings, builtFor_))
        former.clear();
    builtFor_ = settings;
    for (const Extension* extension : registry_.extensions(Family::Visualization)) {
        const Component component = layerIn(settings, *extension);
        if (!component.values.flag("visible"))
            continue;
        if (const auto same = std::ranges::find(former, component, &Layer::component); same != former.end()) {
            layers_.push_back(std::move(*same));
            continue;
        }
        Layer& layer = layers_.emplace_back(Layer{component});
        try {
            layer.visualization = registry_.create<Visualization>(component, worldOf(settings));
        } catch (const Error& error) {
            report_(messageOf(error));
        }
    }
}

void LayerStack::draw(const Picture& picture, Primitives& out) {
    for (Layer& layer : layers_)
        try {
            if (layer.visualization)
                guarded(layer.component.type, [&] { layer.visualization->draw(picture, out); });
        } catch (const Error& error) {
            layer.visualization.reset();
            report_(messageOf(error));
        }
}

} // namespace corpuscle

#include "ui/viewport/layer_stack.h"

#include "core/api/guard.h"
#include "core/base/stopwatch.h"
#include "core/engine/forces/field_sampler.h"
#include "core/model/scene/scene_edit.h"

#include <QElapsedTimer>

#include <atomic>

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

namespace {

/// Notes what a layer asks of the field.
class WatchedField : public Field {
public:
    explicit WatchedField(Field& field) : field_(field) {}

    const Outline& outline() const override { return asked().outline(); }
    std::vector<Value> at(std::span<const Vec3> points) override { return asked().at(points); }
    std::vector<Value> roughlyAt(std::span<const Vec3> points) override { return asked().roughlyAt(points); }
    Apparatus apparatus() override { return asked().apparatus(); }
    std::vector<ChargedFacet> surfaceCharge() override {
        std::vector<ChargedFacet> facets = field_.surfaceCharge();
        noSurfaces_ = facets.empty();
        return facets;
    }

    /// Whether it asked only for surfaces, and there are none. Only other settings can change that.
    bool askedInVain() const { return noSurfaces_ && !askedMore_; }

private:
    Field& asked() const {
        askedMore_ = true;
        return field_;
    }

    Field& field_;
    bool noSurfaces_ = false;
    mutable bool askedMore_ = false;
};

} // namespace

struct LayerStack::Layer {
    Component component;
    std::unique_ptr<Visualization> visualization;
    Visualization::Traits traits;
    bool broken = false;
    Primitives fieldPicture;
    /// What that picture shows. Only the field's thread uses this.
    std::optional<std::pair<Field::Outline, Viewing>> drawnFor;
    /// It has nothing to show in this scene, so no field is set up for it.
    std::atomic<bool> idle = false;

    bool showsField(const Viewing& viewing) const {
        return traits.drawsField && !(traits.readsProbes && viewing.probes.isEmpty());
    }
};

void LayerStack::clear() {
    fields_.cancel();
    layers_.clear();
}

void LayerStack::update(const Settings& settings) {
    const Layers former = std::exchange(layers_, {});
    const bool sameWorld = samePhysics(settings, builtFor_);
    builtFor_ = settings;
    requested_.reset();
    for (const Extension* extension : registry_.extensions(Family::Visualization)) {
        const Component component = layerIn(settings, *extension);
        if (!component.values["visible"].toBool())
            continue;
        const auto old = std::ranges::find(former, component.type,
                                           [](const auto& layer) { return layer->component.type; });
        if (old != former.end() && sameWorld && (*old)->component == component) {
            layers_.push_back(*old);
            continue;
        }
        Layer& layer = *layers_.emplace_back(std::make_shared<Layer>());
        layer.component = component;
        // The old picture stands in until the new one comes, so that a slider does not make it flicker.
        if (old != former.end())
            layer.fieldPicture = (*old)->fieldPicture;
        try {
            layer.visualization = registry_.create<Visualization>(component, worldOf(settings));
            layer.traits = guarded(component.type, [&] { return layer.visualization->traits(); });
        } catch (const Error& error) {
            layer.broken = true;
            Q_EMIT failed(messageOf(error));
        }
    }
}

bool LayerStack::followsPointer() const {
    return std::ranges::any_of(layers_, [](const auto& layer) { return layer->traits.followsPointer; });
}

LatestJob::Job LayerStack::fieldJob(const State& state, const Viewing& viewing) {
    Layers wanted = layers_;
    std::erase_if(wanted, [&](const auto& layer) {
        return layer->broken || layer->idle || !layer->showsField(viewing);
    });
    if (wanted.empty())
        return {};
    return [this, wanted, state, viewing,
            settings = builtFor_](const std::stop_token& stop) -> std::function<void()> {
        QElapsedTimer timer;
        timer.start();
        std::vector<std::pair<std::shared_ptr<Layer>, Primitives>> pictures;
        std::shared_ptr<Layer> culprit;
        QString problem;
        try {
            FieldSampler field(settings, state, registry_, stop);
            for (const auto& layer : wanted) {
                std::pair shown(field.outline(), viewing);
                shown.second.pointer.reset();
                const bool current = !layer->traits.followsPointer && !layer->traits.readsProbes &&
                                     !field.changesWithTime() && layer->drawnFor == shown;
                if (current)
                    continue;
                culprit = layer;
                Primitives& picture = pictures.emplace_back(layer, Primitives()).second;
                WatchedField watched(field);
                guarded(layer->component.type,
                        [&] { layer->visualization->drawField(viewing, state.particles, watched, picture); });
                layer->idle = watched.askedInVain();
                layer->drawnFor = std::move(shown);
            }
            culprit.reset();
        } catch (const std::exception& error) {
            // Without a culprit it is the scene that is at fault, which the run reports.
            problem = messageOf(error);
            for (const auto& layer : culprit ? Layers() : wanted)
                pictures.emplace_back(layer, Primitives());
        }
        return [this, pictures = std::move(pictures), culprit, problem, seconds = secondsOn(timer)] {
            fieldSeconds_ = seconds;
            for (const auto& [drawn, picture] : pictures)
                for (const auto& layer : layers_)
                    if (layer->component.type == drawn->component.type)
                        layer->fieldPicture = picture;
            if (culprit && !std::exchange(culprit->broken, true))
                Q_EMIT failed(problem);
            if (!pictures.empty())
                Q_EMIT fieldsDrawn();
        };
    };
}

void LayerStack::requestFields(const State& state, const Viewing& viewing) {
    if (std::tuple now(state.particles, state.clock.time, viewing); std::exchange(requested_, now) != now)
        if (const LatestJob::Job job = fieldJob(state, viewing))
            fields_.submit(job);
}

void LayerStack::draw(const Picture& picture, Primitives& out) {
    for (const auto& layer : layers_)
        try {
            if (layer->broken)
                continue;
            guarded(layer->component.type, [&] { layer->visualization->draw(picture, out); });
            if (layer->showsField(picture))
                out.append(layer->fieldPicture);
        } catch (const Error& error) {
            layer->broken = true;
            Q_EMIT failed(messageOf(error));
        }
}

} // namespace corpuscle

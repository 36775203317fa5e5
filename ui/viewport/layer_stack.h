#pragma once

#include "core/api/registry.h"
#include "core/api/view/visualization.h"
#include "core/model/scene/scene.h"
#include "ui/common/latest_job.h"

namespace corpuscle {

/// The visualizations that a scene shows. One that fails is reported once and left out.
class LayerStack : public QObject {
    Q_OBJECT

public:
    explicit LayerStack(const Registry& registry) : registry_(registry) {}

    /// Makes anew the layers whose settings have changed.
    void update(const Settings& settings);
    /// Forgets the field pictures of another scene.
    void clear();

    /// Has the field pictures redrawn on another thread, if anything that they show has changed.
    void requestFields(const State& state, const Viewing& viewing);
    /// The work of redrawing them, for a caller who waits for it. Empty if no layer shows a field.
    LatestJob::Job fieldJob(const State& state, const Viewing& viewing);
    void draw(const Picture& picture, Primitives& out);

    bool busy() const { return fields_.busy(); }
    bool followsPointer() const;
    double fieldSeconds() const { return fieldSeconds_; }

Q_SIGNALS:
    void fieldsDrawn();
    void failed(const QString& reason);

private:
    struct Layer;
    using Layers = std::vector<std::shared_ptr<Layer>>;

    const Registry& registry_;
    Settings builtFor_;
    Layers layers_;
    std::optional<std::tuple<Particles, double, Viewing>> requested_;
    double fieldSeconds_ = 0;
    LatestJob fields_;
};

/// A layer's entry in a scene, or its defaults if its plugin was loaded after the scene.
Component layerIn(const Settings& settings, const Extension& extension);

/// The values of a layer's entry, which is added if need be.
Values& layerValues(Settings& settings, const Extension& extension);

} // namespace corpuscle

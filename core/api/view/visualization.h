#pragma once

#include "core/api/part.h"
#include "core/api/view/field.h"
#include "core/api/view/primitives.h"
#include "core/base/display_units.h"
#include "core/model/events/event_history.h"
#include "core/model/scene/series.h"
#include "core/model/species/species.h"

namespace corpuscle {

/// Where a particle appeared or ended.
struct Vertex {
    ParticleId id = noParticle;
    bool birth = true;
    double time = 0;
    Vec3 position{};
    SpeciesCode species = 0;
    double charge = 0;
    Color color = 0;
};

/// Some of the particles at an earlier moment.
struct Footprint {
    double time = 0;
    /// Who they were, without positions and momenta. Prints share this until particles come, go or change.
    std::shared_ptr<const Particles> who;
    VectorColumn position;
    VectorColumn momentum;
    /// Since the print before.
    QList<Vertex> vertices;
};

/// What the camera sees, measured at its target.
struct ViewFrame {
    Vec3 target{};
    double width = 1;
    double height = 1;
    double metresPerPixel = 1;
    /// A round length of some tens of pixels, which the grid, the scale bar and snapping share.
    double gridSpacing = 1;

    bool operator==(const ViewFrame&) const = default;
};

/// How the scene is being looked at.
struct Viewing {
    ViewFrame view;
    UnitSystem units = UnitSystem::Si;
    /// White or black: what stands out most from the background.
    Color ink = 0xffffffff;
    QList<Vec3> probes;
    /// Two ends for each.
    QList<Vec3> rulers;
    /// Where the mouse points on the working plane.
    std::optional<Vec3> pointer;

    QString format(double value, Dimension dimension) const {
        return formatQuantity(value, dimension, units, 3);
    }
    bool operator==(const Viewing&) const = default;
};

struct Timings {
    double framesPerSecond = 0;
    /// Of play; infinite when flat out.
    double speed = 1;
    /// Seconds in the last frame.
    double physics = 0, field = 0, drawing = 0;
};

/// All that a visualization may look at.
struct Picture : Viewing {
    Particles particles;
    double time = 0;
    /// The force on each particle; empty while it is not yet known.
    ConstVectors force;
    /// Sorted.
    std::span<const ParticleId> selection;
    /// Oldest first: this run, and one that was kept to compare with.
    std::span<const Footprint> past, kept;
    /// How much of the scene's time a second of play covers at normal speed.
    double pace = 1;
    Sample totals;
    Timings timings;
    EventHistory events;
    /// Species that the user has filtered out.
    QList<SpeciesCode> hidden;

    bool shows(SpeciesCode species) const { return !hidden.contains(species); }
};

/// It builds no widget and makes no OpenGL call.
class Visualization : public Part {
public:
    static constexpr Family family = Family::Visualization;

    struct Traits {
        bool drawsField = false;
        /// Its drawField() looks at the pointer and the particles, not only at the field and the view.
        bool followsPointer = false;
        /// Its drawField() shows nothing but the probes, so it is spared while there are none.
        bool readsProbes = false;
    };

    virtual Traits traits() const { return {}; }

    /// On the window's thread, once a frame.
    virtual void draw(const Picture& /*picture*/, Primitives& /*out*/) const {}

    /// On another thread, and only when the field or the view has changed. Its result is shown until the
    /// next.
    virtual void drawField(const Viewing& /*viewing*/, const Particles& /*particles*/, Field& /*field*/,
                           Primitives& /*out*/) const {}
};

} // namespace corpuscle

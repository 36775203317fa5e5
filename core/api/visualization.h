#pragma once

#include "core/api/part.h"
#include "core/api/primitives.h"
#include "core/model/display_units.h"
#include "core/model/particles.h"

namespace corpuscle {

/// Where the particles were at an earlier moment.
struct Footprint {
    double time = 0;
    Column<ParticleId> id;
    VectorColumn position;
};

/// What the camera sees, measured at its target.
struct ViewFrame {
    Vec3 target{};
    double width = 1;
    double height = 1;
    double metresPerPixel = 1;
    /// A round length of some tens of pixels, which the grid, the scale bar and snapping share.
    double gridSpacing = 1;
};

/// All that a visualization may look at.
struct Picture {
    const Particles& particles;
    double time = 0;
    /// The force on each particle; empty while it is not yet known.
    ConstVectors force;
    /// Sorted.
    std::span<const ParticleId> selection;
    /// Oldest first.
    std::span<const Footprint> past;
    /// How much of the scene's time a second of play covers at normal speed.
    double pace = 1;
    ViewFrame view;
    UnitSystem units = UnitSystem::Si;
    /// White or black: what stands out most from the background.
    Color ink = 0xffffffff;
};

/// Runs on the window's thread, once a frame. It builds no widget and makes no OpenGL call.
class Visualization : public Part {
public:
    static constexpr Family family = Family::Visualization;

    virtual void draw(const Picture& picture, Primitives& out) = 0;
};

} // namespace corpuscle

#pragma once

#include "core/model/particles.h"

// What a visualization may ask the viewport to draw. Positions are in metres, widths in pixels.

namespace corpuscle {

struct Sprite {
    enum class Mark : std::uint8_t { None, Plus, Minus };

    static Mark markOf(double charge) {
        if (charge == 0)
            return Mark::None;
        return charge > 0 ? Mark::Plus : Mark::Minus;
    }

    Vec3 position{};
    double radius = 0;
    /// It is never drawn with a smaller radius.
    float leastPixels = 1;
    Color color = 0;
    Color rim = 0;
    Mark mark = Mark::None;
    /// The particle that a click on it selects.
    ParticleId particle = noParticle;
};

struct LinePoint {
    Vec3 position{};
    Color color = 0;
    /// The width of the line from the point before; 0 begins a new line.
    float width = 0;
};

/// Its head keeps its size on screen.
struct Arrow {
    Vec3 from{};
    Vec3 to{};
    Color color = 0;
    float width = 2;
};

struct Label {
    Vec3 position{};
    QString text;
    Color color = 0;
    /// It stays clear of a sprite of this radius.
    double clearance = 0;
};

struct Primitives {
    std::vector<Sprite> sprites;
    std::vector<LinePoint> lines;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;

    /// Keeps the memory for the next frame.
    void clear() {
        sprites.clear();
        lines.clear();
        arrows.clear();
        labels.clear();
    }

    void addLine(const Vec3& from, const Vec3& to, Color color, float width) {
        lines.push_back({from, color, 0});
        lines.push_back({to, color, width});
    }
};

} // namespace corpuscle

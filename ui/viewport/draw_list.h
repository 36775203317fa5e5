#pragma once

#include "ui/viewport/swarm_image.h"

#include <QRectF>

namespace corpuscle {

/// What OpenGL compares, from −1 to 1, for a Projection's depth. It is linear across the screen.
inline float clipDepthOf(double depth) {
    return static_cast<float>(1 - 2 * nearestDepth / std::max(depth, nearestDepth));
}

struct SpriteVertex {
    float x = 0, y = 0, radius = 0;
    /// From clipDepthOf().
    float depth = -1;
    /// Which corner of its square this is, or 0, 0 for a point.
    std::int8_t cornerX = 0, cornerY = 0;
    std::int8_t mark = 0;
    Color color = 0;
    Color rim = 0;
};

struct LineVertex {
    float x = 0, y = 0;
    /// The distance from the line's middle, and half its width.
    float across = 0, halfWidth = 0;
    Color color = 0;
    float depth = -1;
};

/// Primitives in the widget's coordinates, ready for the shaders and for picking.
class DrawList {
public:
    struct ScreenLabel {
        QPointF point;
        QString text;
        Color color = 0;
        /// How far to the right of its point it begins; negative to centre it.
        double aside = 0;
        bool boxed = false;
    };

    /// How many of each kind belong to the scene. The rest are a tool's, which no solid hides.
    struct InScene {
        std::size_t sprites = SIZE_MAX, lines = SIZE_MAX, arrows = SIZE_MAX;
    };

    void build(const Primitives& primitives, const Camera& camera, const InScene& inScene);

    /// The particle drawn on top at `point`, or else the nearest within a few pixels.
    ParticleId pick(QPointF point) const;
    std::vector<ParticleId> particlesIn(const QRectF& box) const;

    SwarmImage swarm;
    /// One triangle strip.
    std::vector<LineVertex> lines;
    /// Small sprites in a crowd, which software OpenGL draws fastest as points.
    std::vector<SpriteVertex> points;
    /// The other sprites, as triangles, the farthest first.
    std::vector<SpriteVertex> squares;
    std::vector<SpriteVertex> glows;
    std::vector<ScreenLabel> labels;

private:
    struct Disc {
        SpriteVertex vertex;
        float depth = 1;
        ParticleId particle = noParticle;
    };

    struct Corner {
        QPointF point;
        Color color = 0;
        float width = 0;
        double depth = 0;
    };

    std::optional<Disc> discOf(const Sprite& sprite, const Camera& camera) const;
    void addSprites(const Primitives& primitives, const Camera& camera, std::size_t inScene);
    void addLines(const std::vector<LinePoint>& path, const Camera& camera, std::size_t inScene);
    void addArrow(const Arrow& arrow, const Camera& camera, bool inScene);
    /// Turns the corners gathered so far into a ribbon.
    void endLine();

    QRectF bounds_;
    std::vector<Disc> discs_;
    std::vector<Corner> corners_;
};

} // namespace corpuscle

#pragma once

#include "core/base/kinematics.h"
#include "core/model/geometry/cuboid.h"
#include "core/model/geometry/round_shapes.h"
#include "core/model/particles/particles.h"
#include "core/model/species/species.h"

#include <functional>
#include <numbers>
#include <optional>

// What a visualization may ask the viewport to draw. Positions are in metres, widths in pixels.

namespace corpuscle {

struct Sprite {
    enum class Mark : std::uint8_t { None, Plus, Minus };

    /// Orange and blue stay apart in every common kind of colour blindness.
    static Color colorOf(double charge) {
        if (charge == 0)
            return 0xffb4bccb;
        return charge > 0 ? 0xffff8547 : 0xff4aaeff;
    }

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

/// A particle's own colour, or else that of its species, or else that of its charge.
inline Color colorOf(Color own, const Species* species, double charge) {
    if (own != 0)
        return own;
    return species != nullptr && species->color != 0 ? species->color : Sprite::colorOf(charge);
}

/// Too many particles for a sprite each. Those that look small become one image of their density.
struct Swarm {
    /// With more than this in view.
    static constexpr std::size_t mostSprites = 20'000;

    Particles particles;
    /// Of their radii.
    double scale = 1;
    /// For each row; 0 hides it.
    std::vector<Color> colors;
    /// Which way the densest places lean: white or black.
    Color ink = 0;
    /// For those that are drawn singly after all. It is called only during the frame.
    std::function<Sprite(std::size_t row)> spriteOf;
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
    /// It stays clear of a sprite of this radius. If negative, it is centred on its point.
    double clearance = 0;
    /// On a panel of its own, and shown even if it covers others. It may have several lines.
    bool boxed = false;
};

/// A triangle of a surface, which is lit and hides what lies behind it.
struct Facet {
    Triangle corners;
    Color color = 0;
};

/// A piece of apparatus that the window draws, picks and frames.
struct Solid {
    std::shared_ptr<const Shape> shape;
    Color color = 0;
};

/// Colours spread smoothly over a parallelogram, behind everything else.
struct Image {
    Vec3 corner{}, across{}, up{};
    int columns = 0;
    /// Row by row from the corner.
    std::vector<Color> pixels;
};

/// Stays in a corner of the view: a read-out, or the meaning of a colour or an arrow.
struct Key {
    QString text;
    bool atTop = false;
    /// An arrow of this many pixels stands before the text.
    double arrow = 0;
    Color color = 0;
    /// A patch of that colour stands before the text.
    bool dot = false;
    /// A bar of these colours stands below it, between two labels.
    std::vector<Color> ramp;
    QString low, high;
};

/// What lies behind everything. The viewport follows each ray of light back past the hole.
struct Sky {
    struct Hole {
        Vec3 position{};
        /// GM/c².
        double scale = 0;
    };

    /// How bright the stars are; 0 for none.
    float stars = 0;
    /// A force's sketch says where it is, and a layer how it looks.
    std::optional<Hole> hole;
    bool showsHole = false;
    float ring = 0;
    /// The outer edge of the disc in the plane of x and y, in GM/c²; 0 for none.
    float disc = 0;
};

struct Primitives {
    std::vector<Sprite> sprites;
    std::optional<Swarm> swarm;
    std::vector<LinePoint> lines;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    /// Soft light around a point, fading to nothing at the radius.
    std::vector<Sprite> glows;
    std::vector<Image> images;
    std::vector<Key> keys;
    std::vector<Facet> facets;
    Sky sky;

    /// Keeps the memory for the next frame.
    void clear() {
        std::apply([](auto&... list) { (list.clear(), ...); },
                   std::tie(sprites, lines, arrows, labels, glows, images, keys, facets));
        sky = {};
        swarm.reset();
    }

    void append(const Primitives& other) {
        const auto extend = [](auto& list, const auto& more) {
            list.insert(list.end(), more.begin(), more.end());
        };
        extend(sprites, other.sprites);
        extend(lines, other.lines);
        extend(arrows, other.arrows);
        extend(labels, other.labels);
        extend(glows, other.glows);
        extend(images, other.images);
        extend(keys, other.keys);
        extend(facets, other.facets);
    }

    /// Its wireframe or, in a flat world, the lines along which the plane cuts it.
    void addShape(const Shape& shape, bool flat, Color color, float width) {
        for (const Polyline& line : flat ? shape.section() : shape.wireframe())
            addPolyline(line, color, width);
    }

    /// The edges of a box, or of a rectangle if it has no depth.
    void addBox(const Vec3& centre, const Vec3& size, Color color, float width) {
        addShape(Cuboid(centre, size), false, color, width);
    }

    /// A circle about a unit `axis`.
    void addCircle(const Vec3& centre, const Vec3& axis, double radius, Color color, float width) {
        addPolyline(circle(centre, axis, radius, Shape::drawnSides), color, width);
    }

    void addPolyline(const Polyline& points, Color color, float width) {
        for (std::size_t k = 0; k < points.size(); ++k)
            lines.push_back({points[k], color, k == 0 ? 0 : width});
    }

    void addLine(const Vec3& from, const Vec3& to, Color color, float width) {
        lines.push_back({from, color, 0});
        lines.push_back({to, color, width});
    }
};

} // namespace corpuscle

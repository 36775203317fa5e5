#pragma once

#include "core/run/edits/apparatus.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/solid_mesh.h"
#include "ui/viewport/surface.h"

namespace corpuscle {

/// The solids of a scene's apparatus and the facets of its layers, as they are drawn and picked. Only what
/// has changed is worked out anew.
class SolidParts {
public:
    struct Hit {
        Apparatus part;
        Vec3 position;
        /// Whether it hides what lies behind it.
        bool opaque = false;
    };

    void update(const Settings& settings, const Registry& registry, const std::vector<Facet>& facets,
                const Camera& camera, Color ink);

    const SolidMesh& mesh() const { return mesh_; }
    /// The edges of the cuts.
    const std::vector<LinePoint>& lines() const { return lines_; }

    std::optional<Hit> pick(QPointF point, const Camera& camera) const;
    /// Empty for a part without solids.
    Bounds boundsOf(const Apparatus& part) const;
    /// Lines that mark a part as selected.
    void outline(const Apparatus& part, Color color, Primitives& out) const;

private:
    struct Body {
        Apparatus part;
        Component component;
        Solid solid;
        std::shared_ptr<const Surface> surface;
        /// The middle of its whole part, through which that is cut open.
        Vec3 middle;
        /// Facets lie all over it, and are drawn in its place.
        bool covered = false;
    };

    struct Look {
        bool flat = false;
        /// The way in which the cut faces are seen, along an axis; zero if nothing is cut open.
        Vec3 into;
        Color ink = 0;

        bool operator==(const Look&) const = default;
    };

    void makeBodies(const Settings& settings, const Registry& registry);
    void findOwners();
    void makeMesh();
    void addSection(const Body& body);
    void addFacets();
    void addTriangle(const Surface& surface, std::size_t index, Color color,
                     const std::optional<Vec3>& middle);
    std::optional<Hit> pickFlat(const Vec3& position, double reach) const;

    std::optional<Physics> physics_;
    Look look_;
    std::vector<Body> bodies_;
    Surface facets_;
    std::vector<Color> colors_;
    /// For each facet, the body that it lies on, if any.
    std::vector<std::optional<std::size_t>> owners_;
    SolidMesh mesh_;
    std::vector<LinePoint> lines_;
};

} // namespace corpuscle

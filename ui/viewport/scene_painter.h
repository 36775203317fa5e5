#pragma once

#include "ui/viewport/draw_list.h"
#include "ui/viewport/layer_stack.h"
#include "ui/viewport/link_lines.h"
#include "ui/viewport/solid_parts.h"

#include <QFont>

namespace corpuscle {

class Renderer;
class Tool;
class Workspace;

/// Draws a workspace's scene into whatever framebuffer is bound: the viewport's, or that of an exported
/// image.
class ScenePainter {
public:
    /// What one drawing depends on besides the scene.
    struct Shot {
        const Camera& camera;
        /// Device pixels for each of the camera's.
        double pixelRatio = 1;
        Color ink = 0;
        QFont font;
        /// Null for an exported image, which shows no handles, and whose field pictures come from fieldJob().
        const Tool* tool = nullptr;
        std::optional<Vec3> pointer;
        double framesPerSecond = 0;
    };

    explicit ScenePainter(Workspace& workspace);

    void paint(Renderer& renderer, const Shot& shot);
    /// Sums the fields that `shot` shows. It is not for the window's thread, and is empty if there are none.
    LatestJob::Job fieldJob(const Shot& shot);

    /// Lets go of all that the plugins have made, for another scene or after one has been rebuilt.
    void clear();

    LayerStack& layers() { return layers_; }
    const LayerStack& layers() const { return layers_; }
    /// Of the last drawing.
    const Primitives& primitives() const { return primitives_; }
    const DrawList& drawList() const { return drawList_; }
    const SolidParts& solids() const { return solids_; }

private:
    Viewing viewingOf(const Shot& shot) const;
    void gather(const Shot& shot, const Viewing& viewing);
    void sketchApparatus(const Canvas& canvas);

    Workspace& workspace_;
    LayerStack layers_;
    LinkLines links_;
    SolidParts solids_;
    /// Sketching a large mesh anew would take most of a frame.
    Primitives sketches_;
    std::optional<std::tuple<Physics, Color, double>> sketchedFor_;
    DrawList::InScene inScene_;
    Primitives primitives_;
    DrawList drawList_;
    double seconds_ = 0;
};

inline Color backgroundFor(Color ink) {
    return ink == 0xffffffff ? 0xff0d1118 : 0xfffafbfd;
}

} // namespace corpuscle

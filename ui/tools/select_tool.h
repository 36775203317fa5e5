#pragma once

#include "core/document/history.h"
#include "ui/tools/movables.h"
#include "ui/tools/path_preview.h"
#include "ui/viewport/tool.h"

namespace corpuscle {

class Viewport;
class Workspace;

/// Selects by click or by box, moves the selection, sets a velocity by its handle, and carries probes, rulers
/// and parts.
class SelectTool : public Tool {
public:
    SelectTool(Workspace& workspace, Viewport& viewport);

    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void press(QPointF point, Qt::KeyboardModifiers keys) override;
    void move(QPointF point, Qt::KeyboardModifiers keys) override;
    void release(QPointF point, Qt::KeyboardModifiers keys) override;
    bool cancel() override;
    void draw(Primitives& out) const override;
    void paint(QPainter& painter) const override;

    /// Whether a press here would take hold of a particle or a handle.
    bool wouldGrab(QPointF point) const;
    std::optional<Movable> movableAt(QPointF point) const;
    bool active() const { return mode_ != Mode::Idle; }

private:
    enum class Mode { Idle, Pressed, Moving, Aiming, Boxing, Holding, Carrying };

    /// The selected particles that show a handle.
    std::vector<Particle> handled() const;
    std::optional<Particle> handleAt(QPointF point) const;
    void pickUp(const Movable& movable, bool removing);
    /// Whether it took hold of a part by one of its solids, rather than of a `particle` behind that.
    bool pickUpPart(QPointF point, const std::optional<Vec3>& particle);
    void carry(QPointF point);
    Vec3 carriedTo(QPointF point) const;
    void moveSelection(QPointF point);
    void aim(QPointF point);

    Workspace& workspace_;
    Viewport& viewport_;
    Mode mode_ = Mode::Idle;
    QPointF pressed_, pointer_;
    /// As they were when the button went down.
    Particle grabbed_;
    Particles before_;
    Selection selectedBefore_;
    Movable carried_;
    /// Where on its solid a part is held.
    std::optional<Vec3> grip_;
    PathPreview path_;
};

} // namespace corpuscle

#pragma once

#include "core/document/history.h"
#include "ui/tools/tool.h"

namespace corpuscle {

class Viewport;
class Workspace;

/// Selects by click or by box, moves the selection, and sets a velocity by its handle.
class SelectTool : public Tool {
public:
    SelectTool(Workspace& workspace, const Viewport& viewport) : workspace_(workspace), viewport_(viewport) {}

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
    bool active() const { return mode_ != Mode::Idle; }

private:
    enum class Mode { Idle, Pressed, Moving, Aiming, Boxing };

    /// The selected particles that show a handle.
    std::vector<Particle> handled() const;
    std::optional<Particle> handleAt(QPointF point) const;
    void moveSelection(QPointF point);
    void aim(QPointF point);

    Workspace& workspace_;
    const Viewport& viewport_;
    Mode mode_ = Mode::Idle;
    QPointF pressed_, pointer_;
    /// As they were when the button went down.
    Particle grabbed_;
    Particles before_;
    Selection selectedBefore_;
};

} // namespace corpuscle

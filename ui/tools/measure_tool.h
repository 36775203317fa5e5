#pragma once

#include "ui/tools/select_tool.h"

namespace corpuscle {

/// Puts down probes, or draws rulers. On one that is already there it acts as the select tool does.
class MeasureTool : public Tool {
public:
    enum class Kind { Probe, Ruler };

    MeasureTool(Kind kind, Workspace& workspace, Viewport& viewport)
        : kind_(kind), workspace_(workspace), viewport_(viewport), select_(workspace, viewport) {}

    QString hint() const override;
    void press(QPointF point, Qt::KeyboardModifiers keys) override;
    void move(QPointF point, Qt::KeyboardModifiers keys) override;
    void release(QPointF point, Qt::KeyboardModifiers keys) override;
    bool cancel() override;
    void draw(Primitives& out) const override { select_.draw(out); }

private:
    /// On a particle, its centre; else the working plane.
    Vec3 placeAt(QPointF point) const;

    Kind kind_;
    Workspace& workspace_;
    Viewport& viewport_;
    SelectTool select_;
    std::optional<QPointF> pressed_;
    Vec3 start_{};
    QList<Vec3> before_;
};

} // namespace corpuscle

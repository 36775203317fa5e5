#pragma once

#include "ui/tools/select_tool.h"

namespace corpuscle {

/// Press on empty space and drag to aim. On a particle or a handle it acts as the select tool does.
class PlaceTool : public Tool {
public:
    PlaceTool(Workspace& workspace, Viewport& viewport);

    QString hint() const override;
    void press(QPointF point, Qt::KeyboardModifiers keys) override;
    void move(QPointF point, Qt::KeyboardModifiers keys) override;
    void release(QPointF point, Qt::KeyboardModifiers keys) override;
    void leave() override;
    bool cancel() override;
    void draw(Primitives& out) const override;

private:
    Particle particleFor(QPointF point, Qt::KeyboardModifiers keys) const;

    Workspace& workspace_;
    const Viewport& viewport_;
    SelectTool select_;
    PathPreview path_;
    std::optional<QPointF> pressed_;
    /// What a release would place.
    std::optional<Particle> preview_;
};

} // namespace corpuscle

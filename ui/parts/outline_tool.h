#pragma once

#include "ui/parts/part_forms.h"
#include "ui/viewport/tool.h"

namespace corpuscle {

class Viewport;
class Workspace;

/// Takes a corner from each click, and makes a prism of them, or a round part about the x axis.
class OutlineTool : public Tool {
public:
    OutlineTool(Workspace& workspace, Viewport& viewport, std::function<void()> done)
        : workspace_(workspace), viewport_(viewport), done_(std::move(done)) {}

    void choose(const PartForm& form) { form_ = form; }

    QString hint() const override;
    void press(QPointF point, Qt::KeyboardModifiers keys) override;
    void move(QPointF point, Qt::KeyboardModifiers keys) override;
    void release(QPointF /*point*/, Qt::KeyboardModifiers /*keys*/) override {}
    void leave() override { next_.reset(); }
    bool cancel() override;
    void draw(Primitives& out) const override;

private:
    bool isRound() const { return form_.making == PartForm::Making::Profile; }
    bool isNear(const Vec3& corner, QPointF point) const;
    Vec3 cornerAt(QPointF point) const;
    /// Throws InputError.
    QJsonObject shapeOf(bool closed) const;
    void finish(bool closed);

    Workspace& workspace_;
    Viewport& viewport_;
    std::function<void()> done_;
    PartForm form_;
    Polyline corners_;
    std::optional<Vec3> next_;
};

} // namespace corpuscle

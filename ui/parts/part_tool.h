#pragma once

#include "ui/parts/part_forms.h"
#include "ui/viewport/tool.h"

namespace corpuscle {

class Viewport;
class Workspace;

/// Puts one part where the user clicks, and shows it under the pointer until then.
class PartTool : public Tool {
public:
    PartTool(Workspace& workspace, Viewport& viewport, std::function<void()> done)
        : workspace_(workspace), viewport_(viewport), done_(std::move(done)) {}

    void choose(const PartForm& form) { form_ = form; }

    QString hint() const override;
    void press(QPointF point, Qt::KeyboardModifiers keys) override { move(point, keys); }
    void move(QPointF point, Qt::KeyboardModifiers keys) override;
    void release(QPointF point, Qt::KeyboardModifiers keys) override;
    void leave() override { place_.reset(); }
    bool cancel() override;
    void draw(Primitives& out) const override;

private:
    /// Throws Error.
    LoosePart partAt(const Vec3& place) const;

    Workspace& workspace_;
    Viewport& viewport_;
    std::function<void()> done_;
    PartForm form_;
    std::optional<Vec3> place_;
};

} // namespace corpuscle

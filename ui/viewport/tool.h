#pragma once

#include "core/api/view/primitives.h"

#include <QPointF>

class QPainter;

namespace corpuscle {

/// What the left mouse button does in the viewport.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    virtual void press(QPointF point, Qt::KeyboardModifiers keys) = 0;
    virtual void move(QPointF point, Qt::KeyboardModifiers keys) = 0;
    virtual void release(QPointF point, Qt::KeyboardModifiers keys) = 0;
    virtual void leave() {}
    /// Gives up the drag under way, and says whether there was one.
    virtual bool cancel() = 0;

    virtual void draw(Primitives& /*out*/) const {}
    virtual void paint(QPainter& /*painter*/) const {}
};

/// Whether the pointer has moved far enough that a click has become a drag.
inline bool isDrag(QPointF from, QPointF to) {
    return (to - from).manhattanLength() > 4;
}

} // namespace corpuscle

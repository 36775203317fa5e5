#pragma once

#include <QTreeWidget>

namespace corpuscle {

/// Rows without a frame or a header, which leave letters and Space to the window's shortcuts.
class PlainTree : public QTreeWidget {
public:
    PlainTree(const QString& name, int columns) {
        setAccessibleName(name);
        setColumnCount(columns);
        setHeaderHidden(true);
        setFrameShape(NoFrame);
        setUniformRowHeights(true);
        setIndentation(12);
    }

    QSize sizeHint() const override { return {240, 120}; }

protected:
    void keyboardSearch(const QString& /*search*/) override {}
};

/// The child at `row`, which is made if it is the next. Rows that are used again keep their state and place.
inline QTreeWidgetItem* rowUnder(QTreeWidgetItem* parent, int row) {
    return row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
}

inline void keepChildren(QTreeWidgetItem* parent, int count) {
    while (parent->childCount() > count)
        delete parent->takeChild(parent->childCount() - 1);
}

} // namespace corpuscle

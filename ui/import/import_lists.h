#pragma once

#include "core/io/scene/reading.h"

#include <QTreeWidget>

namespace corpuscle {

struct Scene;

/// How each column of a table was read.
class ColumnList : public QTreeWidget {
public:
    ColumnList();
    void list(const QList<ColumnReading>& columns);
};

/// The first particles of a scene, by which the user can judge its units.
class SampleList : public QTreeWidget {
public:
    SampleList();
    void list(const Scene& scene);
};

} // namespace corpuscle

#pragma once

#include "core/io/scene/reading.h"

class QWidget;

namespace corpuscle {

enum class TableUse { None, Open, Add };

/// Shows how each column of a table was read, and asks what to do with its `count` particles. With
/// `onlyAdding`, opening it is not offered.
TableUse previewTable(QWidget* parent, const Reading& reading, std::size_t count, bool onlyAdding);

} // namespace corpuscle

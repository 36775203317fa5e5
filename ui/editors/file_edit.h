#pragma once

#include "ui/editors/value_editors.h"

namespace corpuscle {

/// A button that shows the name of a file, and asks for another. Its form hears of the content first.
ValueEditor fileEditor(const Parameter& parameter, const Commit& commit);

/// The content of a file that a scene is to hold. If it cannot be had, the user is told why.
std::optional<QByteArray> readForScene(QWidget* parent, const QString& path);

} // namespace corpuscle

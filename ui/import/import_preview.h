#pragma once

#include "ui/import/import_attempt.h"

class QWidget;

namespace corpuscle {

enum class ImportUse { None, Open, Add };

/// Shows what `attempt` has read and assumed, and asks what to do with it. If the user chooses other units or
/// another encoding, the file is read again, and `attempt` is the new reading. With `onlyAdding`, opening it
/// is not offered.
ImportUse previewImport(QWidget* parent, std::shared_ptr<ImportAttempt>& attempt, bool onlyAdding);

} // namespace corpuscle

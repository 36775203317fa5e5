#pragma once

#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// What came of reading a file once.
struct ImportAttempt {
    QString address;
    Reading reading;
    Scene scene;
    /// Why it was refused; empty if it was not.
    QString problem;

    /// Whether it is refused for something that other units or another encoding could mend.
    bool mayMend() const;
    /// Every file does but a scene that was read without a guess.
    bool needsPreview() const;
};

/// Reads with the overrides, the index and the options of `request`. Throws only Cancelled.
std::shared_ptr<ImportAttempt> attemptImport(const QString& address, const Reading& request,
                                             const Progress& progress);

/// A reader's message, with the preview's fields in place of the options --units and --encoding.
QString withFieldNames(QString message);

} // namespace corpuscle

#pragma once

#include "core/io/scene/reading.h"
#include "core/run/extent.h"

#include <QCommandLineParser>

namespace corpuscle {

/// What `run` and `sweep` are both told.
struct RunOptions {
    static void declare(QCommandLineParser& parser, const QString& command);
    /// Throws InputError.
    explicit RunOptions(const QCommandLineParser& parser);

    Reading reading(const Registry& registry) const;

    QString scene;
    Extent extent;
    QList<Override> overrides;
    std::int64_t index = 0;
    ImportOptions importOptions;
    std::shared_ptr<void> threadLimit;
};

} // namespace corpuscle

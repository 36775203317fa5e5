#pragma once

#include "core/api/input/import_options.h"

#include <QCommandLineParser>

namespace corpuscle {

/// --units and --encoding.
QList<QCommandLineOption> importArguments();

/// Throws InputError.
ImportOptions importOptionsFrom(const QCommandLineParser& parser);

} // namespace corpuscle

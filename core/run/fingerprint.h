#pragma once

#include <QStringList>

namespace corpuscle {

class Registry;

/// Twelve hexadecimal digits that tell whether work that was left unfinished is the same work. They follow
/// from the contents of the `files` that were read, the plugins that were added, the program's version and
/// the `words`, in which the caller spells out its options. The names and dates of files do not count, nor
/// does the order of the plugins. Throws InputError if a file cannot be read.
QByteArray fingerprintOf(const QStringList& files, const Registry& registry, const QStringList& words);

} // namespace corpuscle

#pragma once

#include <QStringList>

// The commands of corpuscle-cli. Each takes the arguments with its own name in first place, and throws Error.

namespace corpuscle {

void runCommand(const QStringList& arguments);
void sweepCommand(const QStringList& arguments);
void listCommand(const QStringList& arguments);
void referenceCommand(const QStringList& arguments);
void newPluginCommand(const QStringList& arguments);
void checkPluginCommand(const QStringList& arguments);

} // namespace corpuscle

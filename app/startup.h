#pragma once

#include "core/io/scene/overrides.h"

#include <QCommandLineParser>

// What both programs do before their real work.

namespace corpuscle {

class Ranks;
class Registry;

/// 2 for bad input, 1 for work that could not go on, 128 more than the signal for an interruption.
int exitStatusOf(const std::exception& error);

/// Reports the error and ends the program, and any other ranks, without waiting for work that is under way.
[[noreturn]] void leave(const std::exception& error, Ranks* ranks);

/// Names the application, installs translations, and turns exceptions from `body` into a message and a
/// status.
int runProgram(const std::function<int()>& body);

/// Adds --plugin, --help and --version, and parses. Throws InputError, also for two values where one is
/// taken.
void parseArguments(QCommandLineParser& parser, const QStringList& arguments);

QCommandLineOption setOption();
QList<Override> overridesFrom(const QCommandLineParser& parser);

/// The standard folders, then each --plugin. Throws InputError if one of the latter fails.
void loadPlugins(Registry& registry, const QCommandLineParser& parser);

/// The value of an option that takes a whole number. Throws InputError.
qint64 countFrom(const QCommandLineParser& parser, const QString& option, qint64 least);

/// These two throw RunError if standard output does not take it.
void printLine(const QString& text);
void printJson(const QJsonObject& object);

/// To standard error, behind the program's name.
void printRemark(const QString& text);

} // namespace corpuscle

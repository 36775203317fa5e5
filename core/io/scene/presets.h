#pragma once

#include <QList>
#include <QString>

namespace corpuscle {

/// A scene that ships with the program.
struct Preset {
    QString name;
    QString group;
    QString title;
    QString notes;

    /// What loadScene() takes.
    QString address() const { return "preset:" + name; }
};

/// In the order of the gallery. The first is the opening scene.
const QList<Preset>& presets();

/// Empty scenes to start from.
const QList<Preset>& templates();

/// The scenes that validation runs, in the order of KnownProblem.
const QList<Preset>& knownProblems();

/// The resource that holds a preset. Throws InputError, naming the nearest.
QString presetPath(const QString& name);

} // namespace corpuscle

#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace corpuscle {

class Workspace;

/// Loads a user's plugin again when it has been rebuilt. The scene stays as it is.
class PluginWatcher : public QObject {
public:
    PluginWatcher(QObject* parent, Workspace& workspace);

private:
    void watch();
    void reloadChanged();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    /// A linker writes in many pieces.
    QTimer quiet_;
    QMap<QString, QDateTime> loaded_;
};

} // namespace corpuscle

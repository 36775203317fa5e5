#include "ui/window/plugin_watcher.h"

#include "core/base/error.h"
#include "ui/common/workspace.h"

#include <QFileInfo>

namespace corpuscle {

PluginWatcher::PluginWatcher(QObject* parent, Workspace& workspace) : QObject(parent), workspace_(workspace) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(500);
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, changed, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, &PluginWatcher::reloadChanged);
    connect(&workspace, &Workspace::pluginsChanged, this, &PluginWatcher::watch);
    watch();
}

/// A file that is replaced is no longer watched, so its folder is too.
void PluginWatcher::watch() {
    for (const Library& library : workspace_.registry.libraries())
        if (const QFileInfo file(library.path); !library.builtIn && file.exists()) {
            watcher_.addPaths({file.filePath(), file.path()});
            loaded_.insert(library.path, loaded_.value(library.path, file.lastModified()));
        }
}

void PluginWatcher::reloadChanged() {
    for (const QString& path : loaded_.keys()) {
        const QFileInfo file(path);
        if (!file.exists() || std::exchange(loaded_[path], file.lastModified()) == file.lastModified())
            continue;
        try {
            workspace_.reloadPlugin(path);
            Q_EMIT workspace_.noticed({Text::tr("Loaded the new %1").arg(file.fileName())});
        } catch (const Error& error) {
            Q_EMIT workspace_.noticed({messageOf(error)});
        }
    }
    watch();
}

} // namespace corpuscle

#pragma once

#include "core/api/extension.h"
#include "core/model/settings.h"

#include <QMutex>

#include <list>
#include <map>

namespace corpuscle {

/// A plugin library that was tried. One that failed stays listed, with the reason.
struct Library {
    QString path;
    QStringList offered;
    QString error;
    bool builtIn = false;
};

/// The loaded plugins. Any thread may ask; only the main one loads.
class Registry {
public:
    /// The built-in plugins, then those in CORPUSCLE_PLUGIN_PATH and in the user's folder.
    void loadStandardFolders();
    static QString userFolder();

    /// Takes all that the library offers, or nothing. Throws InputError.
    void load(const QString& path);
    /// Puts what a rebuilt library offers in the place of what it did. Throws InputError, and then keeps the
    /// old.
    void reload(const QString& path);
    /// Throws InputError if the name is taken or a declaration is unsound.
    void add(const QList<Extension>& offered) { add(offered, {}); }

    const QList<Library>& libraries() const { return libraries_; }
    /// Of the libraries that are loaded and not built in.
    QStringList addedPaths() const;
    QList<const Extension*> extensions(Family family) const;
    QList<const Extension*> extensionsFrom(const QString& path) const;
    const Extension* find(Family family, const QString& name) const;
    /// Throws InputError, naming the nearest one.
    const Extension& require(Family family, const QString& name) const;

    /// One use of an extension, with its defaults.
    Component component(Family family, const QString& name) const;
    /// The settings of an empty scene.
    Settings defaultSettings() const;
    /// Checks the values of all components whose plugins are here, fills in their defaults, and adds the
    /// layers that are not listed. Throws InputError.
    void complete(Settings& settings) const;
    /// After a reload: drops the values that are no longer declared or allowed, and fills in the new.
    void dropUndeclared(Settings& settings) const;
    /// A sentence for each component whose plugin is not here.
    QStringList missing(const Settings& settings) const;

    template <class T>
    std::unique_ptr<T> create(const Component& component, const World& world) const {
        return std::unique_ptr<T>(static_cast<T*>(create(T::family, component, world).release()));
    }

private:
    std::unique_ptr<Part> create(Family family, const Component& component, const World& world) const;

    void take(Library& library, const QString& file);
    void add(const QList<Extension>& offered, const QString& path);

    mutable QMutex mutex_;
    /// A list, because others keep pointers into it.
    std::list<Extension> extensions_, retired_;
    std::map<const Extension*, QString> origins_;
    QList<Library> libraries_;
};

} // namespace corpuscle

#pragma once

#include "core/api/content_cache.h"
#include "core/api/context.h"
#include "core/api/extension.h"
#include "core/api/preparations.h"
#include "core/model/scene/settings.h"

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

    /// A line for the processor, and those that the solvers have on their devices.
    QStringList describeDevices() const;

    /// One use of an extension, with its defaults.
    Component component(Family family, const QString& name) const;
    /// The settings of an empty scene.
    Settings defaultSettings() const;
    /// Checks the values of all components whose plugins are here, fills in their defaults, and adds the
    /// layers that are not listed. Throws InputError.
    void complete(Settings& settings) const;
    /// After a reload: drops the values that are no longer declared or allowed, and fills in the new.
    void dropUndeclared(Settings& settings) const;
    /// Gives the particles the columns that the forces and processes declare. Throws InputError.
    void addColumns(Particles& particles, const Physics& physics) const;
    /// The built-in types, then those that the processes declare.
    QList<EventType> eventTypes(const Physics& physics) const;
    /// For any cause in a ledger.
    QString causeLabel(const QString& key) const;

    /// A sentence for each component whose plugin is not here.
    QStringList missing(const Settings& settings) const;

    /// Throws Error, also if what the plugin makes is not a T.
    template <class T>
    std::unique_ptr<T> create(const Component& component, const Context& context) const {
        return asKind<T>(create(T::family, component, context), component);
    }
    /// For a generator or a layer.
    template <class T>
    std::unique_ptr<T> create(const Component& component, const World& world) const {
        return create<T>(component, Context(*this, world));
    }

    /// One of a scene's forces or processes, at work.
    template <class T>
    struct Use {
        Component component;
        Context context;
        std::unique_ptr<T> part;
        /// What the ledger books it under.
        QString cause;
    };
    /// The Interactions or the Processes that are switched on, each with a context of its own. The processes
    /// that forces bring along come last. Throws Error.
    template <class T>
    std::vector<Use<T>> createAll(const Physics& physics, const Host& host = {}) const {
        const Context common(*this, physics, host);
        const QList<Component>& list = T::family == Family::Force ? physics.forces : physics.processes;
        std::vector<Use<T>> uses;
        for (qsizetype index = 0; index < list.size(); ++index)
            if (const Component& component = list[index]; component.enabled()) {
                const Context own = common.forPart(T::family, index);
                uses.push_back({component, own, create<T>(component, own),
                                require(T::family, component.type).cause.key});
            }
        if constexpr (T::family == Family::Process)
            for (Use<Part>& use : processesOfForces(common))
                uses.push_back(
                    {use.component, use.context, asKind<T>(std::move(use.part), use.component), use.cause});
        return uses;
    }

    /// For Context::cached().
    ContentCache& cache() const { return cache_; }
    /// For Context::reportProgress().
    Preparations& preparations() const { return preparations_; }

private:
    template <class T>
    static std::unique_ptr<T> asKind(std::unique_ptr<Part> part, const Component& component) {
        if (dynamic_cast<T*>(part.get()) == nullptr)
            throw RunError(Text::tr("“%1” is not of the kind that is needed here").arg(component.type));
        return std::unique_ptr<T>(dynamic_cast<T*>(part.release()));
    }
    std::vector<Use<Part>> processesOfForces(const Context& common) const;
    std::unique_ptr<Part> create(Family family, const Component& component, const Context& context) const;
    void take(Library& library, const QString& file);
    void add(const QList<Extension>& offered, const QString& path);

    mutable QMutex mutex_;
    /// A list, because others keep pointers into it.
    std::list<Extension> extensions_, retired_;
    std::map<const Extension*, QString> origins_;
    QList<Library> libraries_;
    mutable ContentCache cache_;
    mutable Preparations preparations_;
};

} // namespace corpuscle

#include "core/api/registry.h"

#include "core/api/family.h"
#include "core/api/guard.h"
#include "core/base/file_identity.h"
#include "core/base/library_folder.h"
#include "core/base/parallel.h"
#include "core/model/particles/particle_columns.h"
#include "core/model/scene/ledger.h"

#include <QDir>
#include <QLibrary>
#include <QPluginLoader>
#include <QSet>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace corpuscle {
namespace {

QList<Extension> extensionsIn(const QString& path) {
    if (!QFileInfo(path).isFile())
        throw InputError(Text::tr("there is no such file"));
    QPluginLoader loader(path);
    // The metadata is read without running any of the library's code.
    const QString interface = loader.metaData().value("IID").toString();
    if (interface.isEmpty())
        throw InputError(Text::tr("it is not a Qt plugin (%1)").arg(loader.errorString()));
    if (interface != CORPUSCLE_PLUGIN_IID)
        throw InputError(Text::tr("it was built for the interface %1, but this program needs %2")
                             .arg(interface, CORPUSCLE_PLUGIN_IID));
    loader.setLoadHints(loader.loadHints() | QLibrary::ResolveAllSymbolsHint);
    const auto* plugin = qobject_cast<Plugin*>(loader.instance());
    if (plugin == nullptr)
        throw InputError(loader.errorString());
    return guarded(QFileInfo(path).fileName(), [&] { return plugin->extensions(); });
}

void checkFileExtensions(const Extension& format) {
    const auto isPlain = [](const QString& ending) {
        return !ending.isEmpty() && !ending.contains('.') && ending == ending.toLower();
    };
    if (format.fileExtensions.isEmpty() || !std::ranges::all_of(format.fileExtensions, isPlain))
        throw InputError(
            Text::tr("a format must name its file extensions, in small letters and without dots"));
}

void checkDeclaration(const Extension& extension) {
    if (extension.name.isEmpty())
        throw InputError(Text::tr("one of its extensions has no name"));
    QSet<QString> keys{"type"};
    for (const Parameter& parameter : extension.parameters)
        within(extension.name + '.' + parameter.key, [&] {
            if (keys.contains(parameter.key))
                throw InputError(Text::tr("this key is taken"));
            keys << parameter.key;
            parameter.read(parameter.initial);
            if (extension.family >= Family::Generator)
                forEachValue(
                    {parameter}, readValues({parameter}), Parameter::Kind::File,
                    [](const QJsonValue& /*name*/) {
                        throw InputError(Text::tr(
                            "a scene keeps files only for its forces, processes, solver and integrator"));
                    });
            if (parameter.kind == Parameter::Kind::Particles)
                throw InputError(Text::tr("particles can be named only by the records of a list"));
        });
    within(extension.name, [&] {
        std::ranges::for_each(extension.columns, checkAddedColumn);
        std::ranges::for_each(extension.events, registerEventKind);
        if (extension.family == Family::Format)
            checkFileExtensions(extension);
    });
}

/// Calls `visit` with the family of each component, its path in a scene file, and the component.
template <class S, class Visit>
void forEachComponent(S& settings, const Visit& visit) {
    const auto visitList = [&](Family family, const QString& path, auto& list) {
        for (qsizetype i = 0; i < list.size(); ++i)
            visit(family, path + '.' + QString::number(i), list[i]);
    };
    visit(Family::Integrator, "integrator", settings.integrator);
    visit(Family::Solver, "solver", settings.solver);
    visitList(Family::Force, "forces", settings.forces);
    visitList(Family::Process, "processes", settings.processes);
    visitList(Family::Visualization, "view.layers", settings.layers);
}

} // namespace

void Registry::loadStandardFolders() {
    QStringList folders{libraryFolder() + "/corpuscle"};
    folders << qEnvironmentVariable("CORPUSCLE_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << userFolder();
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
            try {
                if (QLibrary::isLibrary(file.fileName()))
                    load(file.filePath());
            } catch (const InputError&) {
                // It stays in libraries(), with the reason, and the others still load.
            }
        for (Library& library : libraries_)
            library.builtIn |= &folder == &folders.constFirst();
    }
}

QString Registry::userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/corpuscle/plugins";
}

void Registry::load(const QString& path) {
    Library library{resolvedPath(path)};
    libraries_.removeIf(
        [&](const Library& tried) { return tried.path == library.path && !tried.error.isEmpty(); });
    if (std::ranges::count(libraries_, library.path, &Library::path) != 0)
        return;
    try {
        take(library, library.path);
    } catch (const Error& error) {
        library.error = messageOf(error);
    }
    libraries_ << library;
    if (!library.error.isEmpty())
        throw InputError(Text::tr("cannot load the plugin %1: %2").arg(path, library.error));
}

/// The system would hand back the library that it already holds under a name, so this loads a copy. The old
/// one stays in memory, since a run may still be using it.
void Registry::reload(const QString& path) {
    const auto library = std::ranges::find(libraries_, path, &Library::path);
    if (library == libraries_.end() || !library->error.isEmpty())
        return load(path);
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    QDir().mkpath(cache);
    const QTemporaryDir folder(cache + "/plugin-XXXXXX");
    const QString copy = folder.filePath(QFileInfo(path).fileName());
    try {
        if (QFile original(path); !original.copy(copy))
            throw InputError(original.errorString());
        take(*library, copy);
        // The new code may make other results of the same content.
        cache_.clear();
    } catch (const Error& error) {
        throw InputError(Text::tr("cannot load the plugin %1: %2").arg(path, messageOf(error)));
    }
}

void Registry::take(Library& library, const QString& file) {
    const QList<Extension> offered = extensionsIn(file);
    add(offered, library.path);
    library.offered.clear();
    for (const Extension& extension : offered)
        library.offered << extension.name;
    library.offered.sort();
}

void Registry::add(const QList<Extension>& offered, const QString& path) {
    const QList<const Extension*> replaced = extensionsFrom(path);
    if (offered.isEmpty())
        throw InputError(Text::tr("it offers nothing"));
    std::list<Extension> accepted;
    for (Extension extension : offered) {
        const bool repeated = std::ranges::any_of(accepted, [&](const Extension& other) {
            return other.family == extension.family && other.name == extension.name;
        });
        if (const Extension* holder = find(extension.family, extension.name);
            repeated || (holder != nullptr && !replaced.contains(holder)))
            throw InputError(Text::tr("the name “%1” is taken by another %2")
                                 .arg(extension.name, infoOf(extension.family).noun));
        for (const Parameter& common : commonParameters(extension))
            // An integrator may give the time step a meaning of its own.
            if (extension.family != Family::Integrator ||
                std::ranges::count(extension.parameters, common.key, &Parameter::key) == 0)
                extension.parameters << common;
        if (extension.cause.key.isEmpty())
            extension.cause = {extension.name, extension.label};
        checkDeclaration(extension);
        accepted.push_back(std::move(extension));
    }
    const QMutexLocker lock(&mutex_);
    for (const Extension* old : replaced) {
        retired_.splice(retired_.end(), extensions_,
                        std::ranges::find(extensions_, old, [](const Extension& each) { return &each; }));
        origins_.erase(old);
    }
    for (const Extension& extension : accepted)
        origins_[&extension] = path;
    extensions_.splice(extensions_.end(), accepted);
}

QStringList Registry::addedPaths() const {
    QStringList paths;
    for (const Library& library : libraries_)
        if (!library.builtIn && library.error.isEmpty())
            paths << library.path;
    return paths;
}

QList<const Extension*> Registry::extensionsFrom(const QString& path) const {
    const QMutexLocker lock(&mutex_);
    QList<const Extension*> offered;
    for (const Extension& extension : extensions_)
        if (!path.isEmpty() && origins_.at(&extension) == path)
            offered << &extension;
    return offered;
}

QList<const Extension*> Registry::extensions(Family family) const {
    const QMutexLocker lock(&mutex_);
    QList<const Extension*> members;
    for (const Extension& extension : extensions_)
        if (extension.family == family)
            members << &extension;
    std::ranges::sort(members, {},
                      [](const Extension* member) { return std::tie(member->order, member->name); });
    return members;
}

const Extension* Registry::find(Family family, const QString& name) const {
    for (const Extension* extension : extensions(family))
        if (extension->name == name)
            return extension;
    return nullptr;
}

const Extension& Registry::require(Family family, const QString& name) const {
    if (const Extension* extension = find(family, name))
        return *extension;
    QStringList names;
    for (const Extension* extension : extensions(family))
        names << extension->name;
    throw unknownName(infoOf(family).noun, name, names);
}

QStringList Registry::describeDevices() const {
    QStringList lines{"cpu: " + Text::tr("%Ln thread(s)", nullptr, static_cast<int>(threadCount()))};
    for (const Extension* solver : extensions(Family::Solver))
        if (solver->devices)
            lines << guarded(solver->name, solver->devices);
    return lines;
}

Component Registry::component(Family family, const QString& name) const {
    const Parameters& declared = require(family, name).parameters;
    return {name, readValues(declared), declared};
}

Settings Registry::defaultSettings() const {
    Settings settings;
    complete(settings);
    return settings;
}

void Registry::complete(Settings& settings) const {
    for (const Extension* layer : extensions(Family::Visualization))
        if (std::ranges::count(settings.layers, layer->name, &Component::type) == 0)
            settings.layers.append({layer->name});
    forEachComponent(settings, [this](Family family, const QString& path, Component& component) {
        if (component.type.isEmpty()) {
            const auto members = extensions(family);
            const auto standard = std::ranges::find(members, true, &Extension::byDefault);
            if (standard == members.end())
                throw RunError(Text::tr("no %1 is installed: the built-in plugins are missing")
                                   .arg(infoOf(family).noun));
            component.type = (*standard)->name;
        }
        if (const Extension* extension = find(family, component.type)) {
            component.values =
                within(path, [&] { return readValues(extension->parameters, component.values.json()); });
            component.declared = extension->parameters;
        }
    });
}

void Registry::dropUndeclared(Settings& settings) const {
    forEachComponent(settings, [this](Family family, const QString& /*path*/, Component& component) {
        const Extension* extension = find(family, component.type);
        if (extension == nullptr)
            return;
        QJsonObject kept;
        for (const Parameter& parameter : extension->parameters)
            try {
                kept[parameter.key] = parameter.read(component.values.json().value(parameter.key));
            } catch (const InputError&) {
                kept[parameter.key] = parameter.initial;
            }
        component.values = Values(kept);
        component.declared = extension->parameters;
    });
}

void Registry::addColumns(Particles& particles, const Physics& physics) const {
    for (const auto& [family, list] :
         {std::pair(Family::Force, &physics.forces), {Family::Process, &physics.processes}})
        for (const Component& component : *list)
            if (const Extension* extension = find(family, component.type))
                for (const Parameter& column : extension->columns)
                    within(extension->name, [&] { particles.addColumn(column); });
}

QList<EventType> Registry::eventTypes(const Physics& physics) const {
    QList<EventType> types = builtInEventTypes();
    for (const Component& process : physics.processes)
        if (const Extension* extension = find(Family::Process, process.type))
            for (const EventKind& kind : extension->events)
                if (const EventType type = eventTypeNamed(kind.name); !types.contains(type))
                    types << type;
    return types;
}

QString Registry::causeLabel(const QString& key) const {
    for (const Extension* extension : extensions(Family::Process) + extensions(Family::Force))
        if (extension->cause.key == key)
            return extension->cause.label;
    return cause::labelOf(key);
}

QStringList Registry::missing(const Settings& settings) const {
    QStringList sentences;
    forEachComponent(settings, [&](Family family, const QString& /*path*/, const Component& component) {
        // A saved scene lists every layer that its author had, whether or not it uses it.
        if (family == Family::Visualization && !component.values["visible"].toBool())
            return;
        try {
            require(family, component.type);
        } catch (const InputError& error) {
            sentences << messageOf(error);
        }
    });
    return sentences;
}

std::vector<Registry::Use<Part>> Registry::processesOfForces(const Context& common) const {
    std::vector<Use<Part>> uses;
    const QList<Component>& forces = common.physics()->forces;
    for (qsizetype index = 0; index < forces.size(); ++index) {
        const Component& force = forces[index];
        const Extension* extension = find(Family::Force, force.type);
        if (!force.enabled() || extension == nullptr || !extension->processes)
            continue;
        const Context own = common.forPart(Family::Force, index);
        within(force.type, [&] {
            const Values values = readValues(extension->parameters, force.values.json());
            for (auto& part : guarded(force.type, [&] { return extension->processes(values, own); }))
                uses.push_back({force, own, std::move(part), extension->cause.key});
        });
    }
    return uses;
}

std::unique_ptr<Part> Registry::create(Family family, const Component& component,
                                       const Context& context) const {
    const Extension& extension = require(family, component.type);
    return within(component.type, [&] {
        const Values values = readValues(extension.parameters, component.values.json());
        return guarded(component.type, [&] { return extension.create(values, context); });
    });
}

} // namespace corpuscle

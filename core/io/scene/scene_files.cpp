#include "core/io/scene/scene_files.h"

#include "core/base/error.h"
#include "core/io/import/archive.h"
#include "core/io/scene/presets.h"
#include "core/io/scene/scene_hdf5.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/table_writer.h"

#include <QDir>

namespace corpuscle {
namespace {

constexpr qint64 largestJson = qint64{1} << 30U;
constexpr qsizetype longestTitle = 100;

InputFile inputAt(const QString& path, Reading& reading) {
    reading.paths << path;
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw InputError(Text::tr("it is not an ordinary file"));
    // A preset is in UTF-8, whatever the user says of a table that it is given.
    InputFile input(path, reading.progress, path.startsWith(":/") ? ImportOptions() : reading.options);
    if (input.open()->size() == 0)
        throw InputError(Text::tr("the file is empty"));
    return input;
}

Particles takeTable(const Table& table, Reading& reading) {
    reading.remarks += table.remarks;
    return table.particles;
}

/// A table cannot declare its columns, so it may have those of the scene, and those of any plugin that is
/// here.
Table readTableFor(QIODevice& file, TableHeader header, const World& world, const Particles& blank,
                   const Reading& reading) {
    for (const AddedColumn& column : blank.added)
        header.lookFor(column.parameter);
    for (const Extension* extension :
         reading.registry.extensions(Family::Force) + reading.registry.extensions(Family::Process))
        for (const Parameter& column : extension->columns)
            header.lookFor(column);
    return readTable(file, header, world, reading.progress, reading.options);
}

QJsonObject readJson(QIODevice& file) {
    if (file.size() > largestJson)
        throw InputError(Text::tr("a JSON scene may not be larger than 1 GiB; use HDF5 or a table"));
    const QByteArray text = file.readAll();
    checkUtf8(viewOf(text));
    return parseJsonObject(text);
}

void remarkOnUnusedUnits(Reading& reading) {
    if (!reading.options.units.isEmpty())
        reading.remarks << Text::tr("a scene's numbers are always SI, so the units “%1” change nothing")
                               .arg(reading.options.units.text());
}

Scene sceneFromJsonFile(const InputFile& input, Reading& reading) {
    const QFileInfo file(input.path());
    QJsonObject description = readJson(*input.openText());

    reading.bookmark = description.take("run").toObject();

    // An override may name another table, or replace one by a list.
    QList<Override> overrides;
    for (const Override& change : std::as_const(reading.overrides)) {
        if (change.path == QStringList{"particles"})
            change.applyTo(description);
        else
            overrides << change;
    }
    // A preset has no folder on the disk.
    StoredParts stored{.folder = input.path().startsWith(":/") ? QString() : file.path(),
                       .paths = &reading.paths};
    if (const QJsonValue table = description.value("particles"); table.isString())
        stored.present = [&reading, path = file.dir().filePath(table.toString())](const World& world,
                                                                                  const Particles& blank) {
            return within(path, [&] {
                const auto rows = inputAt(path, reading).openText();
                return takeTable(readTableFor(*rows, findHeader(*rows), world, blank, reading), reading);
            });
        };
    else
        remarkOnUnusedUnits(reading);
    return sceneFromJson(description, stored, overrides, reading.registry);
}

Scene sceneFromTable(QIODevice& file, const TableHeader& header, Reading& reading) {
    const auto read = [&](const World& world, const Particles& blank) {
        const Table table = readTableFor(file, header, world, blank, reading);
        reading.columns = table.columns;
        return takeTable(table, reading);
    };
    if (header.kind == TableHeader::Kind::Event)
        return eventScene(read(worldOf(Settings()), {}), reading);
    return sceneFromJson({}, {.present = read, .paths = &reading.paths}, reading.overrides, reading.registry);
}

/// Nothing unless it is a scene of ours or a table of particles.
std::optional<Scene> readOwnFormat(const InputFile& input, Reading& reading) {
    const auto format = formatOf('.' + input.extension());
    if (format == FileFormat::Json) {
        resolveIndex(reading.index, 1);
        return sceneFromJsonFile(input, reading);
    }
    if (format == FileFormat::Table) {
        const auto file = input.openText();
        if (const TableHeader header = findHeader(*file); header.kind != TableHeader::Kind::EventRows) {
            resolveIndex(reading.index, 1);
            return sceneFromTable(*file, header, reading);
        }
    }
    if (format != FileFormat::Hdf5 && input.extension() != "h5md")
        return std::nullopt;
    if (input.path().endsWith(".gz", Qt::CaseInsensitive))
        throw InputError(Text::tr("only text is read while it is compressed; unpack this file with gunzip"));
    if (!isHdf5Scene(input.path()))
        return std::nullopt;
    resolveIndex(reading.index, 1);
    remarkOnUnusedUnits(reading);
    return sceneFromHdf5(input.path(), reading);
}

InputError unreadable(const QString& extension, const Registry& registry) {
    const QStringList known = readableExtensions(registry);
    if (known.contains(extension))
        return InputError(Text::tr("none of the installed formats can read what it holds"));
    return InputError(Text::tr("only these files can be read: .%1").arg(known.join(", .")));
}

void checkNotMeantAsPreset(const QString& path) {
    if (!QFileInfo(path).isFile() &&
        std::ranges::count(presets() + templates() + knownProblems(), path, &Preset::name) > 0)
        throw InputError(Text::tr("there is no such file; for the preset, write preset:%1").arg(path));
}

/// A format that recognises the content comes first, then ours, then one that names the extension.
Scene readFile(const QString& path, Reading& reading) {
    if (!path.contains('.'))
        checkNotMeantAsPreset(path);
    const InputFile input = inputAt(path, reading);
    reading.archive = openByContent(input, reading.registry);
    if (!reading.archive) {
        if (auto scene = readOwnFormat(input, reading))
            return std::move(*scene);
        reading.archive = openByExtension(input, reading.registry);
    }
    if (!reading.archive)
        throw unreadable(input.extension(), reading.registry);
    Scene scene = sceneOf(*reading.archive, resolveIndex(reading.index, reading.archive->size()), reading);
    if (Values& about = scene.settings.about; about.text("title").isEmpty())
        about.set("title", QFileInfo(path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path)
                               .completeBaseName()
                               .left(longestTitle));
    return scene;
}

/// Nothing for our own formats. Throws InputError if the name asks for no format that can be written.
std::optional<FrameExporter> exporterFor(const QString& path, const Registry& registry) {
    if (holdsWholeScene(path) || path.endsWith(".csv", Qt::CaseInsensitive))
        return std::nullopt;
    if (auto exporter = FrameExporter::find(path, registry))
        return exporter;
    throw InputError(Text::tr("cannot write %1: its name must end in %2")
                         .arg(path, FrameExporter::listExtensions({"h5", "json", "csv"}, registry)));
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "h5" || extension == "hdf5")
        return FileFormat::Hdf5;
    if (extension == "json")
        return FileFormat::Json;
    if (extension == "csv" || extension == "tsv" || extension == "txt" || extension == "dat")
        return FileFormat::Table;
    return std::nullopt;
}

bool holdsWholeScene(const QString& path) {
    return formatOf(path) == FileFormat::Hdf5 || formatOf(path) == FileFormat::Json;
}

QStringList readableExtensions(const Registry& registry) {
    QStringList extensions{"h5", "hdf5", "json", "csv", "tsv", "txt", "dat"};
    for (const Extension* format : registry.extensions(Family::Format))
        extensions += format->fileExtensions;
    extensions.removeDuplicates();
    return extensions;
}

Scene loadScene(const QString& address, Reading& reading) {
    const QString path = address.startsWith("preset:") ? presetPath(address.section(':', 1)) : address;
    reading.archive.reset();
    reading.columns.clear();
    reading.bookmark = {};
    Scene scene = within(address, [&] { return readFile(path, reading); });
    // A saved scene may still have the notes of the preset that it began as.
    Values& about = scene.settings.about;
    about.set("notes", Text::ofData(about.text("notes")));
    if (address.startsWith("preset:"))
        about.set("title", Text::ofData(about.text("title")));
    scene.present.particles.compact();
    if (scene.atStart())
        scene.start.particles = scene.present.particles;
    else
        scene.start.particles.compact();
    for (const Component& force : std::as_const(scene.settings.forces))
        if (const QString group = force.group();
            !group.isEmpty() && !scene.present.particles.group.contains(group) &&
            std::ranges::none_of(std::as_const(scene.settings.processes),
                                 [&](const Component& process) { return process.values["group"] == group; }))
            reading.remarks << Text::tr("“%1” acts on nothing, since no particle is in the group “%2”")
                                   .arg(force.type, group);
    return scene;
}

SceneOutput::SceneOutput(const QString& path, const Registry& registry)
    : exporter_(exporterFor(path, registry)), file_(path) {}

void SceneOutput::write(const Scene& scene, const VectorColumn& force, const Progress& progress) {
    if (exporter_)
        exporter_->write([this](const QByteArray& text) { file_.write(text); }, scene, progress);
    else if (formatOf(file_.path()) == FileFormat::Hdf5)
        sceneToHdf5(scene, file_.device(), progress, {.bookmark = bookmark_});
    else if (formatOf(file_.path()) == FileFormat::Json)
        writeSceneJson([this](const QByteArray& text) { file_.write(text); }, scene, progress, bookmark_);
    else
        writeParticleTable(
            [&, rows = 0.0](const QByteArray& row) mutable {
                file_.write(row);
                progress.report(++rows / static_cast<double>(scene.present.particles.size() + 1));
            },
            scene.present.particles, force, worldOf(scene.settings));
}

void saveScene(const QString& path, const Scene& scene, const VectorColumn& force, const Progress& progress) {
    exportScene(path, scene, Registry(), force, progress);
}

void exportScene(const QString& path, const Scene& scene, const Registry& registry, const VectorColumn& force,
                 const Progress& progress) {
    SceneOutput output(path, registry);
    output.write(scene, force, progress);
    output.commit();
}

} // namespace corpuscle

#include "core/io/scene/scene_files.h"

#include "core/base/error.h"
#include "core/io/import/formats.h"
#include "core/io/import/xyz_writer.h"
#include "core/io/scene/presets.h"
#include "core/io/scene/scene_hdf5.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/table_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QTextStream>

namespace corpuscle {
namespace {

constexpr qint64 largestJson = qint64{1} << 30U;
constexpr qsizetype longestTitle = 100;

void open(QFile& file, Reading& reading) {
    reading.paths << file.fileName();
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        throw InputError(Text::tr("it is not an ordinary file"));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString());
    if (file.size() == 0)
        throw InputError(Text::tr("the file is empty"));
}

Particles takeTable(const Table& table, Reading& reading) {
    reading.remarks += table.remarks;
    return table.particles;
}

Scene sceneFromJsonFile(QFile& file, Reading& reading) {
    if (file.size() > largestJson)
        throw InputError(Text::tr("a JSON scene may not be larger than 1 GiB; use HDF5 or a table"));
    QJsonObject description = parseJsonObject(QTextStream(&file).readAll().toUtf8());

    // An override may name another table, or replace one by a list.
    QList<Override> overrides;
    for (const Override& change : std::as_const(reading.overrides)) {
        if (change.path == QStringList{"particles"})
            change.applyTo(description);
        else
            overrides << change;
    }
    StoredParticles stored;
    if (const QJsonValue table = description.value("particles"); table.isString())
        stored.present = [&reading,
                          path = QFileInfo(file).dir().filePath(table.toString())](const World& world) {
            return within(path, [&] {
                QFile rows(path);
                open(rows, reading);
                return takeTable(readTable(rows, findHeader(rows), world, reading.progress), reading);
            });
        };
    return sceneFromJson(description, stored, overrides, reading.registry);
}

Scene sceneFromTable(QFile& file, const TableHeader& header, Reading& reading) {
    const auto read = [&](const World& world) {
        const Table table = readTable(file, header, world, reading.progress);
        reading.columns = table.columns;
        return takeTable(table, reading);
    };
    if (header.kind == TableHeader::Kind::Event)
        return eventScene(read(worldOf(Settings())), reading);
    return sceneFromJson({}, {read}, reading.overrides, reading.registry);
}

/// An archive keeps a file of its own open.
TextFile textAt(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw InputError(file->errorString());
    return TextFile(std::move(file));
}

Scene readFile(const QString& path, Reading& reading) {
    QFile file(path);
    open(file, reading);
    const auto format = formatOf(path);
    const QString extension = QFileInfo(path).suffix().toLower();
    // Generators' files have all sorts of names.
    const QByteArray head = file.peek(200).trimmed();
    if (extension.startsWith("hepmc") || head.startsWith("HepMC::"))
        reading.archive = openHepmc(textAt(path), reading.progress);
    else if (extension.startsWith("lhe") || head.startsWith("<LesHouchesEvents"))
        reading.archive = openLesHouches(textAt(path), reading.progress);
    else if (format == FileFormat::Xyz)
        reading.archive = openXyz(textAt(path), reading.progress);
    else if (format == FileFormat::Hdf5 || extension == "h5md")
        reading.archive = openForeignHdf5(path);
    else if (!format)
        throw InputError(
            extension == "gz"
                ? Text::tr("it is compressed; unpack it first, as with gunzip")
                : Text::tr("only these files can be read: .%1").arg(readableExtensions().join(", .")));
    else if (format == FileFormat::Table) {
        const TableHeader header = findHeader(file);
        if (header.kind != TableHeader::Kind::EventRows) {
            resolveIndex(reading.index, 1);
            return sceneFromTable(file, header, reading);
        }
        reading.archive = openEventRows(textAt(path), header, reading.progress);
    }
    if (reading.archive) {
        Scene scene =
            sceneOf(*reading.archive, resolveIndex(reading.index, reading.archive->size()), reading);
        if (Values& about = scene.settings.about; about.text("title").isEmpty())
            about.set("title", QFileInfo(path).completeBaseName().left(longestTitle));
        return scene;
    }
    resolveIndex(reading.index, 1);
    return format == FileFormat::Json ? sceneFromJsonFile(file, reading) : sceneFromHdf5(path, reading);
}

FileFormat writableFormatOf(const QString& path) {
    const auto format = formatOf(path);
    if (!format || (format == FileFormat::Table && !path.endsWith(".csv", Qt::CaseInsensitive)))
        throw InputError(
            Text::tr("cannot write %1: its name must end in .h5, .json, .csv or .xyz").arg(path));
    return *format;
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "h5" || extension == "hdf5")
        return FileFormat::Hdf5;
    if (extension == "json")
        return FileFormat::Json;
    if (extension == "csv" || extension == "tsv" || extension == "txt")
        return FileFormat::Table;
    if (extension == "xyz" || extension == "extxyz")
        return FileFormat::Xyz;
    return std::nullopt;
}

QStringList readableExtensions() {
    return {"h5",  "hdf5",   "h5md",  "json",   "csv",    "tsv", "txt",
            "xyz", "extxyz", "hepmc", "hepmc2", "hepmc3", "lhe", "lhef"};
}

Scene loadScene(const QString& address, Reading& reading) {
    const QString path = address.startsWith("preset:") ? presetPath(address.section(':', 1)) : address;
    reading.archive.reset();
    reading.columns.clear();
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

SceneOutput::SceneOutput(const QString& path) : format_(writableFormatOf(path)), file_(path) {}

void SceneOutput::write(const Scene& scene, const VectorColumn& force, const Progress& progress) {
    if (format_ == FileFormat::Hdf5)
        sceneToHdf5(scene, file_.device(), progress);
    else if (format_ == FileFormat::Json)
        file_.write(QJsonDocument(sceneToJson(scene)).toJson());
    else if (format_ == FileFormat::Xyz)
        appendXyzFrame([this](const QByteArray& text) { file_.write(text); }, scene.present.particles,
                       scene.present.clock, worldOf(scene.settings), progress);
    else
        writeParticleTable(
            [&, rows = 0.0](const QByteArray& row) mutable {
                file_.write(row);
                progress.report(++rows / static_cast<double>(scene.present.particles.size() + 1));
            },
            scene.present.particles, force, worldOf(scene.settings));
}

void saveScene(const QString& path, const Scene& scene, const VectorColumn& force, const Progress& progress) {
    SceneOutput output(path);
    output.write(scene, force, progress);
    output.commit();
}

} // namespace corpuscle

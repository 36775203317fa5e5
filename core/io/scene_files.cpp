#include "core/io/scene_files.h"

#include "core/io/json_text.h"
#include "core/io/presets.h"
#include "core/io/scene_hdf5.h"
#include "core/io/scene_json.h"
#include "core/io/table_reader.h"
#include "core/io/table_writer.h"
#include "core/model/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QTextStream>

namespace corpuscle {
namespace {

constexpr qint64 largestJson = qint64{1} << 30U;

void open(QFile& file, Reading& reading) {
    reading.paths << file.fileName();
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        throw InputError(Text::tr("it is not an ordinary file"));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString());
    if (file.size() == 0)
        throw InputError(Text::tr("the file is empty"));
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
                return readParticleTable(rows, world, reading.remarks);
            });
        };
    return sceneFromJson(description, stored, overrides, reading.registry);
}

Scene readFile(const QString& path, Reading& reading) {
    QFile file(path);
    open(file, reading);
    const auto format = formatOf(path);
    if (!format)
        throw InputError(Text::tr("only .h5, .json, .csv, .tsv and .txt files can be read"));
    if (format == FileFormat::Hdf5)
        return sceneFromHdf5(path, reading);
    if (format == FileFormat::Json)
        return sceneFromJsonFile(file, reading);
    const auto table = [&](const World& world) { return readParticleTable(file, world, reading.remarks); };
    return sceneFromJson({}, {table}, reading.overrides, reading.registry);
}

FileFormat writableFormatOf(const QString& path) {
    const auto format = formatOf(path);
    if (!format || (format == FileFormat::Table && !path.endsWith(".csv", Qt::CaseInsensitive)))
        throw InputError(Text::tr("cannot write %1: its name must end in .h5, .json or .csv").arg(path));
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
    return std::nullopt;
}

Scene loadScene(const QString& address, Reading& reading) {
    const QString path = address.startsWith("preset:") ? presetPath(address.section(':', 1)) : address;
    Scene scene = within(address, [&] { return readFile(path, reading); });
    for (const Component& force : std::as_const(scene.settings.forces))
        if (const QString group = force.values.text("group");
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
    else
        writeParticleTable([this](const QByteArray& row) { file_.write(row); }, scene.present.particles,
                           force, worldOf(scene.settings));
}

void saveScene(const QString& path, const Scene& scene, const VectorColumn& force, const Progress& progress) {
    SceneOutput output(path);
    output.write(scene, force, progress);
    output.commit();
}

} // namespace corpuscle

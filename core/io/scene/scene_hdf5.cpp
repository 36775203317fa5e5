#include "core/io/scene/scene_hdf5.h"

#include "core/base/error.h"
#include "core/io/hdf5/hdf5_columns.h"
#include "core/io/hdf5/hdf5_file.h"
#include "core/io/scene/events_hdf5.h"
#include "core/io/scene/held_files.h"
#include "core/io/scene/scene_json.h"

#include "core/model/particles/particle_columns.h"

#include <QFileInfo>

#include <numeric>

namespace corpuscle {
namespace {

constexpr std::int64_t newestVersion = 3;
/// Roughly, for showing progress.
constexpr double bytesInEvent = 300;

/// The oldest that can hold the scene, so that older programs open all that they can.
std::int64_t versionFor(const Scene& scene, const QJsonObject& description) {
    const bool plain = !description.contains("columns") && !description.contains("event_kinds") &&
                       !description.contains("generated") && scene.settings.files.isEmpty() &&
                       scene.present.particles.heirs.isEmpty() && scene.start.particles.heirs.isEmpty();
    return plain ? 2 : 3;
}

void writeParticles(hdf5::Writer& file, const QString& group, const Particles& particles) {
    forEachDeclaredColumn(particles, [&](const ParticleColumn& column, const auto& data) {
        writeColumn(file, group + '/' + column.parameter.key, data, column.parameter.dimension);
    });
}

Particles readParticles(const hdf5::Reader& file, const QString& group, const Particles& blank,
                        Reading& reading) {
    const std::size_t count = file.open(group + "/position").rows();
    checkParticleCount(count);
    Particles particles = blank;
    particles.mass.resize(count, Particle().mass);
    forEachColumnAtOnce(
        count, [count](auto& column) { column.resize(count); }, particles);
    std::iota(particles.id.edit().begin(), particles.id.edit().end(), 1);

    QStringList unread = file.members(group);
    const auto datasets = static_cast<double>(columnsOf(particles).size());
    double done = 0;
    forEachDeclaredColumn(particles, [&](const ParticleColumn& column, auto& data) {
        reading.progress.report(done++ / datasets);
        if (const QString& key = column.parameter.key; unread.removeOne(key))
            readColumn(file, group + '/' + key, count, data, column.parameter.dimension);
    });
    if (!unread.isEmpty())
        reading.remarks << Text::tr("ignored in %1: %2").arg(group, unread.join(", "));
    particles.sortById();
    if (count > 0 && (particles.id[0] < 0 || particles.id[count - 1] >= ParticleId{1} << 53U))
        throw InputError(Text::tr("%1/id holds an id that is negative or too large").arg(group));
    particles.nextId = count == 0 ? 1 : particles.id[count - 1] + 1;
    return particles;
}

/// Calls `visit` with the path of each column of a series, what picks its value from a sample, its dimension,
/// and whether it belongs to the observables.
template <class Visit>
void forEachSeriesColumn(const Visit& visit) {
    for (const Channel& channel : channels)
        visit(QString("/series/") + channel.key, std::mem_fn(channel.value), channel.dimension, false);
    visit("/series/observing", std::mem_fn(&Sample::observing), dimension::none, true);
    for (std::size_t slot = 0; slot < mostObservables; ++slot)
        visit(
            QString("/series/observed_%1").arg(slot),
            [slot](auto& sample) -> auto& { return sample.observed.at(slot); }, dimension::none, true);
}

void writeSeries(hdf5::Writer& file, const Series& series) {
    forEachSeriesColumn([&](const QString& path, const auto& valueOf, Dimension dimension, bool optional) {
        std::vector<double> values;
        series.forEach([&](const Sample& sample) { values.push_back(valueOf(sample)); });
        if (!optional || std::ranges::any_of(values, [](double value) { return value != 0; }))
            file.write<double>(path, values, siUnit(dimension));
    });
}

Series readSeries(const hdf5::Reader& file) {
    Series series;
    if (!file.has("/series/time"))
        return series;
    const std::size_t count = file.open("/series/time").rows();
    if (count > 2 * Series::capacity)
        throw InputError(Text::tr("the chart history has %1 samples, more than a scene holds").arg(count));
    std::vector<Sample> samples(count);
    std::vector<double> values(count);
    forEachSeriesColumn([&](const QString& path, const auto& valueOf, Dimension dimension, bool optional) {
        if (optional && !file.has(path))
            return;
        const hdf5::Dataset dataset = file.open(path);
        within(dataset.name(), [&] { readNumbers<double>(dataset, values, dimension); });
        for (std::size_t i = 0; i < count; ++i)
            valueOf(samples[i]) = values[i];
    });
    for (const Sample& sample : samples)
        series.append(sample);
    return series;
}

} // namespace

void sceneToHdf5(const Scene& scene, QFileDevice& target, const Progress& progress, const SceneMarks& marks) {
    hdf5::Writer file(target);
    double bytes = static_cast<double>(scene.present.particles.bytesBeyond({}) +
                                       (scene.atStart() ? 0 : scene.start.particles.bytesBeyond({}))) +
                   static_cast<double>(scene.series.size()) * sizeof(Sample) +
                   static_cast<double>(scene.events.size()) * bytesInEvent;
    for (const QByteArray& content : scene.settings.files)
        bytes += static_cast<double>(content.size());
    file.watch([&](std::size_t written) { progress.report(static_cast<double>(written) / bytes); });
    const QJsonObject description = describeScene(scene);
    file.setAttribute("/", "format", "corpuscle");
    file.setAttribute("/", "format_version", versionFor(scene, description));
    if (!marks.sweep.isEmpty())
        file.setAttribute("/", "sweep", marks.sweep);
    writeJson(file, "/settings", description);
    if (!marks.bookmark.isEmpty())
        writeJson(file, "/run", marks.bookmark);
    writeParticles(file, "/particles", scene.present.particles);
    if (!scene.atStart())
        writeParticles(file, "/start", scene.start.particles);
    writeSeries(file, scene.series);
    writeEvents(file, scene.events);
    writeFiles(file, "/files", scene.settings.files);
    file.commit();
}

bool isHdf5Scene(const QString& path) {
    // Another program's `format` need not be a text.
    const hdf5::Reader file(path);
    return (file.has("/settings") || !file.has("/h5md")) && file.textAttribute("format") == "corpuscle";
}

QString sweepThatKept(const QString& path) {
    return hdf5::Reader(path).textAttribute("sweep");
}

Scene sceneFromHdf5(const QString& path, Reading& reading) {
    const hdf5::Reader file(path);
    if (const std::int64_t version = file.integerAttribute("format_version");
        version < 1 || version > newestVersion)
        throw InputError(Text::tr("it has format version %1, and this Corpuscle reads 1 to %2")
                             .arg(version)
                             .arg(newestVersion));

    const QJsonObject description = readJson(file, "/settings");
    if (file.has("/run"))
        reading.bookmark = readJson(file, "/run");
    const auto stored = [&](const char* group) {
        return [&file, &reading, group](const World& /*world*/, const Particles& blank) {
            return readParticles(file, group, blank, reading);
        };
    };
    Scene scene = sceneFromJson(description,
                                {stored("/particles"), stored("/start"), readFiles(file, "/files"),
                                 QFileInfo(path).path(), &reading.paths},
                                reading.overrides, reading.registry);
    if (!scene.atStart()) {
        scene.series = readSeries(file);
        scene.events = readEvents(file);
    }
    return scene;
}

} // namespace corpuscle

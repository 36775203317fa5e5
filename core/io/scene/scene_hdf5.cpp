#include "core/io/scene/scene_hdf5.h"

#include "core/base/error.h"
#include "core/io/hdf5/hdf5_columns.h"
#include "core/io/hdf5/hdf5_file.h"
#include "core/io/scene/events_hdf5.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"

#include <QJsonDocument>

#include <numeric>

namespace corpuscle {
namespace {

constexpr std::int64_t formatVersion = 2;
/// Roughly, for showing progress.
constexpr double bytesInEvent = 300;

template <class P, class Visit>
void forEachDataset(P& particles, const Visit& visit) {
    visit("id", particles.id, dimension::none);
    visit("species", particles.species, dimension::none);
    visit("position", particles.position, dimension::length);
    visit("momentum", particles.momentum, dimension::momentum);
    visit("mass", particles.mass, dimension::mass);
    visit("charge", particles.charge, dimension::charge);
    visit("radius", particles.radius, dimension::length);
    visit("fixed", particles.fixed, dimension::none);
    visit("tracer", particles.tracer, dimension::none);
    visit("color", particles.color, dimension::none);
    visit("proper_time", particles.properTime, dimension::time);
    visit("born", particles.born, dimension::time);
    visit("brood", particles.brood, dimension::none);
    visit("luck", particles.luck, dimension::none);
    visit("name", particles.name, dimension::none);
    visit("group", particles.group, dimension::none);
}

void writeParticles(hdf5::Writer& file, const QString& group, const Particles& particles) {
    forEachDataset(particles, [&](const QString& name, const auto& column, Dimension dimension) {
        writeColumn(file, group + '/' + name, column, dimension);
    });
}

Particles readParticles(const hdf5::Reader& file, const QString& group, Reading& reading) {
    const std::size_t count = file.open(group + "/position").rows();
    checkParticleCount(count);
    Particles particles;
    particles.mass.resize(count, Particle().mass);
    forEachColumnAtOnce(
        count, [count](auto& column) { column.resize(count); }, particles);
    std::size_t datasets = 0, done = 0;
    forEachDataset(particles, [&](const auto&...) { ++datasets; });
    std::iota(particles.id.edit().begin(), particles.id.edit().end(), 1);

    QStringList unread = file.members(group);
    forEachDataset(particles, [&](const QString& name, auto& column, Dimension dimension) {
        reading.progress.report(static_cast<double>(done++) / static_cast<double>(datasets));
        if (unread.removeOne(name))
            readColumn(file, group + '/' + name, count, column, dimension);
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

void sceneToHdf5(const Scene& scene, QFileDevice& target, const Progress& progress) {
    hdf5::Writer file(target);
    const double bytes = static_cast<double>(scene.present.particles.bytesBeyond({}) +
                                             (scene.atStart() ? 0 : scene.start.particles.bytesBeyond({}))) +
                         static_cast<double>(scene.series.size()) * sizeof(Sample) +
                         static_cast<double>(scene.events.size()) * bytesInEvent;
    file.watch([&](std::size_t written) { progress.report(static_cast<double>(written) / bytes); });
    file.setAttribute("/", "format", "corpuscle");
    file.setAttribute("/", "format_version", formatVersion);
    file.write("/settings", QString::fromUtf8(QJsonDocument(describeScene(scene)).toJson()));
    writeParticles(file, "/particles", scene.present.particles);
    if (!scene.atStart())
        writeParticles(file, "/start", scene.start.particles);
    writeSeries(file, scene.series);
    writeEvents(file, scene.events);
    file.commit();
}

Scene sceneFromHdf5(const QString& path, Reading& reading) {
    const hdf5::Reader file(path);
    if (file.textAttribute("format") != "corpuscle")
        throw InputError(Text::tr("this HDF5 file is not a Corpuscle scene"));
    if (const std::int64_t version = file.integerAttribute("format_version");
        version < 1 || version > formatVersion)
        throw InputError(Text::tr("it has format version %1, and this Corpuscle reads 1 to %2")
                             .arg(version)
                             .arg(formatVersion));

    const hdf5::Dataset text = file.open("/settings");
    const QJsonObject description =
        within(text.name(), [&] { return parseJsonObject(text.readTexts().join("").toUtf8()); });
    const auto stored = [&](const char* group) {
        return
            [&file, &reading, group](const World& /*world*/) { return readParticles(file, group, reading); };
    };
    Scene scene = sceneFromJson(description, {stored("/particles"), stored("/start")}, reading.overrides,
                                reading.registry);
    if (!scene.atStart()) {
        scene.series = readSeries(file);
        scene.events = readEvents(file);
    }
    return scene;
}

} // namespace corpuscle

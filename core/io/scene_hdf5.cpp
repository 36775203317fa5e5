#include "core/io/scene_hdf5.h"

#include "core/io/hdf5_file.h"
#include "core/io/json_text.h"
#include "core/io/scene_json.h"
#include "core/model/error.h"

#include <QJsonDocument>

#include <numeric>

namespace corpuscle {
namespace {

constexpr std::int64_t formatVersion = 1;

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
    visit("name", particles.name, dimension::none);
    visit("group", particles.group, dimension::none);
}

template <class T>
void writeColumn(hdf5::Writer& file, const QString& path, const Column<T>& column, Dimension dimension) {
    file.write(path, column.read(), siUnit(dimension));
}

void writeColumn(hdf5::Writer& file, const QString& path, const VectorColumn& column, Dimension dimension) {
    std::vector<double> rows(3 * column[0].size());
    for (std::size_t i = 0; i < column[0].size(); ++i)
        std::ranges::copy(vectorAt(column, i), &rows[3 * i]);
    file.write<double>(path, rows, siUnit(dimension), 3);
}

void writeColumn(hdf5::Writer& file, const QString& path, const TextColumn& column, Dimension /*dimension*/) {
    if (!column.anyText())
        return;
    QStringList texts;
    for (std::size_t i = 0; i < column.size(); ++i)
        texts << column[i];
    file.write(path, texts);
}

void writeParticles(hdf5::Writer& file, const QString& group, const Particles& particles) {
    forEachDataset(particles, [&](const QString& name, const auto& column, Dimension dimension) {
        writeColumn(file, group + '/' + name, column, dimension);
    });
}

template <class T>
void readNumbers(const hdf5::Dataset& dataset, std::span<T> values, [[maybe_unused]] Dimension dimension) {
    dataset.read(values);
    if constexpr (std::is_floating_point_v<T>)
        if (const QString name = dataset.unit(); !name.isEmpty() && name != siUnit(dimension))
            std::ranges::transform(values, values.begin(),
                                   std::bind_front(&Unit::toSi, parseUnit(name, dimension)));
}

template <class T>
void readColumn(const hdf5::Dataset& dataset, Column<T>& column, Dimension dimension) {
    readNumbers(dataset, column.edit(), dimension);
}

void readColumn(const hdf5::Dataset& dataset, VectorColumn& column, Dimension dimension) {
    if (dataset.width() != 3)
        throw InputError(Text::tr("expected three numbers in each row"));
    std::vector<double> rows(3 * dataset.rows());
    readNumbers<double>(dataset, rows, dimension);
    const Vectors vectors = edit(column);
    for (std::size_t i = 0; i < dataset.rows(); ++i)
        setVectorAt(vectors, i, {rows[3 * i], rows[3 * i + 1], rows[3 * i + 2]});
}

void readColumn(const hdf5::Dataset& dataset, TextColumn& column, Dimension /*dimension*/) {
    std::size_t row = 0;
    for (const QString& text : dataset.readTexts())
        column.set(row++, text);
}

Particles readParticles(const hdf5::Reader& file, const QString& group, QStringList& remarks) {
    const std::size_t count = file.open(group + "/position").rows();
    checkParticleCount(count);
    Particles particles;
    particles.mass.resize(count, Particle().mass);
    forEachColumn([count](auto& column) { column.resize(count); }, particles);
    std::iota(particles.id.edit().begin(), particles.id.edit().end(), 1);

    QStringList unread = file.members(group);
    forEachDataset(particles, [&](const QString& name, auto& column, Dimension dimension) {
        if (!unread.removeOne(name))
            return;
        const hdf5::Dataset dataset = file.open(group + '/' + name);
        within(dataset.name(), [&] {
            if (dataset.rows() != count)
                throw InputError(Text::tr("it has %1 rows for %2 particles").arg(dataset.rows()).arg(count));
            readColumn(dataset, column, dimension);
        });
    });
    if (!unread.isEmpty())
        remarks << Text::tr("ignored in %1: %2").arg(group, unread.join(", "));
    particles.sortById();
    if (count > 0 && (particles.id[0] < 0 || particles.id[count - 1] >= ParticleId{1} << 53U))
        throw InputError(Text::tr("%1/id holds an id that is negative or too large").arg(group));
    particles.nextId = count == 0 ? 1 : particles.id[count - 1] + 1;
    return particles;
}

void writeSeries(hdf5::Writer& file, const Series& series) {
    for (const Channel& channel : channels) {
        std::vector<double> values;
        series.forEach([&](const Sample& sample) { values.push_back(sample.*channel.value); });
        file.write<double>(QString("/series/") + channel.key, values, siUnit(channel.dimension));
    }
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
    for (const Channel& channel : channels) {
        const hdf5::Dataset dataset = file.open(QString("/series/") + channel.key);
        within(dataset.name(), [&] { readNumbers<double>(dataset, values, channel.dimension); });
        for (std::size_t i = 0; i < count; ++i)
            samples[i].*channel.value = values[i];
    }
    for (const Sample& sample : samples)
        series.append(sample);
    return series;
}

} // namespace

QByteArray sceneToHdf5(const Scene& scene) {
    hdf5::Writer file;
    file.setAttribute("format", "corpuscle");
    file.setAttribute("format_version", formatVersion);
    file.write("/settings", QString::fromUtf8(QJsonDocument(describeScene(scene)).toJson()));
    writeParticles(file, "/particles", scene.present.particles);
    if (!scene.atStart())
        writeParticles(file, "/start", scene.start.particles);
    writeSeries(file, scene.series);
    return file.image();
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
        return [&file, &reading, group](const World& /*world*/) {
            return readParticles(file, group, reading.remarks);
        };
    };
    Scene scene = sceneFromJson(description, {stored("/particles"), stored("/start")}, reading.overrides,
                                reading.registry);
    if (!scene.atStart())
        scene.series = readSeries(file);
    return scene;
}

} // namespace corpuscle

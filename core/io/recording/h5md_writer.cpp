#include "core/io/recording/h5md_writer.h"

#include "core/io/scene/settings_json.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace corpuscle {
namespace {

/// MDAnalysis looks for this name, and does not know the metre.
const QString trajectory = "/particles/trajectory/";
constexpr double nanometres = 1e9;
const QString ours = "/parameters/corpuscle/";

constexpr double nothing = std::numeric_limits<double>::quiet_NaN();

/// What changes only at events and edits, and so has frames of its own.
template <class Visit>
void forEachLasting(const Particles& particles, const Visit& visit) {
    visit("species", particles.species, "");
    visit("mass", particles.mass, "kg");
    visit("charge", particles.charge, "C");
    visit("radius", particles.radius, "m");
    visit("fixed", particles.fixed, "");
    visit("tracer", particles.tracer, "");
    visit("color", particles.color, "");
    visit("born", particles.born, "s");
    visit("brood", particles.brood, "");
    visit("luck", particles.luck, "");
}

bool sameLastingProperties(const Particles& a, const Particles& b) {
    bool same = true;
    forEachBuiltInColumn([&](auto column, auto /*member*/, ColumnRole role, const auto& /*declare*/) {
        same = same && (role == ColumnRole::Motion || a.*column == b.*column);
    });
    return same;
}

/// The view changes all the time, and is no part of what happened.
Settings withCameraAndChartsOf(Settings settings, const Settings& other) {
    settings.camera = other.camera;
    settings.charts = other.charts;
    return settings;
}

} // namespace

H5mdWriter::H5mdWriter(QFileDevice& file, const RecordedFrame& first) : file_(file) {
    const std::size_t slots =
        std::max<std::size_t>(first.particles.size(), first.settings.processes.isEmpty() ? 1 : 64);
    const auto add = [this](const QString& group, const hdf5::Writer::Growth& growth, auto fill) {
        datasets_.emplace(group, file_.grow(group + "/value", growth, fill));
    };
    const auto addClock = [this](const QString& group) {
        datasets_.emplace(group + "/step", file_.grow<std::int64_t>(group + "/step", {}));
        datasets_.emplace(group + "/time", file_.grow<double>(group + "/time", {.unit = "s"}));
    };
    const auto shareClock = [this](const QString& from, const QString& group) {
        for (const char* name : {"/step", "/time"})
            file_.link(from + name, group + name);
    };

    // The positions come first, so that their count of frames is the last thing that a commit changes.
    add(trajectory + "position", {slots, 3, "nm"}, nothing);
    addClock(trajectory + "position");
    add(trajectory + "velocity", {slots, 3, "m s-1"}, nothing);
    add(trajectory + "momentum", {slots, 3, "kg m s-1"}, nothing);
    add(trajectory + "proper_time", {slots, 0, "s"}, nothing);
    add(trajectory + "id", {slots}, noParticle);
    add("/observables/particle_number", {}, std::int64_t{});
    add("/observables/kinetic_energy", {.unit = "J"}, 0.0);
    const World world = worldOf(first.settings);
    if (world.boundary != Boundary::Open)
        add(trajectory + "box/edges", {3, 0, "nm"}, 0.0);
    for (const auto& [group, dataset] : datasets_)
        if (!group.startsWith(trajectory + "position"))
            shareClock(trajectory + "position", group);

    addClock(trajectory + "name");
    add(trajectory + "name", {slots}, std::int32_t{});
    add(trajectory + "group", {slots}, std::int32_t{});
    shareClock(trajectory + "name", trajectory + "group");
    forEachLasting(first.particles,
                   [&]<class T>(const char* name, const Column<T>& /*column*/, const char* unit) {
                       add(trajectory + name, {slots, 0, unit}, T{});
                       shareClock(trajectory + "name", trajectory + name);
                   });
    datasets_.emplace(ours + "property_frames", file_.grow<std::int64_t>(ours + "property_frames", {}));
    datasets_.emplace(ours + "notes", file_.grow<std::uint8_t>(ours + "notes", {}));

    QStringList boundary;
    for (const double period : world.period())
        boundary << (period != 0 ? "periodic" : "none");
    file_.setAttribute(trajectory + "box", "dimension", 3);
    file_.setAttribute(trajectory + "box", "boundary", boundary);
    file_.setAttribute("/h5md", "version", std::array<std::int32_t, 2>{1, 1});
    file_.setAttribute("/h5md/author", "name", "N/A");
    file_.setAttribute("/h5md/creator", "name", "Corpuscle");
    file_.setAttribute("/h5md/creator", "version", QCoreApplication::applicationVersion());
    file_.setAttribute("/h5md/modules/units", "version", std::array<std::int32_t, 2>{1, 0});
    file_.setAttribute("/h5md/modules/units", "system", "SI");
    file_.write(ours + "settings", QString::fromUtf8(QJsonDocument(settingsToJson(first.settings)).toJson()));
    file_.setAttribute(ours.chopped(1), "format_version", 1);
    last_.settings = first.settings;
}

/// A slot stays empty for a frame before another particle takes it, so that no path seems to jump.
void H5mdWriter::assignSlots(const Particles& particles) {
    const Column<ParticleId>& before = last_.particles.id;
    if (particles.id == before)
        return;
    std::vector<std::size_t> assigned, freed;
    std::size_t row = 0;
    for (const ParticleId id : particles.id.read()) {
        while (row < before.size() && before[row] < id)
            freed.push_back(slotOfRow_[row++]);
        if (row < before.size() && before[row] == id) {
            assigned.push_back(slotOfRow_[row++]);
        } else if (freeSlots_.empty()) {
            assigned.push_back(slots_++);
        } else {
            assigned.push_back(freeSlots_.back());
            freeSlots_.pop_back();
        }
    }
    freeSlots_.insert(freeSlots_.end(), freed.begin(), freed.end());
    freeSlots_.insert(freeSlots_.end(), slotOfRow_.begin() + static_cast<std::ptrdiff_t>(row),
                      slotOfRow_.end());
    slotOfRow_ = std::move(assigned);
}

template <class T, class Value>
void H5mdWriter::appendSlots(hdf5::GrowingDataset& dataset, const T& fill, const Value& valueOf) {
    // Other programs cannot read a file without a single slot.
    std::vector<T> values(std::max<std::size_t>(slots_, 1), fill);
    for (std::size_t row = 0; row < slotOfRow_.size(); ++row)
        values[slotOfRow_[row]] = valueOf(row);
    dataset.append(values.data(), values.size());
}

void H5mdWriter::appendNote(const QJsonObject& note) {
    const QByteArray line = QJsonDocument(note).toJson(QJsonDocument::Compact) + '\n';
    datasets_.at(ours + "notes").append(line.constData(), static_cast<std::size_t>(line.size()));
}

std::int32_t H5mdWriter::codeOf(const QString& text) {
    if (!text.isEmpty() && !codeOfText_.contains(text)) {
        codeOfText_.insert(text, static_cast<std::int32_t>(codeOfText_.size() + 1));
        appendNote({{"code", codeOfText_[text]}, {"text", text}});
    }
    return codeOfText_.value(text);
}

void H5mdWriter::appendProperties(const RecordedFrame& frame) {
    const Particles& particles = frame.particles;
    forEachLasting(
        particles, [this]<class T>(const char* name, const Column<T>& column, const char* /*unit*/) {
            appendSlots(datasets_.at(trajectory + name), T{}, [&](std::size_t row) { return column[row]; });
        });
    appendSlots(datasets_.at(trajectory + "name"), 0,
                [&](std::size_t row) { return codeOf(particles.name[row]); });
    appendSlots(datasets_.at(trajectory + "group"), 0,
                [&](std::size_t row) { return codeOf(particles.group[row]); });
    datasets_.at(trajectory + "name/step").append(&frame.clock.step);
    datasets_.at(trajectory + "name/time").append(&frame.clock.time);
    datasets_.at(ours + "property_frames").append(&frames_);
}

void H5mdWriter::appendMotion(const RecordedFrame& frame, const World& world) {
    const Particles& particles = frame.particles;
    const auto appendVectors = [this](const char* name, const auto& vectorOf) {
        appendSlots(datasets_.at(trajectory + name), Vec3{nothing, nothing, nothing}, vectorOf);
    };
    appendVectors("position",
                  [&](std::size_t row) { return vectorAt(particles.position, row) * nanometres; });
    appendVectors("velocity", [&](std::size_t row) {
        return world.kinematics.velocity(particles.mass[row], vectorAt(particles.momentum, row));
    });
    appendVectors("momentum", [&](std::size_t row) { return vectorAt(particles.momentum, row); });
    appendSlots(datasets_.at(trajectory + "proper_time"), nothing,
                [&](std::size_t row) { return particles.properTime[row]; });
    appendSlots(datasets_.at(trajectory + "id"), noParticle,
                [&](std::size_t row) { return particles.id[row]; });
    datasets_.at(trajectory + "position/step").append(&frame.clock.step);
    datasets_.at(trajectory + "position/time").append(&frame.clock.time);
    if (const auto edges = datasets_.find(trajectory + "box/edges"); edges != datasets_.end())
        edges->second.append((world.size * nanometres).data(), 3);

    const auto count = static_cast<std::int64_t>(particles.size());
    double kinetic = 0;
    for (std::size_t row = 0; row < particles.size(); ++row)
        kinetic += world.kinematics.kineticEnergy(particles.mass[row], vectorAt(particles.momentum, row));
    datasets_.at("/observables/particle_number").append(&count);
    datasets_.at("/observables/kinetic_energy").append(&kinetic);
}

void H5mdWriter::append(const RecordedFrame& frame) {
    assignSlots(frame.particles);
    if (withCameraAndChartsOf(frame.settings, last_.settings) != last_.settings)
        appendNote({{"frame", qint64{frames_}}, {"settings", settingsToJson(frame.settings)}});
    if (frames_ == 0 || !sameLastingProperties(frame.particles, last_.particles))
        appendProperties(frame);
    appendMotion(frame, worldOf(frame.settings));
    last_ = frame;
    ++frames_;
}

} // namespace corpuscle

#include "core/io/recording/h5md_writer.h"

#include "core/io/hdf5/hdf5_columns.h"

#include "core/io/scene/declarations_json.h"
#include "core/io/scene/held_files.h"
#include "core/io/scene/settings_json.h"
#include "core/model/particles/image_counts.h"
#include "core/model/scene/links.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace corpuscle {
namespace {

const QString trajectory = QString(h5md::trajectory) + '/';
const QString ours = QString(h5md::ours) + '/';
/// The elements whose steps and times the others share: those of every frame, and those of every change.
const QString ofFrames = trajectory + "position", ofChanges = trajectory + "name";
const QString velocities = trajectory + "velocity", images = trajectory + "image",
              edges = trajectory + "box/edges";
/// MDAnalysis reads no property of the particles, but hands over whatever is an observable.
const QString masses = "/observables/mass";
const QString counts = "/observables/particle_number", energies = "/observables/kinetic_energy";
const QString checks = ours + "checks";

using h5md::nanometres;

constexpr double nothing = std::numeric_limits<double>::quiet_NaN();

/// As H5MD spells it, such as "kg m s-1".
QString unitOf(Dimension dimension) {
    if (QString symbol = siUnit(dimension); std::ranges::all_of(symbol, [](QChar c) { return c.isLetter(); }))
        return symbol;
    QStringList factors;
    for (const auto& [base, power] : {std::pair<QString, int>{"kg", dimension.mass},
                                      {"m", dimension.length},
                                      {"C", dimension.charge},
                                      {"K", dimension.temperature},
                                      {"s", dimension.time}})
        if (power != 0)
            factors << (power == 1 ? base : base + QString::asprintf("%+d", power));
    return factors.join(' ');
}

/// What an empty slot holds. Texts are stored as codes.
template <class Data>
auto emptySlotOf(const ParticleColumn& column) {
    if constexpr (std::is_same_v<Data, TextColumn>)
        return std::int32_t{};
    else if constexpr (std::is_same_v<Data, VectorColumn> || std::is_same_v<Data, Column<double>>)
        return h5md::isInEveryFrame(column) ? nothing : 0.0;
    else
        return static_cast<typename Data::value_type>(h5md::isInEveryFrame(column) ? noParticle : 0);
}

/// A frame is read as a scene at its start, so its links must name the particles that it has.
Settings settingsOf(const RecordedFrame& frame) {
    Scene scene{.settings = frame.settings, .present = {frame.particles}};
    adoptHeirs(scene.settings, scene.present.particles);
    dropBrokenLinks(scene, frame.settings);
    return scene.settings;
}

bool sameLastingProperties(const Particles& a, const Particles& b) {
    bool same = true;
    forEachBuiltInColumn([&](auto column, auto /*member*/, ColumnRole role, const auto& /*declare*/) {
        same = same && (role == ColumnRole::Motion || a.*column == b.*column);
    });
    return same;
}

std::size_t leastSlotsFor(Population population) {
    return population == Population::Steady ? 1 : population == Population::Multiplying ? 4 : 32;
}

Particles withoutImages(Particles particles) {
    removeImageCounts(particles);
    return particles;
}

/// The view changes all the time, and is no part of what happened.
Settings withCameraAndChartsOf(Settings settings, const Settings& other) {
    settings.camera = other.camera;
    settings.charts = other.charts;
    return settings;
}

} // namespace

template <class T>
void H5mdWriter::addElement(const QString& group, hdf5::Writer::Growth growth, T fill) {
    if (growth.slots > 0)
        growth.rows = rowsInChunk_;
    datasets_.emplace(group, file_.grow(group + "/value", growth, fill));
}

void H5mdWriter::addClock(const QString& group) {
    datasets_.emplace(group + "/step", file_.grow<std::int64_t>(group + "/step", {}));
    datasets_.emplace(group + "/time", file_.grow<double>(group + "/time", {.unit = "s"}));
}

void H5mdWriter::shareClock(const QString& from, const QString& group) {
    for (const char* name : {"/step", "/time"})
        file_.link(from + name, group + name);
}

H5mdWriter::H5mdWriter(QFileDevice& file, const RecordedFrame& first, Population population)
    : file_(file),
      usualSlots_(std::max(first.particles.size(), leastSlotsFor(population))),
      rowsInChunk_(population == Population::Unbounded ? 16 : 64),
      noted_(settingsOf(first)),
      files_(first.settings.files) {
    const Particles particles = withoutImages(first.particles);
    const auto addColumns = [&](bool inEveryFrame) {
        forEachDeclaredColumn(particles, [&]<class Data>(const ParticleColumn& column, const Data& /*data*/) {
            const QString group = trajectory + column.parameter.key;
            if (group == ofFrames || h5md::isInEveryFrame(column) != inEveryFrame)
                return;
            addElement(group,
                       {usualSlots_, std::is_same_v<Data, VectorColumn> ? 3U : 0U,
                        unitOf(column.parameter.dimension)},
                       emptySlotOf<Data>(column));
            if (!inEveryFrame && group != ofChanges)
                shareClock(ofChanges, group);
        });
    };

    // The positions come first, so that their count of frames is the last thing that a commit changes.
    addElement(ofFrames, {usualSlots_, 3, "nm"}, nothing);
    addClock(ofFrames);
    addElement(velocities, {usualSlots_, 3, unitOf(dimension::velocity)}, nothing);
    addColumns(true);
    if (hasImageCounts(first.particles))
        addElement(images, {usualSlots_, 3}, std::int64_t{});
    addElement(masses, {usualSlots_, 0, "kg"}, nothing);
    addElement(counts, {}, std::int64_t{});
    addElement(energies, {.unit = "J"}, 0.0);
    const World world = worldOf(first.settings);
    if (world.boundary != Boundary::Open)
        addElement(edges, {3, 0, "nm"}, 0.0);
    for (const auto& [group, dataset] : datasets_)
        if (group != ofFrames && !group.startsWith(ofFrames + '/'))
            shareClock(ofFrames, group);

    addClock(ofChanges);
    addColumns(false);
    datasets_.emplace(ours + "property_frames", file_.grow<std::int64_t>(ours + "property_frames", {}));
    datasets_.emplace(ours + "notes", file_.grow<std::uint8_t>(ours + "notes", {.rows = 4096}));
    datasets_.emplace(checks, file_.grow<std::int64_t>(checks, {h5md::FrameCheck::width}));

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
    writeJson(file_, ours + "settings", settingsToJson(noted_));
    writeFiles(file_, ours + "files", files_);
    for (const AddedColumn& column : particles.added) {
        added_ << column.parameter;
        appendNote({{"frame", 0}, {"column", columnToJson(column.parameter)}});
    }
    // The oldest version that will do, so that older programs open all that they can.
    file_.setAttribute(h5md::ours, "format_version", added_.isEmpty() && files_.isEmpty() ? 1 : 2);
    // The library places a large group's list of members only when it is first flushed.
    file_.commit();
}

/// A column that an edit has brought has rows only from this frame on. A commit is safe at every write only
/// while datasets merely grow, so the new ones get a short commit of their own.
void H5mdWriter::addLateColumns(const Particles& particles) {
    for (const AddedColumn& column : particles.added) {
        const Parameter& declared = column.parameter;
        if (std::ranges::count(added_, declared.key, &Parameter::key) > 0 ||
            std::ranges::count(imageKeys(), declared.key) > 0)
            continue;
        const QString group = trajectory + declared.key;
        file_.commit();
        addElement(group, {usualSlots_, 0, unitOf(declared.dimension)}, nothing);
        addClock(group);
        file_.commit();
        added_ << declared;
        late_ << group;
        appendNote({{"frame", qint64{frames_}}, {"column", columnToJson(declared)}});
    }
}

void H5mdWriter::noteSettings(const RecordedFrame& frame) {
    if (frames_ > 0 && frame.particles.id == last_.particles.id &&
        withCameraAndChartsOf(frame.settings, last_.settings) == last_.settings)
        return;
    const Settings settings = settingsOf(frame);
    // Settings that have been read back from a recording lack what it does not keep.
    if (const Settings alike = withCameraAndChartsOf(settings, noted_);
        alike == noted_ || (alike.files == noted_.files && settingsToJson(alike) == settingsToJson(noted_))) {
        noted_ = alike;
        return;
    }
    noted_ = settings;
    QJsonObject note{{"frame", qint64{frames_}}, {"settings", settingsToJson(settings)}};
    HeldFiles changed;
    for (const auto& [name, content] : settings.files.asKeyValueRange())
        if (!files_.contains(name) || files_.value(name) != content)
            changed[name] = content;
    if (!changed.isEmpty())
        note["files"] = filesToJson(changed);
    files_.insert(changed);
    appendNote(note);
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
std::vector<T> H5mdWriter::inSlots(const T& fill, const Value& valueOf) const {
    // Other programs cannot read a file without a single slot.
    std::vector<T> values(std::max<std::size_t>(slots_, 1), fill);
    for (std::size_t row = 0; row < slotOfRow_.size(); ++row)
        values[slotOfRow_[row]] = valueOf(row);
    return values;
}

template <class T>
void H5mdWriter::appendChecked(const QString& group, const std::vector<T>& row) {
    h5md::addRow(check_.rows, row.data(), row.size() * sizeof(T));
    datasets_.at(group).append(row.data(), row.size());
}

void H5mdWriter::appendNote(const QJsonObject& note) {
    const QByteArray line = QJsonDocument(note).toJson(QJsonDocument::Compact) + '\n';
    datasets_.at(ours + "notes").append(line.constData(), static_cast<std::size_t>(line.size()));
    notes_.add(line.constData(), static_cast<std::size_t>(line.size()));
    check_.noteBytes += line.size();
    check_.notes = notes_.value();
}

std::int32_t H5mdWriter::codeOf(const QString& text) {
    if (!text.isEmpty() && !codeOfText_.contains(text)) {
        codeOfText_.insert(text, static_cast<std::int32_t>(codeOfText_.size() + 1));
        appendNote({{"code", codeOfText_[text]}, {"text", text}});
    }
    return codeOfText_.value(text);
}

template <class Data>
void H5mdWriter::appendColumn(const ParticleColumn& column, const Data& data) {
    const QString group = trajectory + column.parameter.key;
    const auto empty = emptySlotOf<Data>(column);
    if constexpr (std::is_same_v<Data, TextColumn>)
        appendChecked(group, inSlots(empty, [&](std::size_t row) { return codeOf(data[row]); }));
    else if constexpr (std::is_same_v<Data, VectorColumn>)
        appendChecked(group, inSlots(Vec3{empty, empty, empty},
                                     [&, scale = group == ofFrames ? nanometres : 1](std::size_t row) {
                                         return vectorAt(data, row) * scale;
                                     }));
    else
        appendChecked(group, inSlots(empty, [&](std::size_t row) { return data[row]; }));
}

/// An undo may have taken the counts away.
void H5mdWriter::appendImages(const Particles& particles) {
    using Counts = std::array<std::int64_t, 3>;
    std::array<const AddedColumn*, 3> columns{};
    std::ranges::transform(imageKeys(), columns.begin(), std::bind_front(&Particles::findColumn, &particles));
    appendChecked(images, inSlots(Counts{}, [&](std::size_t row) {
                      Counts laps{};
                      for (std::size_t axis = 0; axis < 3; ++axis)
                          laps[axis] =
                              columns[axis] == nullptr ? 0 : std::llround(columns[axis]->values[row]);
                      return laps;
                  }));
}

void H5mdWriter::appendClock(const QString& group, const Clock& clock) {
    datasets_.at(group + "/step").append(&clock.step);
    datasets_.at(group + "/time").append(&clock.time);
}

void H5mdWriter::appendProperties(const RecordedFrame& frame) {
    check_.rows = 0;
    forEachDeclaredColumn(frame.particles, [this](const ParticleColumn& column, const auto& data) {
        if (!h5md::isInEveryFrame(column))
            appendColumn(column, data);
    });
    propertiesSum_ = check_.rows;
    appendClock(ofChanges, frame.clock);
    datasets_.at(ours + "property_frames").append(&frames_);
}

void H5mdWriter::appendMotion(const RecordedFrame& frame, const World& world) {
    check_.rows = propertiesSum_;
    if (datasets_.contains(images))
        appendImages(frame.particles);
    // A column that an undo has taken away goes on with zeros.
    Particles particles = withoutImages(frame.particles);
    for (const Parameter& column : std::as_const(added_))
        if (particles.findColumn(column.key) == nullptr)
            particles.addColumn(column);
    forEachDeclaredColumn(std::as_const(particles), [this](const ParticleColumn& column, const auto& data) {
        if (h5md::isInEveryFrame(column))
            appendColumn(column, data);
    });
    const auto velocity = inSlots(Vec3{nothing, nothing, nothing}, [&](std::size_t row) {
        return world.kinematics.velocity(particles.mass[row], vectorAt(particles.momentum, row));
    });
    datasets_.at(velocities).append(velocity.data(), velocity.size());
    const auto mass = inSlots(nothing, [&](std::size_t row) { return particles.mass[row]; });
    datasets_.at(masses).append(mass.data(), mass.size());
    appendClock(ofFrames, frame.clock);
    for (const QString& group : std::as_const(late_))
        appendClock(group, frame.clock);
    if (datasets_.contains(edges))
        datasets_.at(edges).append((world.size * nanometres).data(), 3);

    const auto count = static_cast<std::int64_t>(particles.size());
    double kinetic = 0;
    for (std::size_t row = 0; row < particles.size(); ++row)
        kinetic += world.kinematics.kineticEnergy(particles.mass[row], vectorAt(particles.momentum, row));
    datasets_.at(counts).append(&count);
    datasets_.at(energies).append(&kinetic);

    h5md::addRow(check_.rows, &frame.clock.step, sizeof(frame.clock.step));
    h5md::addRow(check_.rows, &frame.clock.time, sizeof(frame.clock.time));
    check_.slots = std::ssize(mass);
    datasets_.at(checks).append(&check_, h5md::FrameCheck::width);
}

void H5mdWriter::append(const RecordedFrame& frame) {
    addLateColumns(frame.particles);
    assignSlots(frame.particles);
    noteSettings(frame);
    if (frames_ == 0 || !sameLastingProperties(frame.particles, last_.particles))
        appendProperties(frame);
    appendMotion(frame, worldOf(frame.settings));
    last_ = frame;
    ++frames_;
}

} // namespace corpuscle

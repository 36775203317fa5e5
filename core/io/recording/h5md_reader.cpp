#include "core/io/recording/h5md_reader.h"

#include "core/io/hdf5/hdf5_columns.h"
#include "core/io/scene/declarations_json.h"
#include "core/io/scene/settings_json.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/image_counts.h"

namespace corpuscle {
namespace {

const QString trajectory = QString(h5md::trajectory) + '/';
const QString ours = QString(h5md::ours) + '/';

InputError damage() {
    return InputError(Text::tr("it is damaged, for it does not match its checksum"));
}

/// What holds at a frame, of things that are listed by the frame at which they begin.
template <class T>
const T& atFrame(const std::map<std::int64_t, T>& changes, std::size_t index) {
    return std::prev(changes.upper_bound(static_cast<std::int64_t>(index)))->second;
}

} // namespace

H5mdReader::H5mdReader(const hdf5::Reader& file)
    : steps_(file, trajectory + "position/step", 1),
      times_(file, trajectory + "position/time", 1),
      propertyFrames_(file.openArray(ours + "property_frames").readAll<std::int64_t>()) {
    if (const std::int64_t version = file.integerAttribute("format_version", h5md::ours);
        version < 1 || version > h5md::newestVersion)
        throw InputError(Text::tr("it has format version %1, and this Corpuscle reads 1 to %2")
                             .arg(version)
                             .arg(h5md::newestVersion));
    for (const ParticleColumn& column : builtInColumns())
        open(file, column.parameter.key, column.parameter.kind == Parameter::Kind::Vector ? 3 : 2);
    if (file.has(trajectory + "image"))
        open(file, "image", 3);
    if (file.has(ours + "checks"))
        checks_.emplace(file, ours + "checks", 2);
    frames_ = values_.at("position").rows();
    checkEntryCount(frames_);
    checkParticleCount(values_.at("position").slots());

    settings_[0] = readJson(file, ours + "settings");
    files_[0] = readFiles(file, ours + "files");
    within(ours + "notes", [&] { readNotes(file); });
}

void H5mdReader::open(const hdf5::Reader& file, const QString& key, std::size_t rank) {
    values_.try_emplace(key, file, trajectory + key + "/value", rank);
}

void H5mdReader::readNotes(const hdf5::Reader& file) {
    auto bytes = file.openArray(ours + "notes").readAll<std::uint8_t>();
    if (const auto check = frames_ > 0 ? checkOf(frames_ - 1) : std::nullopt) {
        bytes.resize(std::min(bytes.size(), static_cast<std::size_t>(check->noteBytes)));
        if (check->notes != (bytes.empty() ? 0 : Checksum::of(bytes.data(), bytes.size())))
            throw damage();
    }
    QByteArrayList lines =
        QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).split('\n');
    lines.removeLast();
    for (const QByteArray& line : std::as_const(lines))
        takeNote(parseJsonObject(line), file);
}

void H5mdReader::takeNote(const QJsonObject& note, const hdf5::Reader& file) {
    const qint64 frame = std::max<qint64>(note["frame"].toInteger(), 0);
    if (note.contains("code"))
        texts_[note["code"].toInt()] = note["text"].toString();
    if (note.contains("settings"))
        settings_[frame] = note["settings"].toObject();
    if (note.contains("files")) {
        HeldFiles files = files_.rbegin()->second;
        files.insert(filesFromJson(note["files"]));
        files_[frame] = files;
    }
    if (note.contains("column")) {
        const Parameter column = columnFromJson(note["column"]);
        checkAddedColumn(column);
        open(file, column.key, 2);
        added_.push_back({column, static_cast<std::size_t>(frame)});
    }
}

std::optional<h5md::FrameCheck> H5mdReader::checkOf(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    if (!checks_)
        return std::nullopt;
    const auto row = checks_->read<std::int64_t>(index, h5md::FrameCheck::width);
    return h5md::FrameCheck{row[0], row[1], row[2], row[3]};
}

template <class T>
std::span<const T> H5mdReader::take(const QString& key, std::size_t row, Slots& slots) const {
    const std::span<const T> values = values_.at(key).read<T>(row, slots.count);
    h5md::addRow(slots.sum, values.data(), values.size_bytes());
    return values;
}

template <class Data>
void H5mdReader::takeColumn(const QString& key, std::size_t row, Slots& slots, Data& column) const {
    if constexpr (std::is_same_v<Data, TextColumn>) {
        column.resize(slots.count);
        for (std::size_t slot = 0; const std::int32_t code : take<std::int32_t>(key, row, slots))
            column.set(slot++, texts_.value(code));
    } else if constexpr (std::is_same_v<Data, VectorColumn>) {
        // Dividing gives a number that the writer turns into these same bits again.
        const double scale = key == "position" ? h5md::nanometres : 1;
        const std::span<const double> numbers = take<double>(key, row, slots);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            column[axis].resize(slots.count);
            for (std::size_t at = axis; double& value : column[axis].edit())
                value = numbers[std::exchange(at, at + 3)] / scale;
        }
    } else {
        column = Data(take<typename Data::value_type>(key, row, slots));
    }
}

RecordedFrame H5mdReader::readMotion(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    const auto later = std::ranges::upper_bound(propertyFrames_, static_cast<std::int64_t>(index));
    if (later == propertyFrames_.begin())
        throw InputError(Text::tr("the recording does not say what its particles are"));
    const auto lasting = static_cast<std::size_t>(later - propertyFrames_.begin() - 1);
    const std::optional<h5md::FrameCheck> check = checkOf(index);
    Slots slots{check ? static_cast<std::size_t>(check->slots) : values_.at("position").slots()};
    if (slots.count > values_.at("position").slots())
        throw damage();

    RecordedFrame frame{.clock = {times_.read<double>(index)[0], 0, steps_.read<std::int64_t>(index)[0]}};
    h5md::addRow(slots.sum, &frame.clock.step, sizeof(frame.clock.step));
    h5md::addRow(slots.sum, &frame.clock.time, sizeof(frame.clock.time));
    Particles& particles = frame.particles;
    forEachDeclaredColumn(particles, [&](const ParticleColumn& column, auto& data) {
        takeColumn(column.parameter.key, h5md::isInEveryFrame(column) ? index : lasting, slots, data);
    });
    const auto valuesOf = [&particles](const QString& key) -> Column<double>& {
        return particles.added[particles.findColumn(key) - particles.added.constData()].values;
    };
    for (const Added& column : added_)
        if (index >= column.firstFrame) {
            particles.addColumn(column.parameter);
            takeColumn(column.parameter.key, index - column.firstFrame, slots,
                       valuesOf(column.parameter.key));
        }
    if (values_.contains("image")) {
        addImageCounts(particles);
        const std::span<const std::int64_t> laps = take<std::int64_t>("image", index, slots);
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t at = axis; double& value : valuesOf(imageKeys()[axis]).edit())
                value = static_cast<double>(laps[std::exchange(at, at + 3)]);
    }
    if (check && slots.sum != check->rows)
        throw damage();
    h5md::keepTakenSlots(particles);
    return frame;
}

ArchiveEntry H5mdReader::read(std::size_t index) const {
    RecordedFrame frame = readMotion(index);
    removeImageCounts(frame.particles);
    ArchiveEntry entry{.particles = std::move(frame.particles),
                       .description = atFrame(settings_, index),
                       .files = atFrame(files_, index)};
    entry.description["time"] = frame.clock.time;
    entry.description["progress"] = QJsonObject{{"step", std::max<qint64>(frame.clock.step, 0)}};
    return entry;
}

void H5mdReader::replay(std::size_t count, const Registry& registry,
                        const std::function<void(const RecordedFrame&)>& visit) const {
    Settings settings;
    for (std::size_t index = 0; index < count; ++index) {
        if (settings_.contains(static_cast<std::int64_t>(index))) {
            settings = settingsFromJson(atFrame(settings_, index), registry);
            settings.files = atFrame(files_, index);
        }
        RecordedFrame frame =
            within([&] { return Text::tr("frame %1").arg(index); }, [&] { return readMotion(index); });
        frame.settings = settings;
        visit(frame);
    }
}

} // namespace corpuscle

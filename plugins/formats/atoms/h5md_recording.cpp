#include "plugins/formats/atoms/h5md_recording.h"

#include "core/io/recording/h5md_layout.h"
#include "core/io/scene/declarations_json.h"
#include "core/io/scene/held_files.h"
#include "core/io/text/json_text.h"
#include "plugins/formats/atoms/h5md_element.h"

#include <map>

namespace corpuscle {
namespace {

const QString ours = h5md::ours;

/// As H5mdWriter writes it. After a kill, any dataset may have gone further than the positions.
class Recording : public Archive {
public:
    explicit Recording(const hdf5::Reader& file)
        : elements_(elementsIn(file)),
          propertyFrames_(file.openArray(ours + "/property_frames").readAll<std::int64_t>()) {
        checkEntryCount(position().frames());
        settings_[0] = parseJsonObject(file.open(ours + "/settings").readTexts().join("").toUtf8());
        const auto bytes = file.openArray(ours + "/notes").readAll<std::uint8_t>();
        QByteArrayList lines =
            QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
                .split('\n');
        lines.removeLast();
        files_[0] = readFiles(file, ours + "/files");
        for (const QByteArray& line : std::as_const(lines))
            within(ours + "/notes", [&] { takeNote(parseJsonObject(line), file); });
    }

    Kind kind() const override { return Kind::Frames; }
    std::size_t size() const override { return position().frames(); }

    ArchiveEntry read(std::size_t index) const override {
        const std::size_t slots = position().slots();
        ArchiveEntry frame;
        Particles& particles = frame.particles;
        particles.position = vectorsOf(position().readSi(index, slots, dimension::length));
        forEachColumn([slots](auto& column) { column.resize(slots); }, particles);
        fill(frame, index);
        frame.description["time"] = position().timeOf(index).value_or(0);
        frame.description["progress"] = QJsonObject{{"step", std::max<qint64>(position().stepOf(index), 0)}};

        keepTakenSlots(particles);
        return frame;
    }

private:
    /// An added column has a row for each frame from the one at which it appeared.
    struct Added {
        Parameter parameter;
        std::size_t firstFrame = 0;
        H5mdElement element;
    };

    static std::map<QString, H5mdElement> elementsIn(const hdf5::Reader& file) {
        std::map<QString, H5mdElement> elements;
        for (const ParticleColumn& column : builtInColumns()) {
            const QString& key = column.parameter.key;
            elements.try_emplace(key, file, QString(h5md::trajectory) + '/' + key,
                                 column.parameter.kind == Parameter::Kind::Vector);
        }
        return elements;
    }

    const H5mdElement& position() const { return elements_.at("position"); }

    void takeNote(const QJsonObject& note, const hdf5::Reader& file) {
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
            added_.push_back({column, static_cast<std::size_t>(frame),
                              H5mdElement(file, QString(h5md::trajectory) + '/' + column.key, false)});
        }
    }

    template <class T>
    void take(const H5mdElement& element, std::size_t row, Column<T>& column) const {
        column = columnOf(element.read<T>(row, column.size()));
    }
    static void take(const H5mdElement& element, std::size_t row, VectorColumn& column) {
        column = vectorsOf(element.read<double>(row, column[0].size()));
    }
    void take(const H5mdElement& element, std::size_t row, TextColumn& column) const {
        std::size_t slot = 0;
        for (const std::int32_t code : element.read<std::int32_t>(row, column.size()))
            column.set(slot++, texts_.value(code));
    }

    /// Gives every slot of the frame what the file has besides its position.
    void fill(ArchiveEntry& frame, std::size_t index) const {
        const auto number = static_cast<std::int64_t>(index);
        const auto later = std::ranges::upper_bound(propertyFrames_, number);
        if (later == propertyFrames_.begin())
            throw InputError(Text::tr("the recording does not say what its particles are"));
        const auto lasting = static_cast<std::size_t>(later - propertyFrames_.begin() - 1);
        Particles& particles = frame.particles;
        forEachDeclaredColumn(particles, [&](const ParticleColumn& column, auto& data) {
            if (const H5mdElement& element = elements_.at(column.parameter.key); &element != &position())
                take(element, h5md::isInEveryFrame(column) ? index : lasting, data);
        });
        for (const Added& column : added_)
            if (index >= column.firstFrame) {
                particles.addColumn(column.parameter);
                for (AddedColumn& own : particles.added)
                    if (own.parameter.key == column.parameter.key)
                        take(column.element, index - column.firstFrame, own.values);
            }
        frame.files = std::prev(files_.upper_bound(number))->second;
        frame.description = std::prev(settings_.upper_bound(number))->second;
    }

    std::map<QString, H5mdElement> elements_;
    /// The frame at which each row of the lasting properties begins to hold.
    std::vector<std::int64_t> propertyFrames_;
    std::map<std::int64_t, QJsonObject> settings_;
    std::map<std::int64_t, HeldFiles> files_;
    QHash<std::int32_t, QString> texts_;
    std::vector<Added> added_;
};

} // namespace

std::shared_ptr<Archive> openRecording(const hdf5::Reader& file) {
    if (!file.has(ours))
        return nullptr;
    if (const std::int64_t version = file.integerAttribute("format_version", ours);
        version < 1 || version > h5md::newestVersion)
        throw InputError(Text::tr("it has format version %1, and this Corpuscle reads 1 to %2")
                             .arg(version)
                             .arg(h5md::newestVersion));
    return std::make_shared<Recording>(file);
}

} // namespace corpuscle

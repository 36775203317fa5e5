#pragma once

#include "core/api/input/import_options.h"
#include "core/api/part.h"
#include "core/api/text_file.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

namespace corpuscle {

struct Clock;

/// A file that the user has asked to open.
class InputFile {
public:
    explicit InputFile(QString path, Progress progress = {}, ImportOptions options = {});
    /// One that is not on any disk, and so serves only formats that do not ask for its path.
    static InputFile inMemory(const QString& name, const QByteArray& content, ImportOptions options = {});

    const QString& path() const { return path_; }
    /// In small letters, without the dot. That of a.lhe.gz is "lhe".
    QString extension() const;
    /// It holds only while the file is being opened, so an Archive must not keep it.
    const Progress& progress() const { return progress_; }
    /// An Archive may keep a copy.
    const ImportOptions& options() const { return options_; }

    // Each of these opens the file anew, and throws InputError.
    /// Its bytes, unpacked if it is compressed with gzip.
    std::unique_ptr<QIODevice> open() const;
    /// The same, converted to UTF-8 from the encoding that the user or a byte order mark names.
    std::unique_ptr<QIODevice> openText() const;
    TextFile text() const { return TextFile(openText()); }
    /// Whether it begins so, after any blanks.
    bool startsWith(QByteArrayView signature) const;

private:
    QString path_;
    Progress progress_;
    ImportOptions options_;
    /// Where the bytes are. Copies share it, so that nothing is unpacked or converted twice.
    struct Source;
    std::shared_ptr<Source> source_;
};

/// One event or frame, in SI.
struct ArchiveEntry {
    Particles particles;
    /// The column of momenta holds velocities, which the scene's own laws are to convert.
    bool byVelocity = false;
    /// A frame's settings and clock with the keys of a JSON scene, as far as the file gives them.
    QJsonObject description;
    /// The content of the files that those settings name.
    QMap<QString, QByteArray> files;
    /// A number for each of Archive::columns(); NaN where there is none.
    std::vector<double> values;
    /// What was assumed or left out.
    QStringList remarks;
    /// What an event counts for in a histogram. It may be negative.
    double weight = 1;
};

/// An open file of events or frames, which are read one at a time and on any thread.
class Archive {
public:
    /// An event is shown in a magnetic field along the beam. A frame is a scene as it stands.
    enum class Kind { Events, Frames };

    virtual ~Archive() = default;

    virtual Kind kind() const = 0;
    virtual std::size_t size() const = 0;
    /// `index` is below size(). Throws InputError.
    virtual ArchiveEntry read(std::size_t index) const = 0;
    /// The names of the numbers that the file holds for each event.
    virtual QStringList columns() const { return {}; }
};

/// For a file that holds just one entry.
std::shared_ptr<Archive> archiveOf(ArchiveEntry entry, Archive::Kind kind = Archive::Kind::Frames);

/// More events or frames than this in one file are refused.
constexpr std::size_t mostEntries = 20'000'000;

/// Throws InputError past mostEntries.
void checkEntryCount(std::size_t count);

/// Reads a kind of file. Its Description names the `fileExtensions`, and may have `recognises` and a
/// `sample`.
class Format : public Part {
public:
    static constexpr Family family = Family::Format;

    /// For a large file, it should only find where the entries lie. Null leaves the file to the next format
    /// with this extension. Throws InputError.
    virtual std::shared_ptr<Archive> open(const InputFile& file) const = 0;
};

/// A format that scenes can be exported to and runs recorded in. Its frames end to end make a trajectory.
class WritableFormat : public Format {
public:
    /// Takes the next piece of the file. Throws Error.
    using Write = std::function<void(const QByteArray&)>;

    virtual void writeFrame(const Write& write, const Particles& particles, const Clock& clock,
                            const World& world, const Progress& progress) const = 0;
};

} // namespace corpuscle

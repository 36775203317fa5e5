#pragma once

#include "core/api/format.h"
#include "core/io/recording/frame_writer.h"
#include "core/io/recording/h5md_layout.h"
#include "core/io/recording/stored_rows.h"
#include "core/io/scene/held_files.h"

#include <map>

namespace corpuscle {

class Registry;

/// Reads what H5mdWriter has written. After a kill, any dataset may have gone further than the positions.
/// Each call throws InputError.
class H5mdReader : public Archive {
public:
    explicit H5mdReader(const hdf5::Reader& file);

    Kind kind() const override { return Kind::Frames; }
    std::size_t size() const override { return frames_; }
    ArchiveEntry read(std::size_t index) const override;

    /// Nothing if the recording is older than the checks.
    std::optional<h5md::FrameCheck> checkOf(std::size_t index) const;
    /// Visits the first frames as the writer was given them.
    void replay(std::size_t count, const Registry& registry,
                const std::function<void(const RecordedFrame&)>& visit) const;

private:
    /// An added column has a row for each frame from the one at which it appeared.
    struct Added {
        Parameter parameter;
        std::size_t firstFrame = 0;
    };

    /// A frame that is being read.
    struct Slots {
        std::size_t count = 0;
        std::int64_t sum = 0;
    };

    void open(const hdf5::Reader& file, const QString& key, std::size_t rank);
    void readNotes(const hdf5::Reader& file);
    void takeNote(const QJsonObject& note, const hdf5::Reader& file);
    RecordedFrame readMotion(std::size_t index) const;
    template <class T>
    std::span<const T> take(const QString& key, std::size_t row, Slots& slots) const;
    template <class Data>
    void takeColumn(const QString& key, std::size_t row, Slots& slots, Data& column) const;

    mutable std::recursive_mutex mutex_;
    /// By the keys of their columns.
    mutable std::map<QString, StoredRows> values_;
    mutable StoredRows steps_, times_;
    mutable std::optional<StoredRows> checks_;
    std::size_t frames_ = 0;
    /// The frame at which each row of the lasting properties begins to hold.
    std::vector<std::int64_t> propertyFrames_;
    std::map<std::int64_t, QJsonObject> settings_;
    std::map<std::int64_t, HeldFiles> files_;
    QHash<std::int32_t, QString> texts_;
    std::vector<Added> added_;
};

} // namespace corpuscle

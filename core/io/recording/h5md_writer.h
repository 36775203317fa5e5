#pragma once

#include "core/io/hdf5/hdf5_writer.h"
#include "core/io/recording/frame_writer.h"
#include "core/io/recording/h5md_layout.h"

namespace corpuscle {

/// Writes frames as H5MD 1.1. Each particle keeps one slot for as long as it lives. The same frames give the
/// same bytes.
class H5mdWriter : public FrameWriter {
public:
    /// `file` is open, empty and readable. `first` sets the layout, but is not yet written.
    H5mdWriter(QFileDevice& file, const RecordedFrame& first, Population population = Population::Unbounded);

    void append(const RecordedFrame& frame) override;
    void commit() override { file_.commit(); }

    const h5md::FrameCheck& lastCheck() const { return check_; }

private:
    template <class T>
    void addElement(const QString& group, hdf5::Writer::Growth growth, T fill);
    void addClock(const QString& group);
    void shareClock(const QString& from, const QString& group);
    void addLateColumns(const Particles& particles);
    void noteSettings(const RecordedFrame& frame);
    void assignSlots(const Particles& particles);
    void appendMotion(const RecordedFrame& frame, const World& world);
    void appendProperties(const RecordedFrame& frame);
    void appendNote(const QJsonObject& note);
    void appendImages(const Particles& particles);
    template <class T, class Value>
    std::vector<T> inSlots(const T& fill, const Value& valueOf) const;
    template <class T>
    void appendChecked(const QString& group, const std::vector<T>& row);
    template <class Data>
    void appendColumn(const ParticleColumn& column, const Data& data);
    void appendClock(const QString& group, const Clock& clock);
    std::int32_t codeOf(const QString& text);

    hdf5::Writer file_;
    /// By the paths of their groups.
    std::map<QString, hdf5::GrowingDataset&> datasets_;
    std::int64_t frames_ = 0;
    /// How many slots a row will typically have, and how many rows may share a chunk.
    std::size_t usualSlots_, rowsInChunk_;
    h5md::FrameCheck check_;
    /// What the last row of the lasting properties adds to it.
    std::int64_t propertiesSum_ = 0;
    Checksum notes_;
    /// The added columns so far. Those that came after the first frame have clocks of their own.
    Parameters added_;
    QStringList late_;
    /// As a reader knows them by now.
    Settings noted_;
    QMap<QString, QByteArray> files_;

    /// The last frame, and the slot of each of its particles.
    RecordedFrame last_;
    std::vector<std::size_t> slotOfRow_;
    std::vector<std::size_t> freeSlots_;
    std::size_t slots_ = 0;
    QHash<QString, std::int32_t> codeOfText_;
};

} // namespace corpuscle

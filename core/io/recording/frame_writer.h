#pragma once

#include "core/model/scene/scene.h"

namespace corpuscle {

/// What a recording keeps of one moment.
struct RecordedFrame {
    Settings settings;
    Particles particles;
    Clock clock;
};

/// How the number of particles may change. A file that is laid out for many wastes room on few, and one that
/// is laid out for few is slow with many.
enum class Population { Steady, Multiplying, Unbounded };

/// A format that can be recorded in. Each call throws Error.
class FrameWriter {
public:
    FrameWriter() = default;
    FrameWriter(const FrameWriter&) = delete;
    FrameWriter& operator=(const FrameWriter&) = delete;
    virtual ~FrameWriter() = default;

    virtual void append(const RecordedFrame& frame) = 0;
    /// Makes the frames so far part of the file.
    virtual void commit() {}
};

} // namespace corpuscle

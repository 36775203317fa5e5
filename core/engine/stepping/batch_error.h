#pragma once

#include "core/base/error.h"

namespace corpuscle {

/// A batch has a clock of its own, which is ahead of the scene's.
class BatchError : public RunError {
public:
    BatchError(const QString& message, double time) : RunError(message), time_(time) {}

    double time() const { return time_; }

private:
    double time_;
};

} // namespace corpuscle

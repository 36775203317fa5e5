#pragma once

#include <QElapsedTimer>

namespace corpuscle {

inline double secondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

} // namespace corpuscle

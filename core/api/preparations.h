#pragma once

#include <QMap>
#include <QString>

#include <mutex>

namespace corpuscle {

/// The slow work that plugins are doing before they can answer, for the window to show. Any thread may use
/// it.
class Preparations {
public:
    /// A share of 1 ends the task.
    void report(const QString& task, double share) {
        const std::scoped_lock lock(mutex_);
        if (share < 1)
            shares_[task] = share;
        else
            shares_.remove(task);
    }

    /// The share that is done of each.
    QMap<QString, double> underWay() const {
        const std::scoped_lock lock(mutex_);
        return shares_;
    }

private:
    mutable std::mutex mutex_;
    QMap<QString, double> shares_;
};

} // namespace corpuscle

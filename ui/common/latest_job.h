#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace corpuscle {

/// Does work on another thread for a caller who only wants the newest answer: while one job runs, a later one
/// takes the place of any that is waiting.
class LatestJob : public QObject {
public:
    /// Returns what is then to be done on the owner's thread. It must let no exception escape.
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    LatestJob() { thread_.setMaxThreadCount(1); }
    ~LatestJob() override { stop_.request_stop(); }

    void submit(Job job);
    /// No earlier job's result will be delivered.
    void cancel();
    bool busy() const { return running_; }

private:
    void startNext();

    Job waiting_;
    bool running_ = false;
    std::stop_source stop_;
    /// Last, so that its destructor waits while the rest still exists.
    QThreadPool thread_;
};

} // namespace corpuscle

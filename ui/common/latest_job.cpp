#include "ui/common/latest_job.h"

namespace corpuscle {

void LatestJob::submit(Job job) {
    waiting_ = std::move(job);
    if (!running_)
        startNext();
}

void LatestJob::cancel() {
    waiting_ = {};
    std::exchange(stop_, {}).request_stop();
}

void LatestJob::startNext() {
    running_ = static_cast<bool>(waiting_);
    if (!running_)
        return;
    thread_.start([this, job = std::exchange(waiting_, {}), stop = stop_.get_token()] {
        QMetaObject::invokeMethod(this, [this, stop, deliver = job(stop)] {
            startNext();
            if (deliver && !stop.stop_requested())
                deliver();
        });
    });
}

} // namespace corpuscle

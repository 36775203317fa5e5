#include "ui/charts/counting_source.h"

#include "ui/common/latest_job.h"
#include "ui/common/workspace.h"

namespace corpuscle {
namespace {

constexpr std::size_t fewEntries = 5000;

class CountingSource {
public:
    CountingSource(Workspace& workspace, const Counter& fresh)
        : workspace_(workspace), fresh_(fresh), counter_(fresh) {}

    ChartData data(const ChartRequest& request) {
        const Scene& scene = workspace_.document.scene();
        // An export must be of this very moment, and a small scene takes no time.
        if (request.pixels == 0 ||
            scene.present.particles.size() + static_cast<std::size_t>(scene.events.size()) < fewEntries) {
            job_.cancel();
            counted_.reset();
            return latest_ = Counter(fresh_)(scene, {});
        }
        if (counted_ != scene) {
            if (counted_ && counted_->settings.charts != scene.settings.charts)
                job_.cancel();
            counted_ = scene;
            job_.submit([this, scene](const std::stop_token& stop) {
                return [this, data = counter_(scene, stop)] {
                    latest_ = data;
                    Q_EMIT workspace_.resultArrived();
                };
            });
        }
        return latest_;
    }

private:
    Workspace& workspace_;
    std::optional<Scene> counted_;
    ChartData latest_;
    Counter fresh_;
    /// Only the job's thread uses this.
    Counter counter_;
    LatestJob job_;
};

} // namespace

ChartSource countingSource(Workspace& workspace, const Counter& fresh) {
    return std::bind_front(&CountingSource::data, std::make_shared<CountingSource>(workspace, fresh));
}

} // namespace corpuscle

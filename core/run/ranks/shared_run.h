#pragma once

#include "core/api/registry.h"
#include "core/base/ranks/ranks.h"

namespace corpuscle {

/// The processes that mpirun or srun has started for one run. Rank 0 runs the scene and has all its files.
/// The others take part in its large sums; see Shareable.
class SharedRun {
public:
    /// Ranks that were not all given the same `command` part again, and each runs alone. Throws Error.
    SharedRun(const QStringList& command, const Registry& registry);
    /// On rank 0, it lets the others go.
    ~SharedRun();
    SharedRun(const SharedRun&) = delete;
    SharedRun& operator=(const SharedRun&) = delete;

    /// Null if this process is alone.
    Ranks* ranks() const { return ranks_.get(); }

    /// On rank 0, before the run is made.
    void announce(const Settings& settings);
    /// On any other: works until rank 0 is done. A sum that fails here fails there too, and `report` gets the
    /// cause.
    void assist(const std::function<void(const QString&)>& report);

private:
    bool allHave(QByteArray fingerprint);
    void tellOthers(const std::string& message);

    const Registry& registry_;
    std::unique_ptr<Ranks> ranks_;
    std::shared_ptr<void> threadLimit_;
};

} // namespace corpuscle

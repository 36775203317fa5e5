#pragma once

#include "core/analysis/lineage.h"
#include "ui/common/latest_job.h"
#include "ui/inspector/plain_tree.h"

namespace corpuscle {

class Workspace;

/// The decay tree of the selected particle. It shows itself only when there is one. A click selects a
/// relative.
class FamilyView : public PlainTree {
public:
    explicit FamilyView(Workspace& workspace);

    /// Looks the family up on another thread.
    void refresh();

private:
    void present(const FamilyTree& tree, ParticleId selected);

    Workspace& workspace_;
    /// What is shown: the particle, and how many events there were.
    std::pair<ParticleId, std::int64_t> shown_{noParticle, 0};
    LatestJob job_;
};

} // namespace corpuscle

#pragma once

#include "core/api/bodies.h"
#include "core/base/subset.h"
#include "core/model/scene/observable.h"
#include "core/model/scene/scene.h"
#include "core/numerics/program.h"

namespace corpuscle {

/// The forces between the particles of a periodic box, where Σ r·F would depend on where the box is cut.
struct MutualVirial {
    /// Σ rᵢⱼ·Fᵢⱼ over the pairs among some particles and their images. With `nearest`, inverse-square forces
    /// come from the nearest images alone.
    std::function<double(const Subset& among, bool nearest)> ofPairs;
    /// Their sum on each particle.
    std::function<VectorBuffer()> forces;
};

/// Works out the observables of a scene.
class ObservableSet {
public:
    /// Throws InputError.
    explicit ObservableSet(const Physics& physics);

    bool empty() const { return observables_.empty(); }
    /// What has no value, such as the size of an empty group, is 0. Throws RunError if a formula is not
    /// finite.
    void observe(const Particles& properties, const Phase& phase, const ConstVectors& force,
                 const MutualVirial& mutual, Sample& sample) const;

private:
    std::vector<std::pair<Observable, Program>> observables_;
    World world_;
    double signature_;
};

} // namespace corpuscle

#pragma once

#include "plugins/solvers/ewald/particle_mesh.h"
#include "plugins/solvers/tree/sorted_sum.h"

#include <list>

namespace corpuscle::ewald {

/// Sums over all images of a box or of a rectangle in the plane z = 0, against a background that makes it
/// neutral. Sources and targets lie in it.
class EwaldSum {
public:
    /// Below this, rounding leaves little room.
    static constexpr double leastTolerance = 1e-10;

    void add(const tree::Request& request);

    /// The error of the forces among the sources, against a sum that is thirty times as fine.
    double measureError(const tree::Request& request);

private:
    struct Method {
        explicit Method(const Problem& given)
            : problem(given), splitting(given), mesh(splitting, given.box) {}

        Problem problem;
        Splitting splitting;
        ParticleMesh mesh;
    };

    const Method& methodFor(const Problem& problem);
    Problem problemOf(double tolerance);
    void sum(const Problem& problem, const std::stop_token& stop);
    double sumWithin(const tree::Request& request);

    tree::SortedSum sum_;
    /// The latest few, newest first, since they take long to make.
    std::list<Method> methods_;
    AlignedDoubles meshStorage_;
};

} // namespace corpuscle::ewald

#pragma once

#include "plugins/solvers/direct/direct_sum.h"

#include <numeric>

namespace corpuscle::testing {

inline double exactEnergy(const PairLaw& law, const Sources& sources) {
    AlignedDoubles withEarlier(padded(sources.size()));
    direct::addPotentialsAt(law, sources, sources, withEarlier, {});
    return std::accumulate(withEarlier.begin(), withEarlier.end(), 0.0);
}

} // namespace corpuscle::testing

#pragma once

#include "tests/support/testing.h"

namespace corpuscle::testing {

/// A Plummer sphere in N-body units.
inline Scene cluster(int count, const QStringList& overrides = {}) {
    return unitless(
        QString("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'gravity'}], 'particles': [{'generator': "
                "'plummer', 'count': %1, 'mass': %2, 'scale': 0.59}]}")
            .arg(count)
            .arg(1.0 / count),
        overrides);
}

} // namespace corpuscle::testing

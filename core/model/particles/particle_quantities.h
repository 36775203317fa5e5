#pragma once

#include "core/base/dimension.h"
#include "core/base/kinematics.h"
#include "core/model/particles/particles.h"

#include <functional>

namespace corpuscle {

/// Something that can be worked out from one particle, for tables, plots, histograms and colours.
struct ParticleQuantity {
    struct Body {
        Vec3 position{}, momentum{};
        double mass = 0, charge = 0;
        Kinematics kinematics;
        /// Angles are measured from this axis.
        std::size_t beamAxis = 0;
        /// For histograms only: its own clock, its age by the scene's, and the scene's.
        double properTime = 0, age = 0, time = 0;
    };

    QString key;
    QString label;
    Dimension dimension;
    std::function<double(const Body&)> formula;

    double of(const Particles& particles, std::size_t i, const Kinematics& kinematics) const {
        return formula({vectorAt(particles.position, i), vectorAt(particles.momentum, i), particles.mass[i],
                        particles.charge[i], kinematics});
    }
};

const QList<ParticleQuantity>& particleQuantities();

/// Those that need more than where a particle is and how it moves.
const QList<ParticleQuantity>& historyQuantities();

/// Null if there is none with this key.
const ParticleQuantity* findQuantity(const QString& key);

} // namespace corpuscle

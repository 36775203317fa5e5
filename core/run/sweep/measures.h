#pragma once

#include "core/io/text/run_logs.h"
#include "core/run/run.h"

#include <map>

namespace corpuscle {

struct ParticleQuantity;

/// A quantity of one particle at the end of a run.
struct Measure {
    /// As in particles.0.angle or ids.1.angle.
    QStringList path;
    /// Null for a column that a plugin adds.
    const ParticleQuantity* quantity = nullptr;
    LogColumn column;

    /// Throws InputError.
    static Measure parse(const QString& text, const Physics& physics, const Registry& registry);
};

/// Follows the measured particles through a run. One that is gone by the end is measured at its last event.
class Measurer : public RunObserver {
public:
    /// Throws InputError if one of them is not among the `particles` that the run begins with.
    Measurer(std::vector<Measure> measures, const Particles& particles);

    bool wantsEvents() const override { return !lastSeen_.empty(); }
    void onEvent(const Event& event) override;

    /// One for each measure.
    std::vector<double> valuesAtEnd(const Scene& scene) const;

private:
    struct Moment {
        Particle particle;
        double time = 0;
    };

    std::vector<Measure> measures_;
    std::vector<ParticleId> ids_;
    std::map<ParticleId, Moment> lastSeen_;
};

/// The names under which the scene's detectors and walls count their hits. A plugin may use others too.
QStringList hitPlacesOf(const Physics& physics);
LogColumn hitColumn(const QString& place);

} // namespace corpuscle

#pragma once

#include "core/api/process.h"
#include "core/engine/applied_force.h"
#include "core/model/ledger.h"

namespace corpuscle {

/// A stretch of motion that the integrator has worked out as if nothing could touch.
struct Segment {
    /// For their properties only.
    const Particles* particles = nullptr;
    Phase from;
    Phase to;
    double duration = 0;
    /// The whole step of which this is a part.
    double step = 0;
    /// At each particle; empty if there is none.
    ConstVectors magneticField;
};

/// What the contacts of a segment led to.
struct Aftermath {
    /// The particles at the end of the segment, after one kind of change.
    struct Stage {
        QString cause;
        Particles particles;
    };

    /// Empty if nothing touched. From each stage to the next, the change of potential energy is to be booked
    /// under the later one's cause. The last is the new state.
    std::vector<Stage> stages;
    /// Kinetic energy and momentum.
    QMap<QString, Amount> removed;
    std::vector<Event> events;
};

/// The processes of a scene, asked together what a pair does when it touches.
class ContactRules {
public:
    struct Ruling {
        Process::Response response = Process::Response::PassThrough;
        Process* process = nullptr;
        const QString* name = nullptr;
    };

    void add(std::unique_ptr<Process> process, const QString& name) {
        processes_.emplace_back(name, std::move(process));
    }
    const auto& processes() const { return processes_; }
    bool empty() const { return processes_.empty(); }

    /// Tracers touch nothing, and two pinned particles leave each other alone.
    Ruling decide(const Particles& particles, std::size_t i, std::size_t j) const;

private:
    std::vector<std::pair<QString, std::unique_ptr<Process>>> processes_;
};

} // namespace corpuscle

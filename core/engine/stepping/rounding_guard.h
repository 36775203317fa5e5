#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/stepping/edge_finder.h"

namespace corpuscle {

/// Stops an adaptive run whose positions or clock have too few digits for its motion. It only looks, now and
/// then, and changes no bit of the run.
class RoundingGuard {
public:
    struct Account {
        std::int64_t segments = 0;
        /// The time since the last look, and the longest step that was planned in it.
        double unwatched = 0, longestStep = 0;
        /// By about what share of its size the motion has gone astray.
        double lost = 0;
        /// The variance of an orbit's period, as a share of it. Rounding makes that walk at random.
        double detuning = 0;
    };

    /// All must outlive it.
    RoundingGuard(Motion& motion, const ForceModel& forces, const EdgeFinder& edges, const World& world)
        : motion_(motion), forces_(forces), edges_(edges), world_(world) {}

    /// A run begins, at this step of its clock.
    void reset(std::int64_t step) { account_ = {step}; }
    const Account& account() const { return account_; }
    void restore(const Account& account) { account_ = account; }
    /// A segment has brought the particles from `from` to where they are. Throws RunError.
    void noteSegment(const Phase& from, double duration, const Integrator::Plan& plan);

private:
    /// What rounding costs each second, as a share of the motion's size, and where.
    struct Loss {
        double rate = 0;
        std::size_t row = 0;
        /// To its neighbour, unless it is a formula that is too fine.
        double distance = 0;
        const EdgeFinder::Term* formula = nullptr;
        bool ofClock = false;
    };

    std::vector<std::size_t> rowsToWatch(const Phase& from) const;
    Loss lossOfPairs(std::size_t row, const Phase& from, double duration, double floor) const;
    Loss lossInSpace(std::size_t row, const EdgeFinder::Term& term, double acceleration, double floor) const;
    Loss lossInTime(std::size_t row, const EdgeFinder::Term& term, double floor) const;
    bool damped() const;
    Vec3 gainOf(std::size_t row, const Phase& from) const;
    QString messageFor(const Loss& loss) const;

    Motion& motion_;
    const ForceModel& forces_;
    const EdgeFinder& edges_;
    const World& world_;
    Account account_;
};

} // namespace corpuscle

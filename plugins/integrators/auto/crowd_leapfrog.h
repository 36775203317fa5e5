#pragma once

#include "plugins/integrators/auto/encounters.h"
#include "plugins/integrators/auto/measured_leap.h"

namespace corpuscle {

/// Leapfrog with one step for a whole crowd, which keeps the error of the energy, about (ω·h)²/12, within the
/// tolerance. So it does for members that the energy does not show: light ones, fast ones and tight pairs.
/// The step changes seldom, since only a steady one keeps that error from adding up.
class CrowdLeapfrog {
public:
    explicit CrowdLeapfrog(const World& world) : survey_(world) {}

    /// Its next step, of which a whole number makes `dt`.
    double plan(Dynamics& system, double dt, double tolerance);
    /// Advances by at most `dt`, and returns by how much.
    double step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene);

    /// For a crowd whose members are followed one by one: takes a leap of `h` if that is so short that each
    /// of them meets the tolerance, and otherwise leaves the system as it is.
    bool leapIfCalm(Dynamics& system, double h, double tolerance, const Dynamics::Character& scene);

    /// What it has to save besides `longest` and `peak`. It is empty or `passingCount` long.
    std::vector<double> passingState() const;
    void restorePassingState(std::span<const double> numbers);
    static constexpr std::size_t passingCount = 4;

    /// The longest step that it would take; 0 if it knows none.
    double longest = 0;
    /// The largest excess ÷ h² of late, of those that recur.
    double peak = 0;

private:
    /// The square of the step over that of the step that would just do.
    struct Excess {
        double now = 0, recurring = 0;
        /// No single member needs watching.
        bool plain = false;
    };

    Excess leapAndJudge(Dynamics& system, double h, double tolerance, const Dynamics::Character& scene,
                        bool followsAll);

    /// For so many calls, leapIfCalm() does not try again.
    double restless_ = 0;
    MeasuredLeap leap_;
    EncounterSurvey survey_;
};

} // namespace corpuscle

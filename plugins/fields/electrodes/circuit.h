#pragma once

#include "core/numerics/branches.h"
#include "core/numerics/program.h"
#include "plugins/fields/electrodes/members.h"
#include "plugins/fields/electrodes/solution.h"

namespace corpuscle::bem {

/// What holds each conductor at its voltage, or lets it float. The voltages are a sum of patterns, each times
/// a signal in time, so that a drive needs only one field for each signal. Signal 0 is the constant 1.
class Circuit {
public:
    /// Throws InputError if electrodes touch at different voltages, or a waveform cannot be read.
    Circuit(std::span<const Member> members, const Layout& layout, const World& world);

    std::size_t signalCount() const { return patterns_.size(); }
    /// The value of each signal, and then the rate of each.
    std::vector<double> signalsAt(double time) const;
    /// Where the signals jump or are steep. The one input is the time.
    const Branches& branches() const { return branches_; }

    /// The voltages of the conductors, and the charges on a solution's mesh.
    struct State {
        std::vector<double> voltages;
        Charges charges;

        void add(const State& other, double factor);
        /// The largest voltage.
        double volts() const;
    };
    /// For one signal. Only the first has the floating conductors' own charges, and the applied fields.
    State stateFor(std::size_t signal, const Solution& solution) const;
    /// Lets the floating conductors of an answer that has them grounded take the voltages that leave them
    /// neutral.
    State released(Charges grounded, const Solution& solution) const;

    /// Roughly the largest voltage that the supplies or the floating charges bring about.
    double typicalVolts() const { return typicalVolts_; }

private:
    void addSignals(std::span<const Member* const> holders, const World& world);
    State settled(State state, std::span<const double> charges, const Solution& solution) const;

    /// For each signal, the voltage of each conductor that is held.
    std::vector<std::vector<double>> patterns_;
    /// The first electrode that has each.
    QStringList owners_{QString()};
    std::vector<std::size_t> floating_;
    /// For each conductor, times Coulomb's constant.
    std::vector<double> floatingCharges_;
    Program signals_;
    Branches branches_;
    double typicalVolts_ = 0;
};

} // namespace corpuscle::bem

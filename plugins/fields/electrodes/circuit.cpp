#include "plugins/fields/electrodes/circuit.h"

#include "core/base/display_units.h"
#include "core/model/parameters/formula.h"

#include <Eigen/LU>

#include <numbers>

namespace corpuscle::bem {

Circuit::Circuit(std::span<const Member> members, const Layout& layout, const World& world)
    : floatingCharges_(layout.conductors()) {
    std::vector<const Member*> holders(layout.conductors());
    for (std::size_t body = 0; body < members.size(); ++body) {
        const Member& member = members[body];
        const std::optional<std::size_t> conductor = layout.conductorOf(body);
        if (!conductor)
            continue;
        if (member.charge) {
            floatingCharges_[*conductor] += world.coulombConstant * *member.charge;
            typicalVolts_ = std::max(typicalVolts_,
                                     std::abs(world.coulombConstant * *member.charge) / layout.sizeOf(body));
            continue;
        }
        const Member*& holder = holders[*conductor];
        if (holder != nullptr && holder->supply != member.supply)
            throw InputError(
                Text::tr("“%1” and “%2” are in contact, but are held at different voltages; leave a gap "
                         "between them")
                    .arg(holder->body.name, member.body.name));
        holder = &member;
        typicalVolts_ =
            std::max(typicalVolts_, std::abs(member.supply.voltage) + std::abs(member.supply.amplitude));
    }
    for (std::size_t conductor = 0; conductor < holders.size(); ++conductor)
        if (holders[conductor] == nullptr)
            floating_.push_back(conductor);
    addSignals(holders, world);
}

void Circuit::addSignals(std::span<const Member* const> holders, const World& world) {
    using std::numbers::pi;
    Formulas formulas({"t"}, {}, world);
    Expression& e = formulas.expression;
    std::vector<Expression::Node> nodes;
    const auto add = [&](std::size_t conductor, Expression::Node signal, double volts) {
        const auto index = static_cast<std::size_t>(std::ranges::find(nodes, signal) - nodes.begin());
        if (index == nodes.size()) {
            nodes.push_back(signal);
            owners_ << holders[conductor]->body.name;
            patterns_.emplace_back(holders.size());
        }
        patterns_[index][conductor] += volts;
    };
    nodes.push_back(e.constant(1));
    patterns_.emplace_back(holders.size());
    for (std::size_t conductor = 0; conductor < holders.size(); ++conductor) {
        if (holders[conductor] == nullptr)
            continue;
        const Supply& supply = holders[conductor]->supply;
        add(conductor, nodes[0], supply.voltage);
        // Opposite phases share a signal.
        const double halfTurns = std::floor(supply.phase / 180),
                     phase = (supply.phase - 180 * halfTurns) * pi / 180;
        if (supply.amplitude != 0)
            add(conductor,
                e.call("cos", e.sum(e.product(e.constant(2 * pi * supply.frequency), e.input(0)),
                                    e.constant(phase))),
                std::fmod(halfTurns, 2) == 0 ? supply.amplitude : -supply.amplitude);
        if (!supply.waveform.isEmpty())
            add(conductor,
                within(holders[conductor]->body.name + ".waveform",
                       [&] { return formulas.read(supply.waveform); }),
                1);
    }
    for (std::size_t k = 0; k < patterns_.size(); ++k)
        nodes.push_back(e.derivative(nodes[k], 0));
    signals_ = Program(e, nodes);
    branches_ = Branches(e, nodes);
}

std::vector<double> Circuit::signalsAt(double time) const {
    if (signalCount() == 1)
        return {1, 0};
    std::vector<double> values(2 * signalCount());
    QVarLengthArray<double*, 8> outputs;
    for (double& value : values)
        outputs.append(&value);
    signals_.run(std::array<const double*, 1>{&time}, {outputs.data(), values.size()}, 1);
    for (std::size_t k = 0; k < signalCount(); ++k)
        if (!std::isfinite(values[k]))
            throw RunError(
                Text::tr("the waveform of “%1” has no value at %2")
                    .arg(owners_[static_cast<qsizetype>(k)], formatQuantity(time, dimension::time)));
    // No work is done in the one instant at which a root has no finite slope.
    for (double& rate : std::span(values).subspan(signalCount()))
        rate = std::isfinite(rate) ? rate : 0;
    return values;
}

void Circuit::State::add(const State& other, double factor) {
    const auto addTo = [factor](std::vector<double>& sums, const std::vector<double>& terms) {
        sums.resize(terms.size());
        for (std::size_t k = 0; k < terms.size(); ++k)
            sums[k] += factor * terms[k];
    };
    addTo(voltages, other.voltages);
    addTo(charges, other.charges);
}

double Circuit::State::volts() const {
    double most = 0;
    for (const double voltage : voltages)
        most = std::max(most, std::abs(voltage));
    return most;
}

Circuit::State Circuit::stateFor(std::size_t signal, const Solution& solution) const {
    State state{patterns_[signal], signal == 0 ? solution.applied() : Charges(solution.applied().size())};
    solution.addVoltages(state.voltages, state.charges);
    return settled(std::move(state),
                   signal == 0 ? floatingCharges_ : std::vector<double>(floatingCharges_.size()), solution);
}

Circuit::State Circuit::released(Charges grounded, const Solution& solution) const {
    const std::vector<double> zeros(floatingCharges_.size());
    return settled({zeros, std::move(grounded)}, zeros, solution);
}

/// Solves C·V = Q for the floating conductors, whose voltage in `state` is 0.
Circuit::State Circuit::settled(State state, std::span<const double> charges,
                                const Solution& solution) const {
    if (floating_.empty())
        return state;
    const auto onFloating = [&](const std::vector<double>& onBodies) {
        Eigen::VectorXd sums = Eigen::VectorXd::Zero(std::ssize(floating_));
        for (std::size_t body = 0; body < onBodies.size(); ++body)
            if (const auto found = std::ranges::find(floating_, solution.layout().conductorOf(body));
                found != floating_.end())
                sums[found - floating_.begin()] += onBodies[body];
        return sums;
    };
    Eigen::MatrixXd capacitance(floating_.size(), floating_.size());
    Eigen::VectorXd missing = -onFloating(solution.freeCharges(state.charges));
    for (Eigen::Index k = 0; const std::size_t conductor : floating_) {
        capacitance.col(k) = onFloating(solution.freeCharges(solution.perVolt(conductor)));
        missing[k++] += charges[conductor];
    }
    const Eigen::VectorXd found = capacitance.partialPivLu().solve(missing);
    std::vector<double> voltages(state.voltages.size());
    for (Eigen::Index k = 0; const std::size_t conductor : floating_)
        voltages[conductor] = state.voltages[conductor] = found[k++];
    solution.addVoltages(voltages, state.charges);
    return state;
}

} // namespace corpuscle::bem

#include "plugins/fields/electrodes/electrode_field.h"

#include "plugins/fields/electrodes/surface_picture.h"

namespace corpuscle::bem {

ElectrodeField::ElectrodeField(Apparatus apparatus, const Context& context)
    : apparatus_(std::move(apparatus)),
      solutions_(apparatus_, context),
      perCoulombConstant_(context.world().coulombConstant > 0 ? 1 / context.world().coulombConstant : 0),
      hurried_(context.host().hurried),
      omitted_(hurried_ && !solutions_.isQuick()) {}

FieldSource::FieldTraits ElectrodeField::fieldTraits() const {
    const bool answers = solutions_.varyingFields() != nullptr;
    return {.electric = true,
            .timeDependent = answers || solutions_.circuit().signalCount() > 1,
            .nonconservative = answers,
            .noise = 3 * FieldCache::noiseFor(solutions_.tolerance())};
}

void ElectrodeField::addFields(const ConstVectors& points, double time, const Fields& fields) const {
    if (omitted_ || points[0].empty() ||
        (fields.electric[0].empty() && fields.potential.empty() && fields.potentialRate.empty()))
        return;
    const auto& caches = solutions_.fields(fields.rough || hurried_);
    const std::vector<double> signals = solutions_.circuit().signalsAt(time);
    const Response response = responseToVaryingFields(time);
    const auto add = [&](std::size_t i) {
        const Vec3 point = vectorAt(points, i) - solutions_.layout().origin();
        const PointField answer = response.solution
                                      ? response.solution->mesh().fieldAt(response.state.charges, point)
                                      : PointField();
        FieldValue sum{.electric = answer.field, .potential = answer.potential};
        for (std::size_t k = 0; k < caches.size(); ++k)
            if (caches[k]) {
                const auto [potential, field] = caches[k]->at(point);
                sum.electric += field * signals[k];
                sum.potential += potential * signals[k];
                sum.potentialRate += potential * signals[caches.size() + k];
            }
        fields.add(i, sum);
    };
    // A point may have to wait for its cell, so even a few are worth sharing out.
    constexpr std::size_t share = 64;
    const std::size_t count = points[0].size();
    parallelFor((count + share - 1) / share, [&](std::size_t part) {
        for (std::size_t i = part * share; i < std::min(count, (part + 1) * share); ++i)
            add(i);
    });
}

ElectrodeField::Response ElectrodeField::responseToVaryingFields(double time) const {
    const FieldSource* varying = solutions_.varyingFields();
    if (varying == nullptr || hurried_)
        return {};
    const auto solution = solutions_.solutionFor({});
    return {solution, solutions_.circuit().released(
                          solution->answerTo(sidesFor(*varying, time, solution->layout(), solution->mesh())),
                          *solution)};
}

FieldValue ElectrodeField::valueAt(const Vec3& point, double time) const {
    FieldValue value;
    const auto columnsOf = [](auto& vector) {
        return std::array{std::span(&vector[0], 1), std::span(&vector[1], 1), std::span(&vector[2], 1)};
    };
    addFields(columnsOf(point), time,
              {.electric = columnsOf(value.electric),
               .potential = {&value.potential, 1},
               .potentialRate = {&value.potentialRate, 1}});
    return value;
}

Piecewise::Features ElectrodeField::features() const {
    return {.edges = !solutions_.circuit().branches().switches().empty(), .steep = true};
}

/// A shielded lens does not show from afar, so a step may be only so long against its distance from the
/// bodies.
Piecewise::Survey ElectrodeField::survey(const Point& low, const Point& high) const {
    if (low.charge == 0)
        return {};
    const Branches::Survey inTime =
        solutions_.circuit().signalCount() > 1
            ? solutions_.circuit().branches().survey(std::array{Interval{low.time, high.time}})
            : Branches::Survey();
    const Layout& layout = solutions_.layout();
    const Vec3 middle = (low.position + high.position) / 2 - layout.origin();
    const double way = length(high.position - low.position);
    double steepness = inTime.steepness;
    for (std::size_t body = 0; body < layout.bodies().size(); ++body)
        if (const double least = layout.sizeOf(body) / 4; way > steepness * least)
            steepness =
                std::max(steepness, way / std::max(least, 2 * std::abs(layout.distance(body, middle))));
    return {inTime.switches, steepness};
}

std::uint64_t ElectrodeField::pieceAt(const Point& point) const {
    const std::span positions =
        solutions_.circuit().branches().positionsAt(std::array{Interval{point.time, point.time}});
    return qHashRange(positions.begin(), positions.end());
}

Piecewise::Jump ElectrodeField::jumpBetween(const Point& before, const Point& after) const {
    const FieldValue from = valueAt(after.position, before.time), to = valueAt(after.position, after.time);
    // What the slope and rounding account for is no jump.
    const double rise = to.potential - from.potential;
    const double smooth =
        1e-14 * std::abs(from.potential) +
        2 * (std::abs(from.potentialRate) + std::abs(to.potentialRate)) * (after.time - before.time);
    const bool booked = fieldTraits().nonconservative;
    return {.force = (to.electric - from.electric) * after.charge,
            .nonconservative = booked,
            .energy = std::abs(rise) > smooth && !booked ? rise * after.charge : 0};
}

Circuit::State ElectrodeField::stateAt(double time, const Solution& solution) const {
    const Circuit& circuit = solutions_.circuit();
    const std::vector<double> signals = circuit.signalsAt(time);
    Circuit::State state;
    for (std::size_t k = 0; k < circuit.signalCount(); ++k)
        state.add(circuit.stateFor(k, solution), signals[k]);
    return state;
}

std::vector<ElectrodeReading> ElectrodeField::readings(const Bodies& bodies) const {
    const Layout& layout = solutions_.layout();
    const auto own = solutions_.solution(hurried_);
    Circuit::State total;
    for (const Response& part : {Response{own, stateAt(bodies.time, *own)},
                                 responseToVaryingFields(bodies.time), responseTo(bodies)})
        if (part.solution)
            total.add({part.state.voltages, part.solution->freeCharges(part.state.charges)}, 1);
    std::vector<std::vector<double>> perVolt;
    for (std::size_t conductor = 0; conductor < layout.conductors(); ++conductor)
        perVolt.push_back(own->freeCharges(own->perVolt(conductor)));

    std::vector<ElectrodeReading> readings;
    for (std::size_t body = 0; body < apparatus_.members.size(); ++body)
        if (const auto conductor = layout.conductorOf(body)) {
            const Member& member = apparatus_.members[body];
            readings.push_back({member.body.name, member.force, total.voltages[*conductor],
                                total.charges[body] * perCoulombConstant_});
            for (std::size_t other = 0; other < apparatus_.members.size(); ++other)
                if (const auto driven = layout.conductorOf(other))
                    readings.back().capacitances.push_back(perVolt[*driven][body] * perCoulombConstant_);
        }
    return readings;
}

Field::Apparatus ElectrodeField::apparatus(const Bodies& bodies) const {
    Field::Apparatus found;
    for (const Member& member : apparatus_.members)
        if (!member.body.permittivity)
            found.conductors.push_back(member.body.shape);
    const double volts =
        std::max(solutions_.typicalVolts(), stateAt(bodies.time, *solutions_.solution(true)).volts());
    found.faintest = Solutions::roughTolerance / 3 * volts / solutions_.layout().size();
    return found;
}

std::vector<Field::ChargedFacet> ElectrodeField::surfaceCharge(const Bodies& bodies) const {
    Response sum = responseTo(bodies);
    if (!sum.solution && solutions_.varyingFields() != nullptr)
        sum.solution = solutions_.solutionFor({});
    const Solution& solution = sum.solution ? *sum.solution : *solutions_.solution(true);
    sum.state.add(stateAt(bodies.time, solution), 1);
    // A solution that keeps its equations knows nothing of the applied fields.
    if (sum.solution && solutions_.otherFields().fieldTraits().electric)
        sum.state.add(
            solutions_.circuit().released(solution.answerTo(sidesFor(solutions_.otherFields(), bodies.time,
                                                                     solution.layout(), solution.mesh())),
                                          solution),
            1);
    return facetsOf(solution, sum.state.charges, perCoulombConstant_);
}

} // namespace corpuscle::bem

#include "plugins/forces/formula/formula_law.h"

#include "core/model/parameters/formula.h"
#include "core/numerics/blocks/common_factors.h"
#include "plugins/forces/formula/directions.h"

namespace corpuscle {

using Node = Expression::Node;

namespace {

/// A root or a quotient of t alone may have no finite slope at one instant, as √t has none at 0. No work is
/// done in that instant.
Node withoutInfinities(Expression& e, Node rate) {
    using enum Expression::Operation;
    using enum ClosedForm::Variable;
    const std::vector<bool> needed = e.neededFor({&rate, 1});
    for (Node node = 0; node < needed.size(); ++node)
        if (const auto operation = e[node].operation;
            needed[node] && (operation == Inverse || operation == Divide || operation == Power) &&
            e.dependsOn(node, T) && !e.dependsOn(node, X) && !e.dependsOn(node, Y) && !e.dependsOn(node, Z) &&
            (operation != Divide || e.dependsOn(e[node].operands[1], T)))
            return e.apply(Select, e.apply(Equal, e.difference(rate, rate), Expression::zero), rate,
                           Expression::zero);
    return rate;
}

} // namespace

QStringList FormulaLaw::namesBefore(Variable end) {
    return QStringList{"x", "y", "z", "t", "m", "q", "vx", "vy", "vz"}.first(static_cast<qsizetype>(end));
}

FormulaLaw::FormulaLaw(const Values& values, const World& world) {
    const Values constants = values.record("constants");
    Formulas formulas(namesBefore(Variables), constants, world);
    Expression& e = formulas.expression;
    const auto read = [&](const QString& key, Variable end) {
        // The message is to come from a reading that knows only what this formula may use.
        Formulas(namesBefore(end), constants, world).read(values, key);
        return formulas.read(values, key);
    };

    const Node potential = read("potential", Vx);
    std::array<Node, 3> force{}, extra{}, induction{}, electric{}, vectorPotential{};
    const Node potentialRate = e.derivative(potential, T);
    Node power = withoutInfinities(e, potentialRate);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        extra[axis] = withDirectionsAtRest(e, read(QString("f") + "xyz"[axis], Variables),
                                           std::array<std::size_t, 3>{Vx, Vy, Vz});
        force[axis] = e.difference(extra[axis], e.derivative(potential, axis));
        power = e.sum(power, e.product(extra[axis], e.input(Vx + axis)));
        induction[axis] = read(QString("B") + "xyz"[axis], M);
        electric[axis] = read(QString("E") + "xyz"[axis], M);
        vectorPotential[axis] = read(QString("A") + "xyz"[axis], M);
    }

    const auto uses = [&e](std::span<const Node> nodes, Variable variable) {
        return std::ranges::any_of(nodes, [&](Node node) { return e.dependsOn(node, variable); });
    };
    const std::array pictured{force[0], force[1], force[2], potential};
    const bool anyExtra = extra != std::array<Node, 3>{};
    constexpr std::array<Node, 3> none{};
    if (uses(induction, T) && electric == none && vectorPotential == none && !anyExtra)
        throw InputError(
            Text::tr("a magnetic field that changes with time induces an electric one; give the vector "
                     "potential Ax, Ay and Az instead, or add that field as Ex, Ey and Ez"));
    // E gains −∂A/∂t, and B gains ∇×A.
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::size_t next = (axis + 1) % 3, last = (axis + 2) % 3;
        electric[axis] = e.difference(electric[axis], e.derivative(vectorPotential[axis], T));
        induction[axis] = e.sum(induction[axis], e.difference(e.derivative(vectorPotential[last], next),
                                                              e.derivative(vectorPotential[next], last)));
    }

    traits.nonconservative =
        anyExtra && potential == Expression::zero && !uses(extra, Vx) && !uses(extra, Vy) && !uses(extra, Vz);
    // Beside a potential, only the formula can tell which part of the work is to be booked.
    traits.dependsOn = {.time = uses(pictured, T), .velocity = anyExtra && !traits.nonconservative};
    traits.electric = uses(pictured, Q);
    traits.gravitational = !traits.electric && (potential != Expression::zero || uses(pictured, X) ||
                                                uses(pictured, Y) || uses(pictured, Z) || uses(pictured, M));
    field = {.electric = electric != none,
             .magnetic = induction != none,
             .timeDependent = uses(induction, T) || uses(electric, T),
             .nonconservative = true};
    std::array gathered{force[0], force[1], force[2], power};
    gatherCommonFactors(e, gathered, T);
    rates = Program(e, gathered, T);
    energy = Program(e, std::array{potential}, T);
    fieldE = Program(e, electric, T);
    fieldB = Program(e, induction, T);
    fieldA = Program(e, vectorPotential, T);
    closedForm = {e, {gathered[0], gathered[1], gathered[2]}, gathered[3], electric, induction};

    const std::array all{potential,   force[0],     force[1],     force[2],     electric[0],  electric[1],
                         electric[2], induction[0], induction[1], induction[2], potentialRate};
    branches = Branches(e, all);
    const std::span acting = std::span(all).subspan(1);
    features = {.edges = !branches.switches().empty(),
                .steep = branches.anySteep(),
                .local = uses(acting, X) || uses(acting, Y) || uses(acting, Z)};
    for (const Node node : branches.switches()) {
        const Node level = switchingFunctionOf(e, node);
        edgeSlopes.emplace_back(e, std::array{e.derivative(level, X), e.derivative(level, Y),
                                              e.derivative(level, Z), e.derivative(level, T)});
    }
}

} // namespace corpuscle

#include "core/model/formula.h"

#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/model/display_units.h"
#include "core/numerics/parallel.h"
#include "core/numerics/program.h"

#include <numeric>

namespace corpuscle {
namespace {

using Node = Expression::Node;

enum Variable : std::size_t { X, Y, Z, T, M, Q, Vx, Vy, Vz, Variables };
using Inputs = std::array<const double*, Variables>;

/// The first so many of them.
QStringList namesBefore(Variable end) {
    return QStringList{"x", "y", "z", "t", "m", "q", "vx", "vy", "vz"}.first(static_cast<qsizetype>(end));
}

/// On all threads. The time is the same for all.
template <std::size_t Count>
void run(const Program& program, const Inputs& inputs, double time, const std::array<double*, Count>& outputs,
         std::size_t count) {
    parallelRanges(count, [&](std::size_t begin, std::size_t end) {
        const std::vector<double> times(end - begin, time);
        Inputs from = inputs;
        std::array to = outputs;
        for (const double*& column : from)
            column += column != nullptr ? begin : 0;
        for (double*& column : to)
            column += begin;
        from[T] = times.data();
        program.run(from, to, end - begin);
    });
}

/// F = −∇U + f + q·v×B. The gradient is exact, since it is worked out from the formula and not from its
/// values.
class Formula : public Force {
public:
    static Description describe() {
        using namespace parameter;
        const QString ofMotion = Text::tr("Added to the force from the energy. In SI, of x, y, z, r, t, m, "
                                          "q, vx, vy and vz. Its work is booked.");
        const QString ofPlace = Text::tr("In teslas, of x, y, z, r and t.");
        return {.name = "formula",
                .label = Text::tr("Formula"),
                .help = Text::tr("A force on each particle, as you write it: from a potential energy, by its "
                                 "components, or as a magnetic field."),
                .parameters = {formula({"potential", Text::tr("Potential energy"),
                                        Text::tr("In SI, of x, y, z, the distance r from the origin, the "
                                                 "time t, the mass m and the charge q.")},
                                       namesBefore(Vx)),
                               constants(),
                               formula({"fx", Text::tr("Force x"), ofMotion}, namesBefore(Variables)),
                               formula({"fy", Text::tr("Force y"), ofMotion}, namesBefore(Variables)),
                               formula({"fz", Text::tr("Force z"), ofMotion}, namesBefore(Variables)),
                               formula({"Bx", Text::tr("Magnetic x"), ofPlace}, namesBefore(M)),
                               formula({"By", Text::tr("Magnetic y"), ofPlace}, namesBefore(M)),
                               formula({"Bz", Text::tr("Magnetic z"), ofPlace}, namesBefore(M))},
                .suit = suit};
    }

    Formula(const Values& values, const World& world) : kinematics_(world.kinematics) {
        Formulas formulas(namesBefore(Variables), Values(values["constants"].toObject()), world);
        Expression& e = formulas.expression;
        const auto read = [&](const QString& key, Variable end) {
            // The message is to come from a reading that knows only what this formula may use.
            Formulas(namesBefore(end), Values(values["constants"].toObject()), world).read(values, key);
            return formulas.read(values, key);
        };
        const Node energy = read("potential", Vx);
        std::array<Node, 4> rates{};
        std::array<Node, 3> magnetic{};
        Node& power = rates[3] = e.derivative(energy, T);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Node extra = read(QString("f") + "xyz"[axis], Variables);
            rates[axis] = e.difference(extra, e.derivative(energy, axis));
            power = e.sum(power, e.product(extra, e.input(Vx + axis)));
            magnetic[axis] = read(QString("B") + "xyz"[axis], M);
        }
        const auto uses = [&e](std::span<const Node> nodes, Variable variable) {
            return std::ranges::any_of(nodes, [&](Node node) { return e.dependsOn(node, variable); });
        };
        const std::array pictured{rates[0], rates[1], rates[2], energy};
        traits_.timeDependent = uses(pictured, T) || uses(magnetic, T);
        traits_.varying = traits_.timeDependent || power != Expression::zero;
        traits_.magnetic = magnetic != std::array<Node, 3>{};
        traits_.electric = uses(pictured, Q);
        traits_.gravitational =
            !traits_.electric && (energy != Expression::zero || uses(pictured, X) || uses(pictured, Y) ||
                                  uses(pictured, Z) || uses(pictured, M));
        rates_ = Program(e, rates);
        energy_ = Program(e, std::array{energy});
        magnetic_ = Program(e, magnetic);
    }

    Traits traits() const override { return traits_; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        VectorBuffer velocity(traits_.varying ? bodies.size() : 0);
        const Vectors v = velocity.columns();
        Inputs inputs = inputsOf(bodies);
        for (std::size_t i = 0; i < v[0].size(); ++i)
            setVectorAt(v, i, kinematics_.velocity(bodies.mass[i], vectorAt(bodies.momentum, i)));
        for (std::size_t axis = 0; axis < 3 && traits_.varying; ++axis)
            inputs.at(Vx + axis) = v[axis].data();
        std::vector<double> power(bodies.size());
        run(rates_, inputs, bodies.time,
            std::array{rates.force[0].data(), rates.force[1].data(), rates.force[2].data(), power.data()},
            bodies.size());
        rates.power = std::accumulate(power.begin(), power.end(), 0.0);
    }

    double potentialEnergy(const Bodies& bodies) const override {
        std::vector<double> each(bodies.size());
        run(energy_, inputsOf(bodies), bodies.time, std::array{each.data()}, each.size());
        return std::accumulate(each.begin(), each.end(), 0.0);
    }

    /// The pictures show what a body of 1 kg at rest feels or, if charge matters, what 1 C adds to that.
    void addFields(const ConstVectors& points, double time, const Fields& fields) const override {
        const std::size_t count = points[0].size();
        VectorBuffer vectors(count);
        const Vectors result = vectors.columns();
        const auto add = [](std::span<const double> values, double factor, std::span<double> sums) {
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] += factor * values[i];
        };
        Inputs inputs{points[0].data(), points[1].data(), points[2].data()};
        if (!fields.magnetic[0].empty()) {
            run(magnetic_, inputs, time, std::array{result[0].data(), result[1].data(), result[2].data()},
                count);
            for (std::size_t axis = 0; axis < 3; ++axis)
                add(result[axis], 1, fields.magnetic[axis]);
        }
        if (fields.potential.empty() || !(traits_.electric || traits_.gravitational))
            return;
        const std::vector<double> ones(count, 1);
        std::vector<double> energy(count);
        inputs[M] = ones.data();
        for (int charged = 0; charged <= (traits_.electric ? 1 : 0); ++charged) {
            inputs[Q] = charged != 0 ? ones.data() : nullptr;
            const double factor = traits_.electric && charged == 0 ? -1 : 1;
            run(rates_, inputs, time,
                std::array{result[0].data(), result[1].data(), result[2].data(), energy.data()}, count);
            run(energy_, inputs, time, std::array{energy.data()}, count);
            for (std::size_t axis = 0; axis < 3; ++axis)
                add(result[axis], factor, fields.electric[axis]);
            add(energy, factor, fields.potential);
        }
    }

private:
    static Inputs inputsOf(const Bodies& bodies) {
        return {bodies.position[0].data(), bodies.position[1].data(), bodies.position[2].data(), nullptr,
                bodies.mass.data(),        bodies.charge.data()};
    }

    /// A spring to start from, which swings in a few seconds of play.
    static void suit(Values& values, const Surroundings& around) {
        values.set("potential", "m * w^2 * r^2 / 2");
        values.set("constants",
                   QJsonObject{{"w", roundAbove(1 / around.pace, dimension::frequency, UnitSystem::Si)}});
    }

    Kinematics kinematics_;
    Traits traits_;
    Program rates_, energy_, magnetic_;
};

const Offer<Formula> offer;

} // namespace
} // namespace corpuscle

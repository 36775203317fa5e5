#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "core/base/parallel.h"
#include "plugins/forces/formula/formula_edges.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <numeric>

namespace corpuscle {
namespace {

using enum ClosedForm::Variable;
using Inputs = std::array<const double*, Variables>;

/// On all threads. The time is the same for all.
template <std::size_t Count>
void run(const Program& program, const Inputs& inputs, double time, const std::array<double*, Count>& outputs,
         std::size_t count) {
    parallelRanges(count, [&](std::size_t begin, std::size_t end) {
        Inputs from = inputs;
        std::array to = outputs;
        for (const double*& column : from)
            column += column != nullptr ? begin : 0;
        for (double*& column : to)
            column += begin;
        from[T] = &time;
        program.run(from, to, end - begin);
    });
}

void addTimes(std::span<const double> values, double factor, std::span<double> sums) {
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += factor * values[i];
}

/// F = −∇U + f + q·(E + v×B). The gradient is exact, since it is worked out from the formula and not from its
/// values.
class Formula : public Force, public FieldSource, public ClosedForm, public FormulaEdges {
public:
    static Description describe() {
        using namespace parameter;
        const auto namesBefore = FormulaLaw::namesBefore;
        const QString ofMotion = Text::tr("Added to the force from the energy. In SI, of x, y, z, r, t, m, "
                                          "q, vx, vy and vz. Its work is booked.");
        const QString ofElectric = Text::tr("In V/m, of x, y, z, r and t. Its work is booked.");
        const QString ofPotential = Text::tr("In T·m, of x, y, z, r and t. It gives a magnetic field, and "
                                             "the electric one that its change induces.");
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
                               formula({"Bz", Text::tr("Magnetic z"), ofPlace}, namesBefore(M)),
                               formula({"Ex", Text::tr("Electric x"), ofElectric}, namesBefore(M)),
                               formula({"Ey", Text::tr("Electric y"), ofElectric}, namesBefore(M)),
                               formula({"Ez", Text::tr("Electric z"), ofElectric}, namesBefore(M)),
                               formula({"Ax", Text::tr("Potential Ax"), ofPotential}, namesBefore(M)),
                               formula({"Ay", Text::tr("Potential Ay"), ofPotential}, namesBefore(M)),
                               formula({"Az", Text::tr("Potential Az"), ofPotential}, namesBefore(M))},
                .adaptDefaults = adaptDefaults};
    }

    Formula(const Values& values, const Context& context)
        : Formula(lawOf(values, context), context.world()) {}

    Traits traits() const override { return law_->traits; }
    FieldTraits fieldTraits() const override { return law_->field; }
    Formulas formulas() const override { return law_->closedForm; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        const bool ofVelocity = law_->traits.dependsOn.velocity;
        VectorBuffer velocity(ofVelocity ? bodies.size() : 0);
        const Vectors v = velocity.columns();
        Inputs inputs = inputsOf(bodies);
        for (std::size_t i = 0; i < v[0].size(); ++i)
            setVectorAt(v, i, kinematics_.velocity(bodies.mass[i], vectorAt(bodies.momentum, i)));
        for (std::size_t axis = 0; axis < 3 && ofVelocity; ++axis)
            inputs.at(Vx + axis) = v[axis].data();
        std::vector<double> power(bodies.size());
        run(law_->rates, inputs, bodies.time,
            std::array{rates.force[0].data(), rates.force[1].data(), rates.force[2].data(), power.data()},
            bodies.size());
        rates.power = std::accumulate(power.begin(), power.end(), 0.0);
    }

    double potentialEnergy(const Bodies& bodies) const override {
        std::vector<double> each(bodies.size());
        run(law_->energy, inputsOf(bodies), bodies.time, std::array{each.data()}, each.size());
        return std::accumulate(each.begin(), each.end(), 0.0);
    }

    void addFields(const ConstVectors& points, double time, const Fields& fields) const override {
        const auto add = [&](const Program& program, const Vectors& sum) {
            if (sum[0].empty())
                return;
            VectorBuffer field(points[0].size());
            const Vectors result = field.columns();
            run(program, {points[0].data(), points[1].data(), points[2].data()}, time,
                std::array{result[0].data(), result[1].data(), result[2].data()}, points[0].size());
            for (std::size_t axis = 0; axis < 3; ++axis)
                addTimes(result[axis], 1, sum[axis]);
        };
        add(law_->fieldE, fields.electric);
        add(law_->fieldB, fields.magnetic);
        add(law_->fieldA, fields.vectorPotential);
    }

    /// The pictures show what a body of 1 kg at rest feels or, if charge matters, what 1 C adds to that.
    FieldPicture fieldOf(const Bodies& bodies) const override {
        return [law = law_, time = bodies.time](const ConstVectors& points, const Fields& fields) {
            const std::size_t count = points[0].size();
            VectorBuffer force(count);
            const Vectors result = force.columns();
            const std::vector<double> ones(count, 1);
            std::vector<double> energy(count);
            Inputs inputs{points[0].data(), points[1].data(), points[2].data(), nullptr, ones.data()};
            for (int charged = 0; charged <= (law->traits.electric ? 1 : 0); ++charged) {
                inputs[Q] = charged != 0 ? ones.data() : nullptr;
                const double factor = law->traits.electric && charged == 0 ? -1 : 1;
                run(law->rates, inputs, time,
                    std::array{result[0].data(), result[1].data(), result[2].data(), energy.data()}, count);
                run(law->energy, inputs, time, std::array{energy.data()}, count);
                for (std::size_t axis = 0; axis < 3; ++axis)
                    addTimes(result[axis], factor, fields.electric[axis]);
                addTimes(energy, factor, fields.potential);
            }
        };
    }

private:
    Formula(std::shared_ptr<const FormulaLaw> law, const World& world)
        : FormulaEdges(*law), kinematics_(world.kinematics), law_(std::move(law)) {}

    static std::shared_ptr<const FormulaLaw> lawOf(const Values& values, const Context& context) {
        const World& world = context.world();
        QJsonObject content = values.json();
        content["world"] = QJsonArray{world.coulombConstant, world.gravitationalConstant, world.lightSpeed};
        return context.cached(QJsonDocument(content).toJson(), sizeof(FormulaLaw),
                              [&] { return FormulaLaw(values, world); });
    }

    static Inputs inputsOf(const Bodies& bodies) {
        return {bodies.position[0].data(), bodies.position[1].data(), bodies.position[2].data(), nullptr,
                bodies.mass.data(),        bodies.charge.data()};
    }

    /// A spring to start from, which swings in a few seconds of play.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        values.set("potential", "m * w^2 * r^2 / 2");
        values.set("constants",
                   QJsonObject{{"w", roundAbove(1 / around.pace, dimension::frequency, UnitSystem::Si)}});
    }

    Kinematics kinematics_;
    std::shared_ptr<const FormulaLaw> law_;
};

const Offer<Formula> offer;

} // namespace
} // namespace corpuscle

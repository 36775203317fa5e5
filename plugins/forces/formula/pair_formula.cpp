#include "core/api/offer.h"
#include "core/api/pair_force.h"
#include "core/base/display_units.h"
#include "core/model/parameters/formula.h"
#include "plugins/forces/formula/pair_edges.h"

namespace corpuscle {
namespace {

class PairFormula : public BatchedPairForce, public PairEdges {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "pair-formula",
            .label = Text::tr("Pair formula"),
            .help =
                Text::tr("A force between each two particles, from their potential energy as you write it."),
            .parameters =
                {formula({"potential", Text::tr("Energy of a pair"),
                          Text::tr("In SI, of their distance r, masses m1 and m2, and charges q1 and q2.")},
                         variables()),
                 constants(),
                 number({"cutoff", Text::tr("Cutoff"),
                         Text::tr("Pairs farther apart are left out, which is far quicker. The energy is "
                                  "shifted to be 0 there. 0 takes all pairs.")},
                        dimension::length, 0, notNegative)},
            .adaptDefaults = adaptDefaults};
    }

    PairFormula(const Values& values, const World& world) : BatchedPairForce(values.number("cutoff"), world) {
        Formulas formulas(variables(), values.record("constants"), world);
        Expression& e = formulas.expression;
        const Expression::Node energy = formulas.read(values, "potential");
        const Expression::Node force = e.difference(Expression::zero, e.derivative(energy, 0));
        program_ = Program(e, std::array{energy, force});
        findEdges(e, energy, values.number("cutoff"));
        declareUse(e.dependsOn(energy, 1) || e.dependsOn(energy, 2),
                   e.dependsOn(energy, 3) || e.dependsOn(energy, 4));
        features_ = Branches(e, std::array{energy, force});
    }

private:
    static QStringList variables() { return {"r", "m1", "m2", "q1", "q2"}; }

    /// A soft bump to start from, which cannot blow up whatever the scene.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        const double width = roundAbove(around.size / 30, dimension::length, UnitSystem::Si);
        const double energy = around.typical.mass * std::pow(around.size / 5 / around.pace, 2);
        values.set("potential", "A * exp(-(r/w)^2)");
        values.set("constants",
                   QJsonObject{{"A", roundAbove(energy, dimension::energy, UnitSystem::Si)}, {"w", width}});
    }

    void evaluate(const Batch& batch) const override {
        program_.run(std::array{batch.r, batch.m1, batch.m2, batch.q1, batch.q2},
                     std::array{batch.energy, batch.force}, batch.size);
    }

    bool isSmoothBetween(const Pair& pair, double farthest) const override {
        const Branches::Survey found = features_.survey(std::array<Interval, 5>{{{pair.r, farthest},
                                                                                 {pair.m1, pair.m1},
                                                                                 {pair.m2, pair.m2},
                                                                                 {pair.q1, pair.q1},
                                                                                 {pair.q2, pair.q2}}});
        return !found.switches && found.steepness <= 1;
    }

    Program program_;
    Branches features_;
};

const Offer<PairFormula> offer;

} // namespace
} // namespace corpuscle

#include "core/base/random_stream.h"
#include "core/model/parameters/formula.h"
#include "core/numerics/branches.h"
#include "core/numerics/program.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Of x and y.
struct Compiled {
    explicit Compiled(const QString& text) : formulas({"x", "y"}, {}, {}), node(formulas.read(text)) {}

    Formulas formulas;
    Expression::Node node;
};

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSwitchWithinTheBoundsIsMissed_data() {
        QTest::addColumn<QString>("text");
        for (const char* text : {"x*y - x/y", "x^2 - y^3", "sin(3*x) + cos(5*y)", "tan(x) * exp(y)",
                                 "cosh(x) - sinh(y) - 1", "atan2(x, y) + erfc(x)", "sqrt(abs(x)) - abs(y)^x",
                                 "max(x, y) - floor(y)", "1/(x - y) + tanh(x)"})
            QTest::newRow(text) << QString("sign(%1 - 0.3)").arg(text);
    }
    void noSwitchWithinTheBoundsIsMissed() {
        QFETCH(const QString, text);
        const Compiled compiled(text);
        const Branches branches(compiled.formulas.expression, std::array{compiled.node});
        const Program program(compiled.formulas.expression, std::array{compiled.node});
        RandomStream random(1, 0, RandomStream::Purpose::Plugin);
        int cleared = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const double x = random.uniform(-3, 3), y = random.uniform(-3, 3), size = random.uniform(0, 0.5);
            if (branches.survey(std::array{Interval{x, x + size}, Interval{y, y + size}}).switches)
                continue;
            ++cleared;
            std::array<double, 16> xs{}, ys{}, signs{};
            std::ranges::generate(xs, [&] { return random.uniform(x, x + size); });
            std::ranges::generate(ys, [&] { return random.uniform(y, y + size); });
            program.run(std::array<const double*, 2>{xs.data(), ys.data()}, std::array{signs.data()},
                        signs.size());
            QCOMPARE(std::ranges::count(signs, signs[0]), 16);
        }
        QVERIFY(cleared > 200);
    }

    void aPeakIsSteepOnlyWhereItIs() {
        const Compiled compiled("exp(-x^2)");
        const Branches branches(compiled.formulas.expression, std::array{compiled.node});
        const auto steepness = [&](double from, double to) {
            return branches.survey(std::array{Interval{from, to}, Interval{}}).steepness;
        };
        QVERIFY(steepness(-100, 100) > 1);
        QCOMPARE(steepness(-100, -10), 0);
        QVERIFY(steepness(-1, 1) < 1);
    }

    void aPoleIsSteepOnlyInABranchThatIsTaken() {
        for (const char* text : {"y < 0 ? 1/(1 - x) : 0", "y >= 0 ? x : 2/(1 - x)", "(y < 0) * 2/(1 - x)"}) {
            const Compiled compiled(text);
            const Branches branches(compiled.formulas.expression, std::array{compiled.node});
            const Interval x{0, 0.999};
            QCOMPARE(branches.survey(std::array{x, Interval{1, 2}}).steepness, 0);
            QVERIFY(branches.survey(std::array{x, Interval{-1, 2}}).steepness > 1);
            QVERIFY(branches.survey(std::array{x, Interval{-2, -1}}).steepness > 1);
        }
    }
};

QTEST_GUILESS_MAIN(BranchesTest)
#include "branches_test.moc"

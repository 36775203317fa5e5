#include "core/model/parameters/formula.h"
#include "core/numerics/blocks/common_factors.h"
#include "core/numerics/program.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// The value and the derivative by x, with y = 2 and z = 0.
std::array<double, 2> at(const QString& text, double x, const Values& constants = {}) {
    Formulas formulas({"x", "y", "z"}, constants, worldOf(Settings()));
    const Expression::Node node = formulas.read(text);
    const Program program(formulas.expression, std::array{node, formulas.expression.derivative(node, 0)});
    // More than a block, and not a whole number of vectors.
    std::vector<double> xs(203, x), ys(203, 2), values(203), slopes(203);
    program.run(std::array<const double*, 3>{xs.data(), ys.data(), nullptr},
                std::array{values.data(), slopes.data()}, xs.size());
    return {values.back(), slopes.back()};
}

QString randomFormula(std::mt19937& random, int depth) {
    static const QStringList leaves{"x", "y", "r", "1.5", "pi"};
    static const QStringList forms{"(%1 + %2)",
                                   "(%1 - %2)",
                                   "(%1 * %2)",
                                   "(%1 / (1 + %2^2))",
                                   "(sin(%1) * cos(%2))",
                                   "(tanh(%1)^3 + atan(%2))",
                                   "((2 + erf(%1))^erfc(%2))",
                                   "(sqrt(1 + %1^2)^-3 * ln(2 + sin(%2)))",
                                   "atan2(%1, 3 + cos(%2))",
                                   "(asin(sin(%1) / 2) + acos(cos(%2) / 2))",
                                   "(exp(-%1^2) + tan(sin(%2)))",
                                   "(sinh(cos(%1)) / cosh(sin(%2)))"};
    const auto any = [&random](const QStringList& list) {
        return list[static_cast<qsizetype>(random() % static_cast<std::size_t>(list.size()))];
    };
    if (depth == 0)
        return any(leaves);
    const QString first = randomFormula(random, depth - 1), second = randomFormula(random, depth - 1);
    return any(forms).arg(first, second);
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gatheringCommonFactorsKeepsTheValues() {
        std::mt19937 random(5);
        QStringList texts{"2 * z * sqrt(x^2 + (y - 2)^2)", "1e-200 * (1e-200 * x * (1e300 * z)) * 1e100"};
        for (int k = 0; k < 100; ++k)
            texts.append("-3 * " + randomFormula(random, 2) + " * cos(z) / 2 * (x - 0.3 * z * y)");
        for (const QString& text : texts) {
            Formulas formulas({"x", "y", "z"}, {}, worldOf(Settings()));
            Expression& e = formulas.expression;
            const Expression::Node node = formulas.read(text);
            const std::array plain{node, e.derivative(node, 0), e.derivative(node, 2)};
            std::array gathered = plain;
            gatherCommonFactors(e, gathered, 2);
            // The first formula has a cusp at x = 0.
            for (const double x : {0.0, 0.7})
                for (std::size_t k = 0; k < plain.size(); ++k) {
                    const double y = 2, z = 1.1;
                    double expected = 0, actual = 0;
                    Program(e, std::array{plain[k], gathered[k]}, 2)
                        .run(std::array{&x, &y, &z}, std::array{&expected, &actual}, 1);
                    VERIFY_NEAR(actual, expected, 1e-13 * (1 + std::abs(expected)));
                }
        }
    }

    /// The code shares parts, reuses columns, and works in blocks of several lengths.
    void aProgramGivesWhatItsStepsGiveOneByOne() {
        std::mt19937 random(3);
        for (std::size_t count = 1; count < 300; count += 3) {
            Formulas formulas({"x", "y", "z"}, {}, worldOf(Settings()));
            Expression& e = formulas.expression;
            const Expression::Node node = formulas.read(randomFormula(random, 3) + " * (x < z ? x^7 : z^-5)");
            std::array outputs{node, e.derivative(node, 0), e.derivative(node, 2), e.input(1), node};
            std::vector<double> xs(count), ys(count), results(outputs.size() * count);
            std::ranges::generate(xs, [&] { return std::uniform_real_distribution(0.1, 2.0)(random); });
            std::ranges::generate(ys, [&] { return std::uniform_real_distribution(0.1, 2.0)(random); });
            const double z = 1.1;
            const auto column = [&](std::size_t k) { return &results[k * count]; };
            Program(e, outputs, 2)
                .run(std::array<const double*, 3>{xs.data(), ys.data(), &z},
                     std::array{column(0), column(1), column(2), column(3), column(4)}, count);

            const std::vector<Expression::Step> steps = e.extract(outputs);
            for (std::size_t i = 0; i < count; ++i) {
                std::vector<double> values(steps.size());
                for (std::size_t k = 0; const Expression::Step& step : steps) {
                    const auto [a, b, c] = step.operands;
                    values[k++] = step.operation == Expression::Operation::Input
                                      ? std::array{xs[i], ys[i], z}.at(step.index())
                                      : Expression::evaluate(step, values[a], values[b], values[c]);
                }
                for (std::size_t k = 0; k < outputs.size(); ++k)
                    VERIFY_NEAR(column(k)[i], values[outputs.at(k)],
                                1e-11 * (1 + std::abs(values[outputs.at(k)])));
            }
        }
    }

    void operatorsBindAsInMathematics() {
        for (const auto& [text, value] :
             QList<std::pair<QString, double>>{{"-x^2", -9},
                                               {"2^x^2", 512},
                                               {"x - y - 1", 0},
                                               {"12 / x / y", 2},
                                               {"x^-2 * 18", 2},
                                               {"−x·y × 2", -12},
                                               {"+x * -y", -6},
                                               {"x > y ? 5 : 6", 5},
                                               {"x <= y || x == 3 && y != 2", 0},
                                               {"min(x, y) + 10 * max(x, y)", 32},
                                               {"abs(-x) * sign(-y) + floor(2.7)", -1},
                                               {"log10(1e3) + log(1)", 3},
                                               {"r^2", 13},
                                               {"pow(x, y)", 9},
                                               {"  ", 0},
                                               {"x < 0 ? sqrt(-x) : x >= 3 ? 1 : 2", 1}})
            VERIFY_NEAR(at(text, 3)[0], value, 1e-13);
    }

    void derivativesAgreeWithDifferences() {
        std::mt19937 random(3);
        for (int trial = 0; trial < 150; ++trial) {
            const QString text = randomFormula(random, 1 + trial % 3);
            const double slope = at(text, 0.7)[1];
            VERIFY_NEAR(slope, (at(text, 0.7 + 1e-6)[0] - at(text, 0.7 - 1e-6)[0]) / 2e-6,
                        1e-6 * (1 + std::abs(slope)));
        }
    }

    void derivativesAreExactAtAnyScaleAndAtACusp() {
        for (const double size : {1e-18, 1.0, 1e24})
            VERIFY_CLOSE(at("4 * ((s/x)^12 - (s/x)^6)", size, Values({{"s", size}}))[1], -24 / size, 1e-14);
        QCOMPARE(at("sqrt(x^2 + z^2)^2", 0)[1], 0);
        QCOMPARE(at("sqrt(x^2 + z^2)", 0)[1], 0);
    }

    void faultsAreNamedAndPlaced() {
        for (const auto& [text, part, position] :
             QList<std::tuple<QString, QString, qsizetype>>{{"2 * wobble + x", "“wobble”", 4},
                                                            {"2,5 * x", "comma", 1},
                                                            {"2 x", "missing", 2},
                                                            {"(x + 1", "bracket", 5},
                                                            {"x +", "too soon", 2},
                                                            {"x = 3", "“=”", 2},
                                                            {"x²", "“²”", 1},
                                                            {"1 + sin(x, y)", "arguments", 4},
                                                            {"x * * y", "not expected", 4}})
            try {
                at(text, 1);
                QFAIL(qPrintable(text));
            } catch (const FormulaError& error) {
                VERIFY_CONTAINS(messageOf(error), part);
                QCOMPARE(error.position, position);
            }
    }

    void aVariableOfOtherFormulasIsNoUnknownName() {
        VERIFY_REFUSED(at("2 * vx", 1), "may use r, x, y, z, but not “vx”, at character 5");
    }

    void constantsTakeUnitsAndHideBuiltInNames() {
        const Parameter constants = parameter::constants();
        const QJsonValue expected = QJsonObject{{"c", 2}, {"L", 1e-9}};
        QCOMPARE(constants.read("c = 2, L = 1 nm;"), expected);
        QCOMPARE(constants.read(QJsonObject{{"c", "2"}, {"L", "1 nm"}}), expected);
        QCOMPARE(at("c", 0, Values(expected.toObject()))[0], 2);
        QCOMPARE(at("c", 0)[0], si::lightSpeed);
        VERIFY_REFUSED(constants.read("2k = 1"), "no name");
        VERIFY_REFUSED(constants.read("k = 1; k = 2"), "twice");
        VERIFY_REFUSED(at("x", 0, Values({{"x", 1}})), "variable");
    }
};

QTEST_GUILESS_MAIN(FormulaTest)
#include "formula_test.moc"

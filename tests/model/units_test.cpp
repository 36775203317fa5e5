#include "core/base/display_units.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

class UnitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatPeopleType() {
        QCOMPARE(parseQuantity(u"5 uC", dimension::charge), 5e-6);
        QCOMPARE(parseQuantity(u"5µC", dimension::charge), 5e-6);
        QCOMPARE(parseQuantity(u" −5 μC ", dimension::charge), -5e-6);
        QVERIFY(parseQuantity(u"20 g", dimension::mass) == 0.02);
        QVERIFY(parseQuantity(u"1.6e-19", dimension::charge) == 1.6e-19);
        VERIFY_CLOSE(parseQuantity(u"2e", dimension::charge), 3.204353268e-19, 1e-15);
        VERIFY_CLOSE(parseQuantity(u"2eV", dimension::energy), 3.204353268e-19, 1e-15);
        VERIFY_CLOSE(parseQuantity(u"0.51099895 MeV/c^2", dimension::mass), 9.1093837e-31, 1e-8);
        VERIFY_CLOSE(parseQuantity(u"1 GeV/c", dimension::momentum), 5.344286e-19, 1e-7);
        VERIFY_CLOSE(parseQuantity(u"1 kpc", dimension::length), 3.0856775814914e19, 1e-13);
        QCOMPARE(parseQuantity(u"0.5 c", dimension::velocity), 149896229.0);
        QCOMPARE(parseQuantity(u"9e9 N·m²/C²", dimension::coulombConstant), 9e9);
        QCOMPARE(parseQuantity(u"2 m^3/(kg s^2)", dimension::gravitationalConstant), 2.0);
        QCOMPARE(parseQuantity(u"3 km s⁻¹", dimension::velocity), 3000.0);
        QCOMPARE(parseQuantity(u"2,5 cm", dimension::length, QLocale("de_DE")), 0.025);
    }

    void refusesWhatItCannotBeSureOf() {
        VERIFY_REFUSED(parseQuantity(u"5 kg", dimension::charge), "does not convert to C");
        VERIFY_REFUSED(parseQuantity(u"5 mev", dimension::energy), "unknown unit");
        VERIFY_REFUSED(parseQuantity(u"1,500", dimension::length), "not a number");
        VERIFY_REFUSED(parseQuantity(u"10²", dimension::length), "not a number");
        VERIFY_REFUSED(parseQuantity(u"1 1", dimension::none), "not a number");
        VERIFY_REFUSED(parseQuantity(u"nan", dimension::none), "not a number");
        VERIFY_REFUSED(parseQuantity(u"1e999", dimension::none), "range");
        VERIFY_REFUSED(parseQuantity(u"1 m/", dimension::length), "not a unit");
    }

    void showsTheUnitThatReadsBest() {
        QCOMPARE(formatQuantity(5e-6, dimension::charge), "5 µC");
        QCOMPARE(formatQuantity(0.02, dimension::mass), "20 g");
        QCOMPARE(formatQuantity(0.1, dimension::length), "0.1 m");
        QCOMPARE(formatQuantity(1.6e-19, dimension::charge), "1.6e-19 C");
        QCOMPARE(formatQuantity(9.1093837e-31, dimension::mass, UnitSystem::Particle), "511 keV/c²");
        QCOMPARE(formatQuantity(2 * si::solarMass, dimension::mass, UnitSystem::Particle), "2 Msun");
        QCOMPARE(formatQuantity(5.79e10, dimension::length, UnitSystem::Astronomy), "0.387 au");
        QCOMPARE(formatQuantity(2.5, dimension::time, UnitSystem::None), "2.5");
    }

    void whateverIsShownReadsBack() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> exponent(-40, 45);
        std::uniform_int_distribution<int> power(-2, 2);
        const std::array common{dimension::length,   dimension::mass,         dimension::time,
                                dimension::charge,   dimension::energy,       dimension::momentum,
                                dimension::velocity, dimension::magneticField};
        for (std::size_t trial = 0; trial < 4000; ++trial) {
            const Dimension dimension =
                trial % 2 == 0 ? common[trial / 2 % common.size()]
                               : Dimension{power(random), power(random), power(random), power(random)};
            const double value = -std::pow(10.0, exponent(random));
            const QString text = formatQuantity(value, dimension, static_cast<UnitSystem>(random() % 4), 15);
            VERIFY_CLOSE(parseQuantity(text, dimension), value, 1e-13);
        }
    }
};

QTEST_GUILESS_MAIN(UnitsTest)
#include "units_test.moc"

#include "core/base/display_units.h"
#include "core/base/unit_names.h"
#include "core/base/unit_set.h"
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

    void knowsTheUnitsOfOtherFields() {
        const Dimension pressure = dimension::force / dimension::length.power(2);
        QCOMPARE(parseQuantity(u"2 sec", dimension::time), 2.0);
        QCOMPARE(parseQuantity(u"2 kDa", dimension::mass), parseQuantity(u"2000 amu", dimension::mass));
        VERIFY_CLOSE(parseQuantity(u"1 g/mol", dimension::mass), si::atomicMass, 2e-9);
        VERIFY_CLOSE(parseQuantity(u"1047.5655 Mjup", dimension::mass),
                     parseQuantity(u"1 M☉", dimension::mass), 1e-6);
        VERIFY_CLOSE(parseQuantity(u"96.48533212 kJ/mol", dimension::energy), si::elementaryCharge, 1e-9);
        VERIFY_CLOSE(parseQuantity(u"627.509474 kcal/mol", dimension::energy),
                     parseQuantity(u"1 hartree", dimension::energy), 1e-9);
        QCOMPARE(parseQuantity(u"1.01325 bar", pressure), parseQuantity(u"1 atm", pressure));
        QCOMPARE(parseQuantity(u"2 kPa", pressure), 2000.0);
    }

    void settingsTakeDegreesAndFormulasRadians() {
        QCOMPARE(parseQuantity(u"30 deg", dimension::none), 30.0);
        QCOMPARE(parseQuantity(u"30°", dimension::none), 30.0);
        VERIFY_CLOSE(parseQuantity(u"1 rad", dimension::none), 57.29577951, 1e-9);
        QCOMPARE(std::sin(parseAnyQuantity(u"30 deg")), 0.5);
        VERIFY_REFUSED(parseQuantity(u"1 rad/s", dimension::frequency), "is an angle");
    }

    void aFileMayHaveTheWrongCaseWhereThatLeavesNoDoubt() {
        QCOMPARE(parseWrittenUnit("KG", dimension::mass).toSi(1), 1.0);
        QCOMPARE(parseWrittenUnit("MSUN", dimension::mass).toSi(1), si::solarMass);
        QCOMPARE(parseWrittenUnit("KM/S", dimension::velocity).toSi(1), 1000.0);
        VERIFY_CLOSE(parseWrittenUnit("GEV", dimension::momentum).toSi(1), 1000 * mevOverC, 1e-14);
        VERIFY_REFUSED(parseWrittenUnit("MM", dimension::length), "unknown unit");
        VERIFY_REFUSED(parseWrittenUnit("mev", dimension::energy), "unknown unit");
    }

    void aMisspeltUnitIsNearestToOneOfItsKind() {
        VERIFY_REFUSED(parseQuantity(u"1 sek", dimension::time), "nearest known one is “sec”");
        VERIFY_REFUSED(parseQuantity(u"1 Kg", dimension::mass), "nearest known one is “kg”");
    }

    void otherUnitsFollowFromThoseGiven() {
        const auto size = [](const QString& units, Dimension dimension) {
            return UnitSet(units).find(dimension, {}).unit.toSi(1);
        };
        VERIFY_CLOSE(size("length=au,time=d", dimension::velocity), 1731456.8368, 1e-10);
        VERIFY_CLOSE(size("length=kpc velocity=km/s", dimension::time), 0.9777922e9 * si::year, 1e-7);
        VERIFY_CLOSE(size("energy=MeV", dimension::mass), mevOverC2, 1e-14);
        VERIFY_CLOSE(size("metal", dimension::momentum), 100 * si::atomicMass, 1e-14);
        QCOMPARE(size("real", dimension::velocity), 1e5);
        QCOMPARE(size("metal,length=nm", dimension::velocity), 1e3);
        QCOMPARE(size("length=2.5 km", dimension::velocity), 2500.0);
        VERIFY_CLOSE(4.8032047e-10 * size("cgs", dimension::charge), si::elementaryCharge, 1e-7);
        for (const QString& name : UnitSet::setNames())
            QVERIFY(UnitSet(name).find(dimension::momentum));
        QVERIFY(!UnitSet("length=au").find(dimension::velocity));
        VERIFY_REFUSED(UnitSet("length=kg"), "does not convert");
        VERIFY_REFUSED(UnitSet("length=m,length=km"), "twice");
        VERIFY_REFUSED(UnitSet("size=m"), "length");
        VERIFY_REFUSED(UnitSet("lj"), "reduced");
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

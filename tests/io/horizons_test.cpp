#include "tests/io/imported.h"

#include <QJsonDocument>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Imported imported(const QByteArray& text, std::int64_t index = 0) {
    return importedWith({}, "horizons_results.txt", text, index);
}

QByteArray result(const QByteArray& header, const QByteArray& rows) {
    return "*****\n" + header + "\n*****\n$$SOE\n" + rows +
           "$$EOE\n*****\n    X      X-component of position vector\n";
}

const QByteArray date = "A.D. 2023-Feb-25 00:00:00.0000", epoch = "2460000.500000000 = " + date + " TDB\n";
const QByteArray labelled =
    epoch + " X = 1.0E+03 Y =-2.0E+03 Z = 3.0E+03\n VX= 4.0E+00 VY=-5.0E+00 VZ= 6.0E+00\n";
const QByteArray bare = epoch + "  1.0E+03 -2.0E+03  3.0E+03\n  4.0E+00 -5.0E+00  6.0E+00\n";
const QByteArray inKilometres = "Output units    : KM-S\n";

/// It moves along x by 1 au a day, and is given on these days.
QByteArray body(const QByteArray& name, const QList<int>& days, const QByteArray& centre = "Sun (10)") {
    QByteArray rows;
    for (const int day : days)
        rows += QString("246000%1.5, %2, %1, 0, 0, 1, 0, 0,\n").arg(day).arg(date).toUtf8();
    return result("Target body name: " + name + "   {source: DE441}\nCenter body name: " + centre +
                      "\nOutput units    : AU-D\nOutput format   : 2",
                  rows);
}

} // namespace

class HorizonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLayoutGivesTheSameState_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = result(inKilometres, labelled);
        QTest::newRow("labels") << plain;
        QTest::newRow("Windows") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("Macintosh, edited") << "\r\n" + QByteArray(plain).replace('\n', '\r');
        QTest::newRow("JSON") << QJsonDocument(QJsonObject{{"result", QString(plain)}}).toJson();
        QTest::newRow("uncertainties")
            << result(inKilometres, labelled + " X_s= 7 Y_s= 7 Z_s= 7\n VX_s= n.a.\n");
        QTest::newRow("legend") << result(inKilometres + "JDTDB\n  X  Y  Z\n  VX  VY  VZ\n  LT  RG  RR",
                                          bare + " 7 8 9\n");
        QTest::newRow("type 2") << result(inKilometres + "Output format   : 02", bare);
        QTest::newRow("commas") << result(inKilometres +
                                              " JDTDB, Calendar Date (TDB), delta-T, X, Y, Z, VX, VY, VZ,",
                                          "2460000.5, " + date + ", 69.2, 1e3, -2e3, 3e3, 4, -5, 6,\n");
        QTest::newRow("days") << result(
            "Output units    : KM-D\n Equivalent coordinates (au, au/d):\n X= 9 Y= 9 Z= 9",
            epoch + "X =1e3 Y =-2e3 Z =3e3\nVX=345600 VY=-432000 VZ=518400\n");
    }
    void everyLayoutGivesTheSameState() {
        QFETCH(const QByteArray, text);
        const Particle probe = imported(text)[0];
        QVERIFY(probe.position == (Vec3{1e6, -2e6, 3e6}));
        VERIFY_NEAR(distance(probe.momentum, {4000, -5000, 6000}), 0, 1e-4);
        QVERIFY(probe.tracer);
    }

    void theRangeOfTypeFourIsNoVelocity() {
        const Imported table =
            imported(result(inKilometres + "Output format   : 4 (position, LT, range, range-rate)", bare));
        QVERIFY(table[0].momentum == Vec3{});
        VERIFY_CONTAINS(table.remarks(), "without velocities");
        VERIFY_REFUSED(imported(result(inKilometres, bare)), "no labels");
    }

    void theHeaderGivesMassAndRadius() {
        const auto described = [](const QByteArray& sheet) {
            return imported(result(sheet + '\n' + inKilometres, labelled))[0];
        };
        const Particle earth = described(" Equ. radius, km = 6378.137   Mass x10^24 (kg)= 5.9+-0.1\n Vol. "
                                         "Mean Radius (km) = 6371.01+-0.02\n"
                                         " GM 1-sigma, km^3/s^2 = 0.0014\n GM, km^3/s^2 = 398600.4\nTarget "
                                         "body name: Earth (399)  {source: DE441}");
        QCOMPARE(earth.name, "Earth");
        QCOMPARE(earth.mass, si::earthMass);
        QCOMPARE(earth.radius, 6371010.0);
        QVERIFY(!earth.tracer);
        const Particle moon = described(" Radius (km) = 1 x2 x 4.0   Mass (10^20 kg ) = 1.08 (10^-4)");
        QCOMPARE(moon.mass, 1.08e16);
        QCOMPARE(moon.radius, 2000.0);
        QCOMPARE(described(" Mass x 10^22 (g) = 189818722 +- 8817").mass, 1.89818722e27);
        QCOMPARE(described(" Radius (km, IAU2015) = 606 +- 0.5").radius, 606e3);
        QCOMPARE(described(" Radius (photosphere) = 6.963(10^5) km  Mean density = 1.4").radius, 6.963e8);
        QCOMPARE(described(" Polar radius (km) = 66854+-10\n Volumetric mean radius= 69911+-6 km").radius,
                 69911e3);
        QCOMPARE(described(" Polar radius (km) = 5   Equat. radius (1 bar) = 7+-4 km").radius, 7e3);
        QCOMPARE(described(" Core radius (km) = 1700   Hill's sphere radius = 234").radius, 0.0);
        QCOMPARE(described(" GM (km^3/s^2) = 398,600.4").mass, si::earthMass);
        QCOMPARE(described(" GM 10^-3 (km^3/s^2) = 398600400").mass, si::earthMass);
        QCOMPARE(described("  GM= n.a.    RAD= .5").radius, 500.0);
    }

    void resultsEndToEndAreOneScene() {
        const QByteArray text =
            body("Mars (499)", {1, 2}) + body("Sun (10)", {2, 3, 4}) + body("Mars (499)", {3});
        const Imported last = imported(text, -1);
        QCOMPARE(last.reading.archive->size(), 2);
        QCOMPARE(last.particles().size(), 2);
        QCOMPARE(last[0].position[0], 3 * si::astronomicalUnit);
        QCOMPARE(last.scene.present.clock.time, si::day);
        VERIFY_CONTAINS(last.remarks(), "left out the epochs");
        VERIFY_CONTAINS(imported(body("Mars (499)", {1})).remarks(), "Sun (10), which is not in the scene");
        VERIFY_REFUSED(imported(body("Mars (499)", {1}) + body("Io (501)", {2})), "no epoch in common");
        VERIFY_REFUSED(imported(body("Mars (499)", {1}) + body("Io (501)", {1}, "Jupiter (599)")),
                       "same centre");
    }

    void whatCannotBeReadIsRefusedForItsCause() {
        VERIFY_REFUSED(imported(result(inKilometres, epoch + " EC= 0.1 QR= 2 IN= 3\n")), "no positions");
        VERIFY_REFUSED(imported(result("Output format   : 5", epoch + " 1 2 3\n")), "no positions");
        VERIFY_REFUSED(imported(result("", " 2023-Feb-25 00:00     05 01 02.3 +25 01 02\n")), "no positions");
        VERIFY_REFUSED(imported("$$SOE\n" + labelled), "cut off");
        VERIFY_REFUSED(imported(result(inKilometres, labelled + epoch + " X = 1 Y = 2 Z = 3\n")),
                       "incomplete");
        VERIFY_REFUSED(imported(result("", epoch + " X = 1.5 Y = 0 Z = 0\n")), "--units");
        VERIFY_CONTAINS(imported(result("", labelled)).remarks(), "km for X, Y, Z; km/s for VX");
    }
};

QTEST_GUILESS_MAIN(HorizonsTest)
#include "horizons_test.moc"

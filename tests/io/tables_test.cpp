#include "core/io/import/pdg_codes.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/run_logs.h"
#include "tests/io/imported.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Particles tableOf(const QByteArray& text, const QString& units = {}) {
    return importedWith({UnitSet(units)}, "a.csv", text).particles();
}

QString remarksOn(const QByteArray& text, const QString& units = {}) {
    return importedWith({UnitSet(units)}, "a.csv", text).remarks();
}

const Event bounce{2.5,
                   EventType::Bounce,
                   {1, 2, 3},
                   {{.id = 4, .momentum = {1, 0, 0}}},
                   {{.id = 4, .momentum = {-1, 0, 0}}}};

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("German spreadsheet") << QByteArray(
            "\xef\xbb\xbfX;Y;Mass;Charge\r\n1,5;2;0,02;5E-06\r\n-1;0,250;0,5;-1E-06\r\n;;;\r\n");
        QTest::newRow("title and units") << QByteArray("x, y and so on\n\n\"charge (µC)\", mass [g], x / cm, "
                                                       "y_cm\n5, 20, 150, 200\n,,,\n-1, 500, -100, 25\n");
        QTest::newRow("tabs and notes") << QByteArray(
            "note\tx\ty\tm\tq\n\"a\t\"\"b\"\"\nc\"\t1.5\t2\t0.02\t5e-6\n# so far\n\t-1\t.25\t+0.5\t-1e-6");
        QTest::newRow("units in cells")
            << QByteArray("x,y,mass [kg],charge\n150 cm,2,20 g,5 uC\n−1,\"0,25\",0.5,-1 µC\n");
        QTest::newRow("Macintosh") << QByteArray("x,y,mass,charge\r1.5,2,0.02,5e-6\r-1,0.25,0.5,-1e-6\r");
        const QByteArray numbers = "1.5 2 0.02 5e-6\n-1 0.25 0.5 -1e-6\n";
        QTest::newRow("NumPy") << "# x y mass charge\n" + numbers;
        QTest::newRow("numbered names") << "# 1:x 2:y 3:mass 4:charge\n" + numbers;
        QTest::newRow("pandas") << QByteArray("     x     y  mass    charge\n0  1.5  2.00  0.02  0.000005\n"
                                              "1 -1.0  0.25  0.50 -0.000001\n");
        QTest::newRow("commas only in the header") << "# x, y, mass, charge\n" + numbers;
        QTest::newRow("long preamble")
            << QByteArray("# x and y are \"measured\n").repeated(300) + "# columns: x y m q\n" + numbers;
        QTest::newRow("aligned") << QByteArray("  x [cm]  y (m)\tmass  charge\n\n   150     2\t0.02  5e-6  # "
                                               "heavy\n#1 2 3 4\n  -100  0.25   0.5 -1e-6  \n");
        QTest::newRow("names of two words") << QByteArray(
            "Body ID   x     y     mass  charge\n\"a b\" 1.5 2 0.02 5e-6\nc -1 0.25 0.5 -1e-6\n");
        QTest::newRow("line of units")
            << QByteArray("# x y mass charge\n# [cm] [m] [g] [uC]\n150 2 20 5\n-100 0.25 500 -1\n");
        QTest::newRow("row commented out")
            << QByteArray("x,y,m,q\n1.5,2,0.02,5e-6\n#7,7,7,7\n-1,0.25,0.5,-1e-6\n");
        QTest::newRow("Fortran") << QByteArray(
            "X Y M Q\n0.15D+01 2.d0 0.2-001 5.0d−06\n−1 0.25+000 .5 –1e-6\n");
        const QString wide = "x\ty\tmass\tcharge\r\n1.5\t2\t0.02\t5e-6\r\n-1\t0.25\t0.5\t-1e-6\r\n";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(wide));
    }
    void readsTablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, text);
        const Particles table = tableOf(text);
        QCOMPARE(table.size(), 2);
        QVERIFY(table[0] == (Particle{.id = 1, .position = {1.5, 2, 0}, .mass = 0.02, .charge = 5e-6}));
        QVERIFY(table[1] == (Particle{.id = 2, .position = {-1, 0.25, 0}, .mass = 0.5, .charge = -1e-6}));
    }

    void refusesWhatIsWrongOrAmbiguous() {
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,3\n1,two,3\n"), "line 3: column “y”: “two” is not a number");
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,3\n1,2"), "line 3: it has 2 cells");
        VERIFY_REFUSED(tableOf("x,y\n1,5,2,5\n"), "it has 4 cells");
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,\n"), "empty");
        VERIFY_REFUSED(tableOf("x,mass\n1.5,\"1,234\"\n"),
                       "“1,234” could have decimals or grouped thousands");
        VERIFY_REFUSED(tableOf("x;mass\n1,5;1.234\n"), "“1.234”");
        VERIFY_REFUSED(tableOf("x;mass\n1;1.234,5\n"), "thousands");
        VERIFY_REFUSED(tableOf("x [kg],y\n1,2\n"), "does not convert to m");
        VERIFY_REFUSED(tableOf("x,X\n1,2\n"), "two columns");
        VERIFY_REFUSED(tableOf("x,name\n1,\"open\n"), "never closed");
        VERIFY_REFUSED(tableOf("1,2,3\n"), "no header");
        VERIFY_REFUSED(tableOf(QByteArray("note\n").repeated(100) + "x,y\n1,2\n"), "first 100 lines");
        VERIFY_REFUSED(tableOf("x y mass note\n1 2 3 4\n1 3 4\n"), "line 3: it has 3 cells");
        VERIFY_REFUSED(tableOf("x,y\n1,2\n#N/A,2\n"), "“#N/A” is not a number");
        VERIFY_REFUSED(tableOf("x,y\n2020-01,2\n"), "not a number");
        VERIFY_REFUSED(tableOf("x,y\n1-100,2\n"), "not a number");
    }

    void saysWhatItIgnoredAndAssumed() {
        const QByteArray text = "id,x,x_error,vx,px,fixed\n5,1,9,2,3,no\n0,2,9,2,3,TRUE\n";
        const Particles table = tableOf(text);
        QVERIFY(table[0].id == 0 && table[0].fixed && table[0].momentum == Vec3{});
        QCOMPARE(table[1].momentum[0], 3);
        VERIFY_CONTAINS(remarksOn(text), "x_error");
        VERIFY_CONTAINS(remarksOn(text), "1 kg");
        VERIFY_CONTAINS(remarksOn(text), "m for x; m/s for vx; kg*m/s for px; choose others with --units");
        VERIFY_CONTAINS(remarksOn(text), "velocity and momentum disagree in 1 row");
    }

    void chosenUnitsServeWhereTheFileNamesNone() {
        const QByteArray text = "x,y [km],vx,mass\n1,1,1,2 kg\n";
        const Particle particle = tableOf(text, "length=cm,time=ms,mass=g")[0];
        QVERIFY(particle.position == (Vec3{0.01, 1000, 0}));
        VERIFY_CLOSE(particle.momentum[0], 20, 1e-12);
        QCOMPARE(remarksOn(text, "length=cm,time=ms,mass=g"), "");
        VERIFY_CONTAINS(remarksOn(text, "length=cm"), "cm/s for vx; choose");
        VERIFY_CLOSE(tableOf("x,GM [km^3/s^2]\n0,398600.4\n")[0].mass, si::earthMass, 1e-12);
    }

    void numpyWritesWholeNumbersAsFloats() {
        const Particle particle = tableOf("# id x pdg fixed\n7.0e+00 1 -1.3e+01 1.0e+00\n")[0];
        QCOMPARE(particle.id, 7);
        QCOMPARE(particle.species, -13);
        QVERIFY(particle.fixed);
    }

    void velocityCountsWhereTheMomentumIsEmpty() {
        const QByteArray text =
            "x,vx [c],vy [c],px [MeV/c],py [MeV/c],mass [MeV]\n0,0.6,0,,,4\n0,,0.6,3,,4\n0,0.6,0,3,0,4\n";
        const Particles table = tableOf(text);
        VERIFY_CLOSE(table[0].momentum[0], 3 * mevOverC, 1e-14);
        VERIFY_CLOSE(table[1].momentum[0], 3 * mevOverC, 1e-14);
        VERIFY_CLOSE(table[1].momentum[1], 3.75 * mevOverC, 1e-14);
        VERIFY_CLOSE(table[1].mass, 4 * mevOverC2, 1e-14);
        QVERIFY(!remarksOn(text).contains("disagree"));
    }

    void onlyATrueRowOfTotalsIsDropped() {
        const QByteArray rows = "name,x,mass\nA,1,2\nB,2,3\n";
        QCOMPARE(tableOf(rows + "Total,3,5\n").size(), 2);
        QCOMPARE(tableOf(rows + "Sum:,,5\n,,\n# end\n").size(), 2);
        QCOMPARE(tableOf("x,mass\n1,2\n2,3\nTOTAL,5\n").size(), 2);
        QCOMPARE(tableOf(rows + "Sumatra,3,5\n").size(), 3);
        QCOMPARE(tableOf(rows + "Total,3,5\nC,6,10\n").size(), 4);
        QCOMPARE(tableOf(rows + "Total,9,5\n")[2].name, "Total");
        VERIFY_CONTAINS(remarksOn(rows + "Total,9,5\n"), "not the sums");
    }

    void totalsAreKnownInAnyGuise_data() {
        QTest::addColumn<QByteArray>("footer");
        for (const char* footer : {",7,0.99", "Ergebnis,7,0.99", "Итого,,0.99", "合計,,0.99", "All,7,0.99",
                                   "Total,,1.00", "Total,-,1", "Total,,0.99\nAverage,2.33,0.33",
                                   "Mean,2.33,0.33\nSum,7,0.99", "Total,7,0.99\n,,\nSource: NASA 2020,,"})
            QTest::newRow(footer) << QByteArray(footer);
    }
    void totalsAreKnownInAnyGuise() {
        QFETCH(const QByteArray, footer);
        const QByteArray text = "name,x,mass\nA,1,0.33\nB,2,0.33\nC,4,0.33\n" + footer;
        QCOMPARE(tableOf(text).size(), 3);
        VERIFY_CONTAINS(remarksOn(text), "totals");
    }

    void whatOnlyResemblesTotalsIsNamed() {
        const QByteArray rows = "name,x,mass\nA,1,2\nB,2,3\n";
        QCOMPARE(tableOf("x,mass\n1,1\n2,2\n3,3\n").size(), 3);
        QCOMPARE(tableOf(rows + ",4,5\n").size(), 3);
        VERIFY_CONTAINS(remarksOn(rows + "Sumatra,3,5\n"), "line 4 is read as a particle");
        VERIFY_REFUSED(tableOf(rows + "Total,,6\n"), "totals");
        VERIFY_REFUSED(tableOf(rows + "Total,,5\n" + QByteArray("C,1,1\n").repeated(20)), "totals");
    }

    void aRowThatBeginsWithAHashIsReported() {
        for (const char separator : {',', ' ', '\t'}) {
            const QByteArray text =
                QByteArray("name,x,mass\n#1,1,2\n#Pluto,2,3\n\"#b\",3,4\n#2,4,5\n").replace(',', separator);
            QCOMPARE(tableOf(text).size(), 3);
            QCOMPARE(tableOf(text)[0].name, "#1");
            QCOMPARE(tableOf(text)[1].name, "#b");
            VERIFY_CONTAINS(remarksOn(text), "with # in front, from line 3");
            VERIFY_CONTAINS(remarksOn(text), "such as #1, from line 2");
        }
        QCOMPARE(tableOf("color,x\n#ff0000,1\n#it is 5\" wide\n#00ff00,2\n").size(), 2);
    }

    void unitsMayHaveAPowerOfTen() {
        for (const char* text : {"x (10^6 km),Mass (10^24 kg)\n2,3", "x [1e6 km],mass [×10²⁴ kg]\n2,3",
                                 "# x mass\n# [10**6 km] [10^24 kg]\n2 3", "x,mass\n(Gm),(1e24 kg)\n2,3",
                                 "name x mass\n10^6 km 10^24 kg\nA 2 3", "x,mass\n2e6 km,3e24 kg"}) {
            VERIFY_CLOSE(tableOf(text)[0].position[0], 2e9, 1e-15);
            VERIFY_CLOSE(tableOf(text)[0].mass, 3e24, 1e-15);
        }
        QCOMPARE(tableOf("x,mass\n1e6 km,1e24 kg\n").size(), 1);
    }

    void aFaultyLineOfUnitsIsRefusedForItsCause() {
        VERIFY_REFUSED(tableOf("# x y mass\n# km km Mo\n1 2 3\n"), "“mass”: unknown unit “Mo”");
        VERIFY_REFUSED(tableOf("x,y,mass\nkm,km,Mo\n1,2,3\n"), "“mass”: unknown unit “Mo”");
        VERIFY_REFUSED(tableOf("# x y mass\n# km km\n1 2 3\n"), "line 2: it has 2 units");
        VERIFY_REFUSED(tableOf("# x[m] y\n# km km\n1 2\n"), "remove one of the two units");
        QCOMPARE(tableOf("# x y mass\n# measured in May\n1 2 3\n")[0].position[0], 1);
    }

    void aSecondHeaderMustAgree() {
        const QByteArray part = "# x [m] mass [kg]\n1 2\n";
        QCOMPARE(tableOf(part + part).size(), 2);
        QCOMPARE(tableOf(QByteArray("# x mass\n# km g\n1 2\n").repeated(2)).size(), 2);
        VERIFY_REFUSED(tableOf(part + "# x [km] mass [g]\n1 2\n"), "line 3: this comment names other");
        VERIFY_REFUSED(tableOf(part + "# mass [kg] x [m]\n1 2\n"), "line 3: this comment names other");
        VERIFY_REFUSED(tableOf(part + "# km g\n1 2\n"), "line 3: this comment names other");
        VERIFY_REFUSED(tableOf(part + "# x y mass\n1 2 3\n"), "line 4");
    }

    void thousandsAreNeverGuessed() {
        VERIFY_REFUSED(tableOf("x;mass\n384.400;7\n"), "“384.400” could have");
        VERIFY_REFUSED(tableOf("x;mass\n1,500;7\n"), "“1,500” could have");
        VERIFY_REFUSED(tableOf("x;mass\n1,500 km;7\n"), "“1,500 km” could have");
        QCOMPARE(tableOf("x;mass\n1,500;7,5\n")[0].position[0], 1.5);
        QCOMPARE(tableOf("x;mass\n1.500;7.5\n")[0].position[0], 1.5);
        QCOMPARE(tableOf("x;mass\n1 500,5;7\n")[0].position[0], 1500.5);
        QCOMPARE(tableOf("x;mass\n-1\u202f500\u202f000;7\n")[0].position[0], -1.5e6);
        QCOMPARE(tableOf("x;mass\n1’500.5;7\n")[0].position[0], 1500.5);
        VERIFY_REFUSED(tableOf("x;mass\n149.600.000;7\n"), "without separators between the thousands");
        VERIFY_REFUSED(tableOf("x;mass\n1 50;7\n"), "not a number");
    }

    void remarksFollowTheCells() {
        VERIFY_CONTAINS(remarksOn("x,mass,\n1,2,9\n"), "column 3 (no name)");
        QCOMPARE(remarksOn("x,mass,\n1 au,2 Mjup,\n"), "");
        VERIFY_CONTAINS(remarksOn("x,mass\n1 au,2 Mjup\n1 au,2\n"), "kg for mass");
    }

    void anEventTableMayNameItsUnits() {
        const Particle vertex = tableOf("pdgId,px,py,pz,vx [mm],vy [mm],vz [mm]\n13,1,2,3,4,5,6\n")[0];
        QCOMPARE(vertex.position[0], 0.004);
        VERIFY_CLOSE(vertex.momentum[0], gevOverC, 1e-14);
        const Particle momentum = tableOf("pdgId,px [MeV],py [MeV],pz [MeV],vx,vy,vz\n13,1,2,3,4,5,6\n")[0];
        QCOMPARE(momentum.position[0], 4);
        VERIFY_CLOSE(momentum.momentum[0], mevOverC, 1e-14);
        VERIFY_CLOSE(tableOf("# pdgId pt eta phi\n# - MeV - deg\n13 5 0 90\n")[0].momentum[1], 5 * mevOverC,
                     1e-14);
    }

    void truthValuesMayBeInOtherLanguages() {
        const Particles table = tableOf("x;fixed;tracer\n1;WAHR;FALSCH\n2;FAUX;VRAI\n3;VERDADERO;FALSO\n");
        QVERIFY(table[0].fixed);
        QVERIFY(!table[0].tracer);
        QVERIFY(!table[1].fixed);
        QVERIFY(table[1].tracer);
        QVERIFY(table[2].fixed);
    }

    void labelledRowsSurviveTheEndsOfBlocks() {
        const Particles table =
            tableOf("name,x,mass\n" + QByteArray("sum,1,2\n").repeated(50'000) + "sum,50000,1e5\n");
        QCOMPARE(table.size(), 50'000);
        QCOMPARE(table.id.read().back(), 50'000);
    }

    void anAbsurdGuessIsRefused() {
        VERIFY_REFUSED(tableOf("pdg,px,py,pz\n13,10,0,0\n"),
                       "10 kg*m/s would be absurd; choose the unit with --units");
        VERIFY_REFUSED(tableOf("x,pdg,mass\n0,2212,1.007\n"), "no unit for mass");
        VERIFY_REFUSED(tableOf("x,pdg,charge\n0,2212,1\n"), "no unit for charge");
        VERIFY_REFUSED(tableOf("pdgId,px,py,pz\n13,5e-19,0,0\n"), "5e-19 GeV/c");
        VERIFY_REFUSED(tableOf("pdgId,pt,eta,phi,m\n13,4000,0,0,105.7\n"), "no unit for m,");
        QCOMPARE(tableOf("pdg,px,py,pz\n13,5e-19,0,0\n")[0].momentum[0], 5e-19);
        QCOMPARE(tableOf("pdg,px,py,pz\n13,10,0,0\n", "si")[0].momentum[0], 10);
        VERIFY_CLOSE(tableOf("pdg,px,py,pz\n13,10,0,0\n", "energy=MeV")[0].momentum[0], 10 * mevOverC, 1e-14);
    }

    void ptEtaAndPhiWithCodesAreOneEvent() {
        const Particles event = tableOf("pt,eta,phi [deg],pdgId\n40,1,90,13\n40,0,0,−13\n");
        QCOMPARE(event.size(), 2);
        VERIFY_CLOSE(event[0].momentum[1], 40 * gevOverC, 1e-14);
        VERIFY_CLOSE(event[0].momentum[2], 40 * std::sinh(1) * gevOverC, 1e-14);
        QCOMPARE(event[1].species, -13);
        VERIFY_REFUSED(tableOf("pt,eta,phi,pdgId\n40,1,90 deg,13\n"), "not a number");
    }

    void trackingTablesAreInGeVAndMillimetres() {
        const Particle acts = tableOf("particle_id,particle_type,process,vx,vy,vz,vt,px,py,pz,m,q\n"
                                      "4503599644147712,-211,0,0.5,0,-20,0,1,0,2,0.1396,-1\n")[0];
        QCOMPARE(acts.species, -211);
        QVERIFY(acts.position == (Vec3{0.0005, 0, -0.02}));
        VERIFY_CLOSE(acts.momentum[2], 2 * gevOverC, 1e-14);
        VERIFY_CLOSE(acts.mass, 0.1396 * gevOverC2, 1e-14);
        const QByteArray trackMl = "particle_id,vx,vy,vz,px,py,pz,q,nhits\n7,0,0,3,1,0,0,-1,9\n";
        QCOMPARE(tableOf(trackMl)[0].position[2], 0.003);
        VERIFY_CLOSE(tableOf(trackMl)[0].charge, -si::elementaryCharge, 1e-14);
        VERIFY_CLOSE(tableOf(trackMl)[0].mass, 0.13957 * gevOverC2, 1e-5);
        VERIFY_CONTAINS(remarksOn(trackMl), "charged pion");
    }

    void ourOwnTableReadsBackWholeAndRunsNoFormula() {
        Scene scene = sceneFrom("{}");
        addCloud(scene, 50, 1, 1e-15);
        for (const QString name : {"=1+1", "'=x", "a,\"b\"\nc", "-Ω", "#1", "1,5"})
            scene.present.particles.add(
                {.species = -13, .tracer = true, .color = 0xff102030, .name = name, .group = "@all"});
        const QTemporaryDir folder;
        saveScene(folder.filePath("a.csv"), scene);
        QVERIFY(load(folder.filePath("a.csv")).present.particles == scene.present.particles);
        VERIFY_CONTAINS(readFile(folder.filePath("a.csv")), R"("'=1+1","'@all")");
    }

    void aSceneCanNameATableBesideIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bodies.csv"), "x,vx,mass\n1,0.6,2\n");
        writeFile(folder.filePath("a.json"), R"({"constants": {"c": 1}, "particles": "bodies.csv"})");
        QCOMPARE(load(folder.filePath("a.json")).present.particles[0].momentum[0], 1.5);
    }

    void eventsAreWrittenInBothFormats() {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.jsonl"), folder.filePath("a.csv")}) {
            EventLog log(path);
            log.beginDraft();
            log.write(bounce);
            log.commit();
        }
        const QJsonDocument line = QJsonDocument::fromJson(readFile(folder.filePath("a.jsonl")));
        QCOMPARE(line["type"], "bounce");
        QCOMPARE(line["out"][0]["momentum"][0], -1);
        QCOMPARE(readFile(folder.filePath("a.csv")).split('\n')[2],
                 "1,bounce,out,2.5,1,2,3,4,0,1,0,-1,0,0,0,0,0,");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"

#include "core/io/import/event_values.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/json_text.h"
#include "tests/io/imported.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Imported imported(const QString& name, const QByteArray& text, std::int64_t index = 0,
                  const Progress& progress = {}) {
    static const QTemporaryDir folder;
    writeFile(folder.filePath(name), text);
    Imported result;
    result.reading.index = index;
    result.reading.progress = progress;
    result.scene = loadScene(folder.filePath(name), result.reading);
    return result;
}

/// Two muons of 45 GeV/c back to back, then two of 5 GeV/c.
const QByteArray dimuons = "Run,type1,pt1,eta1,phi1,Q1,pt2,eta2,phi2,Q2,iso\n"
                           "7,G,45,0.5,0,1,45,-0.5,3.14159265359,-1,0.25\n"
                           "7,T,5,0,0,-1,5,0,3.14159265359,1,3\n";

const QByteArray hepmc3 = "HepMC::Version 3.02.05\nHepMC::Asciiv3-START_EVENT_LISTING\n"
                          "E 0 2 4\nU MEV CM\nW 1\n"
                          "P 1 0 23 0 0 0 91000 91000 2\n"
                          "V -1 0 [1] @ 1 2 3 0\n"
                          "P 2 -1 15 0 0 4000 4400 1777 2\n"
                          "P 3 -1 -13 3000 0 0 3002 105.7 1\n"
                          "P 4 2 -211 0 2000 0 2005 139.6 1\n"
                          "E 1 0 1\nU GEV MM\nP 1 0 1000080160 0 0 1 14.93 14.895 1\n"
                          "HepMC::Asciiv3-END_EVENT_LISTING\n";

const QByteArray lesHouches =
    "<LesHouchesEvents version=\"3.0\">\n<header>\n<event> a & b\n</header>\n<init>\n</init>\n"
    "<event id='1'>\n 3 1 0.5 91.2 0 0\n"
    " 2 -1 0 0 0 0 0 0 9 9 0 0 9\n"
    " -5 1 1 1 0 0 1.5D+01 0 0 15.7 4.75 0 9\n"
    " 11 1 1 1 0 0 0 +2 0 2 0 0 9\n#rwgt 1\n<rwgt>\n</rwgt>\n</event>\n"
    "</LesHouchesEvents>\n<event> seed 5\n";

const QByteArray frames =
    "2\nwater, roughly\nO 0 0 0\nh1 0.96 0 0\n\n"
    "1\nnote=\"a=b c\" Properties=tag:S:2:velo:R:3:Z:I:1:pos:R:3:charge:R:1 Time=2 units=nm\n"
    "a b 0 0 0.01 26 1 2 3 2\n";

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowIsAnEventInEveryFormThatPeopleSave_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << dimuons;
        QTest::newRow("German") << "\xef\xbb\xbfZ bosons\r\n\r\n" +
                                       QByteArray(dimuons).replace(',', ';').replace('.', ',').replace(
                                           "\n", "\r\n") +
                                       ";;;\r\n";
        QTest::newRow("Macintosh") << QByteArray(dimuons).replace('\n', '\r');
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(dimuons).replace(',', '\t')));
    }
    void aRowIsAnEventInEveryFormThatPeopleSave() {
        QFETCH(const QByteArray, text);
        const Imported event = imported("a.csv", text);
        QCOMPARE(event.reading.archive->size(), 2);
        QVERIFY(event[0].species == -pdg::muon && event[1].species == pdg::muon && event[0].charge > 0);
        VERIFY_CLOSE(event[0].momentum[2], 45 * std::sinh(0.5) * gevOverC, 1e-14);
        VERIFY_CONTAINS(event.remarks(), "muons");
        VERIFY_CLOSE(imported("a.csv", text, -1)[0].momentum[0], 5 * gevOverC, 1e-14);
    }

    void eventRowsTakeCodesAndUnits() {
        const QByteArray header = "PID1,E1,px1 [MeV],py1,pz1,Q1,PID2,px2,py2,pz2\n";
        const Imported event = imported("a.csv", header + "11,0.1,3,0,4,1,,,,\n");
        QCOMPARE(event.particles().size(), 1);
        QCOMPARE(event[0].species, -pdg::electron);
        VERIFY_CLOSE(event[0].momentum[2], 4 * mevOverC, 1e-14);
        VERIFY_REFUSED(imported("a.csv", header + "11,1,two,0,4,-1,,,,\n"),
                       "line 2: column “px1 [MeV]”: “two”");
        VERIFY_REFUSED(imported("a.csv", header + "22,1,1,0,4,-1,,,,\n"), "does not fit the PDG code 22");
        VERIFY_REFUSED(imported("a.csv", header + "11,1,1,0,4,-1\n"), "empty");
        VERIFY_REFUSED(imported("a.csv", "pt,eta,phi,Q\n1,1000,0,1\n"), "beyond the range");
        VERIFY_REFUSED(imported("a.csv", "px1,py1,pz1\n1,2,3\n"), "Q or PID");
    }

    void anIndexThatTheFileLacksIsRefused() {
        VERIFY_REFUSED(imported("a.csv", dimuons, 2), "no event or frame 2: the file holds 2");
        VERIFY_REFUSED(imported("a.xyz", frames, -3), "no event or frame -3");
        VERIFY_REFUSED(imported("a.csv", "x,y\n1,2\n", 1), "the file holds 1");
        VERIFY_REFUSED(imported("a.json", "{}", 1), "the file holds 1");
    }

    void everyEventIsCountedAndCut() {
        const auto archive = imported("a.csv", dimuons + "7,G,oops,0,0,1,1,0,0,1,0\n").reading.archive;
        const EventValues values = eventValuesOf(*archive);
        const auto isolation = static_cast<std::size_t>(eventValueNames(*archive).indexOf("iso"));
        QVERIFY(!eventValueNames(*archive).contains("type1"));
        QCOMPARE(values.unreadable, 1);
        VERIFY_CONTAINS(values.problem, "oops");
        QCOMPARE(passing(values, 0, {{isolation, 0, 0}}, {}).values.size(), 2);
        const std::vector<double> masses = passing(values, 0, {{isolation, 0, 1}}, {}).values;
        QCOMPARE(masses.size(), 1);
        VERIFY_CLOSE(masses[0], 2 * std::hypot(45 * std::cosh(0.5), 0.1056583755), 1e-9);
    }

    void tracksBendWithinTheViewAtAnyMomentum() {
        for (const QByteArray momentum : {"0.02", "500"}) {
            const Scene scene = imported("a.csv", "pid,px,py,pz\n13," + momentum + ",0,0\n").scene;
            const Outcome end = runUntil(scene, crossingTime(scene.settings));
            const double radius = momentum.toDouble() / (0.299792458 * usualEventField());
            VERIFY_CLOSE(distance(end[0].position, {0, radius, 0}), radius, 1e-4);
            QVERIFY(end[0].position[1] > 0.4 * radius);
            QVERIFY(scene.settings.camera.number("height") > radius &&
                    scene.settings.camera.number("height") < 4 * radius);
        }
    }

    void anEventTableHasVerticesAndGeV() {
        const Imported event = imported("a.csv", "pdgId,px,py,pz,vx,vy,vz\n-3122.0,0,2,0,0.001,0,0\n");
        QVERIFY(event[0].species == -3122 && event[0].position == (Vec3{0.001, 0, 0}));
        VERIFY_CLOSE(event[0].momentum[1], 2 * gevOverC, 1e-14);
        VERIFY_CONTAINS(event.remarks(), "GeV/c");
        VERIFY_REFUSED(imported("a.csv", "pid,px,py,pz\n13,,1,0\n"), "“px”: the cell is empty");
        VERIFY_CONTAINS(imported("a.csv", "pid,px,py,pz\n4444,1,0,0\n").remarks(), "unknown species");
        VERIFY_REFUSED(imported("a.csv", "pid,px,py,pz,mass\n13,1,0,0,0.105\n"), "--units");
        const Imported quark = imported("a.csv", "pid,px [GeV/c],mass [GeV/c^2]\n-6,1,173\n");
        VERIFY_CLOSE(quark[0].charge, -2 * si::elementaryCharge / 3, 1e-14);
    }

    void theDigitsOfEveryKnownCodeSpellItsCharge() {
        for (const Species* species : Catalogue().all())
            VERIFY_NEAR(chargeOfCode(species->code).value_or(1), species->charge, 1e-30);
        VERIFY_CLOSE(chargeOfCode(1000822080).value_or(0), 82 * si::elementaryCharge, 1e-14);
        VERIFY_CLOSE(chargeOfCode(-1000024).value_or(0), -si::elementaryCharge, 1e-14);
        QVERIFY(!chargeOfCode(90) && !chargeOfCode(0));
    }

    void hepmcGivesTheFinalStateAtItsVertices() {
        const Imported event = imported("events.dat", hepmc3);
        QCOMPARE(event.particles().size(), 2);
        QVERIFY(event[0].species == -pdg::muon && event[1].species == -pdg::pion);
        VERIFY_CLOSE(event[0].momentum[0], 3 * gevOverC, 1e-14);
        VERIFY_NEAR(distance(event[1].position, {0.01, 0.02, 0.03}), 0, 1e-15);
        const Imported oxygen = imported("a.hepmc", hepmc3, 1);
        QVERIFY(oxygen[0].species == 1000080160 && oxygen[0].charge == 8 * si::elementaryCharge);
        VERIFY_CLOSE(oxygen[0].mass, 14.895 * gevOverC2, 1e-14);
        VERIFY_CONTAINS(oxygen.remarks(), "1000080160");

        const Imported older =
            imported("a.hepmc3", "HepMC::Version 3.02.01\r\nHepMC::IO_GenEvent-START_EVENT_LISTING\r\n"
                                 "E 0 0 0 0 0 0 0 1 1 0 0 0\r\nU GEV MM\r\nV -1 0 5 0 0 0 1 1 0\r\n"
                                 "P 1 11 0 0 1 1 0 4 0 0 -1 0\r\nP 2 22 0 7 0 7 0 1 0 0 0 0\r\n");
        QVERIFY(older.particles().size() == 1 && older[0].species == pdg::photon &&
                older[0].position[0] == 0.005);
    }

    void lesHouchesHoldsQuarksAndStrayText() {
        const Imported event = imported("a.lhe", lesHouches);
        QCOMPARE(event.reading.archive->size(), 1);
        QVERIFY(event.particles().size() == 2 && event[0].species == -5);
        VERIFY_CLOSE(event[0].charge, si::elementaryCharge / 3, 1e-14);
        VERIFY_CLOSE(event[0].mass, 4.75 * gevOverC2, 1e-14);
        VERIFY_CLOSE(event[0].momentum[0], 15 * gevOverC, 1e-14);
    }

    void damagedEventFilesNameTheCause() {
        VERIFY_REFUSED(imported("a.hepmc", QByteArray(hepmc3).replace("3000 0", "two 0")),
                       "line 9: “two” is not a number");
        VERIFY_REFUSED(imported("a.hepmc", hepmc3.left(hepmc3.indexOf("P 4"))), "cut off");
        VERIFY_REFUSED(imported("a.hepmc", QByteArray(hepmc3).replace("-211", "2.5")), "not a PDG code");
        VERIFY_REFUSED(imported("a.hepmc", "E 0 0 0\n"), "START_EVENT_LISTING");
        VERIFY_REFUSED(imported("a.lhe", lesHouches.left(lesHouches.indexOf(" 11 1"))), "cut off");
        VERIFY_REFUSED(imported("a.lhe", "<LesHouchesEvents>\n"), "no event");
        VERIFY_REFUSED(imported("a.lhe.gz", "\x1f\x8b"), "cut off");
    }

    void xyzTakesAnyColumnOrderAndCount() {
        const Imported water = imported("a.xyz", frames);
        QVERIFY(water.particles().size() == 2 && water[0].name == "O");
        VERIFY_CLOSE(water[1].position[0], 0.96e-10, 1e-15);
        VERIFY_CLOSE(water[1].mass, 1.008 * si::atomicMass, 1e-14);
        VERIFY_CONTAINS(water.remarks(), "ångström");
        const Imported iron = imported("a.xyz", frames, 1);
        QVERIFY(iron[0].name == "Fe" && iron[0].position[2] == 3e-9 &&
                iron[0].charge == 2 * si::elementaryCharge);
        VERIFY_CLOSE(iron[0].momentum[2], 55.845 * si::atomicMass * 1000, 1e-10);
        VERIFY_CLOSE(iron.scene.present.clock.time, 2e-15, 1e-15);
        VERIFY_CONTAINS(imported("a.xyz", frames + "2\n\nH 0 0 0\n").remarks(), "cut off");
        VERIFY_REFUSED(imported("a.xyz", "2\n\nH 0 0 0\n"), "cut off");
        VERIFY_REFUSED(imported("a.xyz", "1\n\nH 0 nan 0\n"), "line 3: “nan”");
        VERIFY_REFUSED(imported("a.xyz", "1\nProperties=pos:R\nH 0 0 0\n"), "name:type:count");
    }

    void ourXyzReadsBack() {
        Scene scene =
            sceneFrom("{'time': 2.5, 'particles': [{'species': 'gamma', 'momentum': [1e-20, 0], 'name': 'a "
                      "b%', 'id': 7},"
                      " {'fixed': true, 'tracer': true, 'name': '-', 'group': 'Ω', 'radius': 0.5}]}");
        addCloud(scene, 20, 1);
        const QTemporaryDir folder;
        exportScene(folder.filePath("a.xyz"), scene, registry());
        const QByteArray frame = readFile(folder.filePath("a.xyz"));
        exportFrames(folder.filePath("b.xyz"), *imported("a.xyz", frame + frame).reading.archive, registry(),
                     {});
        const Imported back = imported("b.xyz", readFile(folder.filePath("b.xyz")), 1);
        QCOMPARE(back.scene.present.clock.time, 2.5);
        QCOMPARE(back.particles().size(), scene.present.particles.size());
        for (std::size_t i = 0; i < back.particles().size(); ++i) {
            Particle was = scene.present.particles[i];
            const Particle is = back[i];
            VERIFY_NEAR(distance(is.position, was.position), 0, 1e-14);
            VERIFY_CLOSE(is.mass, was.mass, 1e-15);
            VERIFY_CLOSE(is.charge, was.charge, 1e-15);
            std::tie(was.position, was.mass, was.charge) = std::tie(is.position, is.mass, is.charge);
            QVERIFY(is == was);
        }
    }

    void aLongTableIsTheSameAcrossItsBlocks() {
        QByteArray text = "x,name,mass\r\n";
        constexpr int rows = 150'000;
        for (int row = 0; row < rows; ++row)
            text += QByteArray::number(row) + ",\"two\r\nlinés\",1.5\r\n";
        const Imported table = imported("a.csv", text);
        QCOMPARE(table.particles().size(), rows);
        for (int row = 0; row < rows; ++row)
            QVERIFY(table[row].position[0] == row && table[row].id == row + 1 &&
                    table[row].name == table[0].name);
        VERIFY_REFUSED(imported("a.csv", text + "1,a,b\r\n"), "line 300002: column “mass”");
        VERIFY_REFUSED(imported("a.csv", text + "1,a,\"1,234\"\r\n"), "grouped thousands");
    }

    void aTableSaysHowEachColumnWasRead() {
        const QList<ColumnReading> columns = imported("a.csv", "X (cm),note,m\n150,hi,2\n").reading.columns;
        QCOMPARE(columns.size(), 3);
        QVERIFY(columns[0].meaning == "x" && columns[0].value == "1.5 m" && !columns[0].unitAssumed);
        QVERIFY(columns[1].meaning.isEmpty() && columns[2].unit == "kg" && columns[2].unitAssumed);
    }

    void readingCanBeCancelled() {
        const Progress never([](double) { return false; });
        VERIFY_REFUSED(imported("a.csv", "x\n1\n", 0, never), "cancelled");
        VERIFY_REFUSED(imported("a.csv", dimuons, 0, never), "cancelled");
        VERIFY_REFUSED(imported("a.hepmc", hepmc3, 0, never), "cancelled");
        VERIFY_REFUSED(imported("a.lhe", lesHouches, 0, never), "cancelled");
        VERIFY_REFUSED(imported("a.xyz", frames, 0, never), "cancelled");
    }

    void whatPassesALimitIsRefused() {
        const QByteArray endless(1'500'000, '1');
        VERIFY_REFUSED(imported("a.csv", "x\n1\n" + endless), "longer than");
        VERIFY_REFUSED(imported("a.xyz", "1\n" + endless), "longer than");
        VERIFY_REFUSED(imported("a.xyz", "1000000000000\n\n"), "limit");
        VERIFY_REFUSED(parseJsonObject("{\"a\":" + QByteArray(64, '[') + QByteArray(64, ']') + '}'),
                       "nested");
        VERIFY_REFUSED(parseJsonObject(QByteArray(100'000, '[')), "nested more than 64");
    }

    void aKeyGivenTwiceIsRefused() {
        const auto parse = [](QByteArray text) { return parseJsonObject(text.replace('`', '"')); };
        VERIFY_REFUSED(parse("{`seed`: 1, `a`: {`b`: 1},\n`seed`: 2}"), "line 2: the key “seed”");
        QCOMPARE(parse("{`a`: {`a`: 1}, `b`: [{`a`: `\\`a\\`: {`}, {`a`: `\\\\`}]}").size(), 2);
    }
};

QTEST_GUILESS_MAIN(ImportsTest)
#include "imports_test.moc"

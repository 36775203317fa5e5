#include "core/io/import/event_values.h"
#include "core/io/import/formats.h"
#include "core/io/import/pdg_codes.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

std::shared_ptr<const Archive> opened(const QString& name, const QByteArray& text,
                                      const QString& units = {}) {
    return openByExtension(InputFile::inMemory(name, text, {UnitSet(units)}), registry());
}

struct Imported {
    ArchiveEntry entry;

    Particle operator[](std::size_t index) const { return entry.particles[index]; }
    double mass(std::size_t index) const { return entry.particles.mass[index] / gevOverC2; }
    double charge(std::size_t index) const { return entry.particles.charge[index] / si::elementaryCharge; }
    QString remarks() const { return entry.remarks.join("; "); }
};

Imported imported(const QString& name, const QByteArray& text, const QString& units = {}) {
    return {opened(name, text, units)->read(0)};
}

/// A line of a Les Houches event, for a particle that flies along x.
QByteArray line(int code, double momentum, double energy, double mass, int status = 1) {
    return QString("%1 %2 0 0 0 0 %3 0 0 %4 %5 0 9\n")
        .arg(code)
        .arg(status)
        .arg(momentum, 0, 'g', 12)
        .arg(energy, 0, 'g', 12)
        .arg(mass)
        .toUtf8();
}

QByteArray lesHouches(const QByteArray& lines, const QByteArray& header = {}) {
    return "<LesHouchesEvents>\n<header>\n" + header + "</header>\n<init>\n1 2 3\n</init>\n<event>\n" +
           QByteArray::number(lines.count('\n')) + " 1 -2.5 91 0 0\n" + lines +
           "</event>\n</LesHouchesEvents>\n";
}

QByteArray hepmc3(const QByteArray& lines) {
    return "HepMC::Asciiv3-START_EVENT_LISTING\n" + lines + "HepMC::Asciiv3-END_EVENT_LISTING\n";
}

const QByteArray photon = "P 1 0 22 3 0 4 5 0 1\n";

} // namespace

class EventImportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void digitsSpellTheCharge_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<double>("charge");
        const QList<std::tuple<const char*, int, double>> rows{
            {"valley pion", 4900211, 0},
            {"valley rho", 4900213, 0},
            {"valley quark", 4900101, 0},
            {"valley partner of the electron", 4900011, -1},
            {"sbottom and anti-up", 1000522, -1},
            {"sbottom and anti-down", 1000512, 0},
            {"stop and anti-down", 1000612, 1},
            {"stop baryon", 1006223, 2},
            {"gluino ball", 1000993, 0},
            {"gluino meson", 1009323, 1},
            {"gluino baryon", 1093114, -1},
            {"chargino", 1000037, 1},
            {"right-handed stau", 2000015, -1},
            {"fifth neutralino", 1000045, 0},
            {"leptoquark", 42, -1.0 / 3},
            {"excited up quark", 4000002, 2.0 / 3},
            {"technirho", 3000213, 1},
            {"coloron", 3100021, 0},
            {"Kaluza-Klein electron", 6100011, -1},
            {"Kaluza-Klein W", 5100024, 1},
            {"black hole", 5000040, 0},
            {"diquark", 2203, 4.0 / 3},
            {"hypertriton", 1010010030, 1},
            {"Q-ball", 10001250, 12.5},
            {"fractional charge", 20002030, 2.0 / 3},
            {"dyon", 4120030, -3},
            {"tetraquark", 100420413, 1},
            {"pentaquark", 100422142, 1},
            {"pentaquark of seven digits", 9331122, -2},
            {"heavy neutrino", 9900012, 0},
            {"doubly charged Higgs boson", 9900042, 2},
            {"colour octet", 9942103, 0},
            {"diffractive proton", 9902210, 1},
            {"pomeron", 990, 0}};
        for (const auto& [name, code, charge] : rows)
            QTest::newRow(name) << code << charge;
    }
    void digitsSpellTheCharge() {
        QFETCH(const int, code);
        QFETCH(const double, charge);
        VERIFY_NEAR(chargeOfCode(code).value_or(1) / si::elementaryCharge, charge, 1e-12);
        VERIFY_NEAR(chargeOfCode(-code).value_or(1) / si::elementaryCharge, -charge, 1e-12);
    }

    void codesThatAModelChoosesSpellNothing() {
        for (const int code : {0, 57, 91, 1023, 5000521, 6000006, 5900011, 9000005, 9900001, 2147483647})
            QVERIFY2(!chargeOfCode(code), QByteArray::number(code));
        QVERIFY(!chargeOfCode(std::numeric_limits<SpeciesCode>::min()));
    }

    void anUnknownCodeIsTakenAsNeutralAndSaid() {
        const Imported event = imported("a.lhe", lesHouches(line(9000005, 3, 5, 4) + line(1000522, 3, 5, 4)));
        QCOMPARE(event.entry.particles.size(), 2);
        QCOMPARE(event.charge(0), 0);
        VERIFY_CONTAINS(event.remarks(), "PDG 9000005: taken as neutral");
        VERIFY_CONTAINS(event.remarks(), "PDG 1000522: not in the catalogue");
    }

    void anUnknownCodeWithoutAMassTakesTheBestThatThereIs() {
        const QByteArray header = "PID1,px1,py1,pz1,E1,m1,Q1\n";
        VERIFY_CLOSE(imported("a.csv", header + "77,3,0,0,5,4.001,0\n").mass(0), 4.001, 1e-12);
        VERIFY_CLOSE(imported("a.csv", header + "77,3,0,0,5,,0\n").mass(0), 4, 1e-12);
        VERIFY_CLOSE(imported("a.csv", header + "77,3,0,0,5,,2\n").charge(0), 2, 1e-12);
        VERIFY_CLOSE(imported("a.csv", header + "1000060120,3,0,0,,,6\n")[0].mass, 12 * si::atomicMass,
                     1e-12);
        VERIFY_CONTAINS(imported("a.csv", header + "77,3,0,0,,,0\n").remarks(), "PDG 77: taken as massless");
    }

    void theFilesQuantumNumbersWin_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("plain") << QByteArray(
            "<slha>\nBLOCK QNUMBERS 4000002 # x\n 1 5 # 3Q\n 2 2\n</slha>\n");
        QTest::newRow("among others") << QByteArray(
            "Block qnumbers 4000002\n#  1 9\n\n\t2 2\n 1 5.0\nDECAY 6 1.5\n 1 2 5 24\nBlock loop\n 1 91\n");
        QTest::newRow("beside tags") << QByteArray(
            "<slha><![CDATA[BLOCK QNUMBERS 4000002\n 1 5]]></slha>\n 1 0\n");
        QTest::newRow("of the antiparticle") << QByteArray("BLOCK QNUMBERS -4000002\n 1 -5\n");
    }
    void theFilesQuantumNumbersWin() {
        QFETCH(const QByteArray, header);
        const Imported event =
            imported("a.lhe", lesHouches(line(4000002, 3, 5, 4) + line(-4000002, 3, 5, 4), header));
        VERIFY_CLOSE(event.charge(0), 5.0 / 3, 1e-12);
        VERIFY_CLOSE(event.charge(1), -5.0 / 3, 1e-12);
        QVERIFY(!event.remarks().contains("PDG"));
    }

    void theFilesMassesWin() {
        const QByteArray masses = "BLOCK MASS\n 15 1.8\n 1000023 -7\n";
        const auto massOf = [&](const QByteArray& particle) {
            return imported("a.lhe", lesHouches(particle, masses)).mass(0);
        };
        VERIFY_CLOSE(massOf(line(211, 2, 2.005, 0.138)), 0.138, 1e-12);
        QCOMPARE(massOf(line(15, 2, 2, 0)), 0);
        VERIFY_CLOSE(massOf(line(-15, 200, std::hypot(200, 1.8), 0)), 1.8, 1e-12);
        VERIFY_CLOSE(massOf(line(1000023, 24, 25, 0)), 7, 1e-12);
        VERIFY_CLOSE(massOf(line(1000025, 3, 5, -4)), 4, 1e-12);
        VERIFY_CLOSE(massOf(line(25, 3, 5, 0)), 4, 1e-12);
        QCOMPARE(massOf(line(22, 200, 200, 2e-6)), 0);
        QCOMPARE(massOf(line(21, 200, 200, -2e-6)), 0);
        VERIFY_CLOSE(imported("a.hepmc", hepmc3("E 0 0 1\nU MEV MM\nP 1 0 13 0 0 0 100 100 1\n")).mass(0),
                     0.1, 1e-12);
        VERIFY_CONTAINS(imported("a.lhe", lesHouches(line(25, 3, 9, 4))).remarks(), "energy is left out");
    }

    void joinedLesHouchesFilesKeepTheirOwnHeaders() {
        const QByteArray particle = line(9000005, 3, 5, 4), plain = lesHouches(particle),
                         one = lesHouches(particle, "BLOCK QNUMBERS 9000005\n 1 3\n"),
                         two = lesHouches(particle, "<event>\nBLOCK QNUMBERS 9000005\n 1 6\n");
        for (const QByteArray& first : {one, one.trimmed(), QByteArray(one + "<event> seed\n<?xml?>\n"),
                                        QByteArray(one.left(one.indexOf("</Les")) + "<event>\n1 1")}) {
            const auto all = opened("a.lhe", first + two + plain);
            QCOMPARE(all->size(), 3);
            VERIFY_CLOSE(Imported{all->read(0)}.charge(0), 1, 1e-12);
            VERIFY_CLOSE(Imported{all->read(1)}.charge(0), 2, 1e-12);
            QCOMPARE(Imported{all->read(2)}.charge(0), 0);
            VERIFY_CONTAINS(Imported{all->read(0)}.remarks(), "joined");
        }
        VERIFY_CONTAINS(imported("a.lhe", plain + plain.mid(plain.indexOf("<event>"))).remarks(),
                        "ignored the events after");
    }

    void aLesHouchesFileThatIsCutAnywhereSaysSo() {
        const QByteArray file = lesHouches(line(13, 3, 5, 4)), head = file.left(file.indexOf("</Les"));
        const QByteArray event = head.mid(head.indexOf("<event>"));
        for (qsizetype size = 0; size < event.size() - 1; ++size) {
            const auto cut = opened("a.lhe", head + event.left(size));
            QCOMPARE(cut->size(), 1);
            VERIFY_CONTAINS(Imported{cut->read(0)}.remarks(), "cut off");
        }
        QVERIFY(!imported("a.lhe", file).remarks().contains("cut off"));
    }

    void anEventWithoutAFinalStateSaysWhy() {
        VERIFY_CONTAINS(imported("a.lhe", lesHouches(line(211, 3, 5, 4, 0) + line(23, 3, 5, 4, 2))).remarks(),
                        "have status 0, 2");
        VERIFY_CONTAINS(imported("a.hepmc", hepmc3("E 0 0 1\nP 1 0 22 3 0 4 5 0 23\n")).remarks(),
                        "have status 23");
    }

    void mothersAndVerticesMayComeInAnyOrder() {
        QByteArrayList lines{"P 1 -2 22 1 0 0 1 0 1\n",   "V -2 0 [2,5]\n",
                             "P 2 3 111 1 0 0 1 0.1 2\n", "P 3 -1 310 1 0 0 1 0.5 2\n",
                             "V -1 0 [4] @ 1 2 3 4\n",    "P 4 0 2212 0 0 9 9 1 4\n",
                             "P 5 0 2212 0 0 9 9 1 4\n",  "P 6 4 22 0 1 0 1 0 1\n"};
        std::mt19937 random(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::ranges::shuffle(lines, random);
            const Imported event =
                imported("a.hepmc", hepmc3("E 0 3 6 @ 9 9 9 0\nU GEV CM\n" + lines.join()));
            VERIFY_NEAR(distance(event[0].position, {0.01, 0.02, 0.03}), 0, 1e-15);
            VERIFY_NEAR(distance(event[1].position, {0.01, 0.02, 0.03}), 0, 1e-15);
            QVERIFY(!event.remarks().contains("cannot be traced"));
        }
    }

    void mothersInACircleOrMissingAreSaid() {
        for (const QByteArray mother : {"1", "7"}) {
            const Imported event =
                imported("a.hepmc", hepmc3("E 0 0 2 @ 5 0 0 0\nP 1 2 22 1 0 0 1 0 1\nP 2 " + mother +
                                           " 22 1 0 0 1 0 2\n"));
            VERIFY_CLOSE(event[0].position[0], 0.005, 1e-14);
            VERIFY_CONTAINS(event.remarks(), "cannot be traced");
        }
    }

    void everyFormatGivesItsWeight_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const QByteArray version2 = "HepMC::IO_GenEvent-START_EVENT_LISTING\nE 0 0 0 0 0 0 0 0 0 0 ";
        QTest::newRow("Les Houches") << "a.lhe" << lesHouches(line(22, 1, 1, 0));
        QTest::newRow("HepMC 3") << "a.hepmc" << hepmc3("E 0 0 1\nW -2.5 7 nan\n" + photon);
        QTest::newRow("HepMC 3, named")
            << "a.hepmc" << hepmc3("W MUR=2 MUF=1\\|Default\nE 0 0 1\nW 7 -2.5\n" + photon);
        QTest::newRow("HepMC 3, twice")
            << "a.hepmc" << hepmc3("W Weight\nE 0 0 1\nW -2.5\n" + photon).repeated(2);
        QTest::newRow("HepMC 2") << "a.hepmc" << version2 + "2 11 12 2 -2.5 7\n";
        QTest::newRow("HepMC 2, named") << "a.hepmc" << version2 + "0 2 7 -2.5\nN 2 \"MUR 2\" \"Weight\"\n";
        QTest::newRow("table") << "a.csv"
                               << QByteArray("W,genWeight,pt1,eta1,phi1,Q1,Event Weight\n3,4,1,0,0,1,-2.5\n");
        QTest::newRow("German table") << "a.csv" << QByteArray("pt1;eta1;phi1;Q1;MCWEIGHT\n1;0;0;1;-2,5\n");
    }
    void everyFormatGivesItsWeight() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const EventValues values = eventValuesOf(*opened(name, text));
        QCOMPARE(values.problem, "");
        QCOMPARE(values.weights.front(), -2.5);
    }

    void hepmcOffersItsOtherWeights() {
        const auto archive = opened("a.hepmc", hepmc3("W a\\|b\nE 0 0 1\nW 2 3\n" + photon));
        QCOMPARE(archive->columns(), QStringList({"Weight a", "Weight b"}));
        QCOMPARE(archive->read(0).values, std::vector<double>({2, 3}));
        VERIFY_CONTAINS(archive->read(0).remarks.join(' '), "of its 2 weights, number 1");
        QCOMPARE(imported("a.hepmc", hepmc3("E 0 0 1\n" + photon)).entry.weight, 1);
    }

    void weightsStayWithTheirEventsThroughCuts() {
        const auto archive = opened(
            "a.csv", "pt1,eta1,phi1,Q1,weight\n1,0,0,1,5\noops,0,0,1,6\n2,0,0,-1,7\n3,0,0,1,\n4,0,0,1,-8\n");
        const EventValues values = eventValuesOf(*archive);
        const auto column = [&](const char* name) {
            return static_cast<std::size_t>(eventValueNames(*archive).indexOf(name));
        };
        const WeightedValues passed = passing(values, column("pt1"), {{column("Q1"), 0, 2}}, values.weights);
        QCOMPARE(passed.values, std::vector<double>({1, 4}));
        QCOMPARE(passed.weights, std::vector<double>({5, -8}));
        QCOMPARE(passed.withoutWeight, 1);
    }

    void tablesWithoutCodesShowTheirLeptons_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("code");
        const auto row = [](const char* tag, const char* name, const QByteArray& text, int code) {
            QTest::newRow(tag) << name << text << code;
        };
        const QByteArray fourMomentum = "Run,Event,E1,px1 ,py1,pz1,Q1,M\n1,2,";
        row("Zee", "a.csv", "pt1,eta1,phi1,Q1,sigmaEtaEta1,HoverE1\n40,0,0,-1,0.01,0\n", pdg::electron);
        row("Wenu", "a.csv", "Run,Event,pt,eta,phi,Q,type,MET\n1,2,40,0,0,-1,EE,30\n", pdg::electron);
        row("Wmunu", "a.csv", "Run,Event,pt,eta,phi,Q,chiSq,dxy,iso\n1,2,40,0,0,-1,1,0,0\n", pdg::muon);
        row("Jpsimumu", "electron.csv", "Type1,pt1,eta1,phi1,Q1\nG,4,0,0,-1\n", pdg::muon);
        row("dielectron", "a.csv", fourMomentum + "5.00000,3,0,4,-1,9\n", pdg::electron);
        row("dimuon", "electron.csv", fourMomentum + "5.00112,3,0,4,-1,9\n", pdg::muon);
        row("like its partner", "a.csv",
            "E1,px1,py1,pz1,Q1,E2,px2,py2,pz2,Q2\n500.000,300,0,400,-1,5.00000,3,0,4,1\n", pdg::electron);
        row("too few digits", "a.csv", fourMomentum + "5.00,3,0,4,-1,9\n", pdg::muon);
        row("only a name", "dielectron.csv", fourMomentum + "500.000,300,0,400,-1,9\n", pdg::electron);
    }
    void tablesWithoutCodesShowTheirLeptons() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        QFETCH(const int, code);
        const Imported event = imported(name, text);
        QCOMPARE(event[0].species, code);
        VERIFY_CONTAINS(event.remarks(),
                        code == pdg::muon ? "PID column as muons" : "PID column as electrons");
    }

    void eachParticleOfARowHasItsOwnSpecies() {
        const Imported event =
            imported("a.csv", "pt1,eta1,phi1,Q1,type1,pt2,eta2,phi2,Q2,type2\n9,0,0,1,EB,9,0,3,1,G\n");
        QCOMPARE(event[0].species, -pdg::electron);
        QCOMPARE(event[1].species, -pdg::muon);
    }

    void assumedUnitsAreSaidAndCanBeChanged() {
        const QByteArray table = "px1,py1,pz1,Q1\n3,0,4,1\n",
                         unitless = hepmc3("E 0 0 1 @ 2 0 0 0\n" + photon);
        for (const auto& [name, text] : {std::pair("a.csv", table), std::pair("a.hepmc", unitless)}) {
            VERIFY_CONTAINS(imported(name, text).remarks(), "GeV/c for momenta");
            const Imported chosen = imported(name, text, "energy=MeV,length=cm");
            VERIFY_CLOSE(chosen[0].momentum[0], 3 * mevOverC, 1e-14);
            QVERIFY(!chosen.remarks().contains("--units"));
        }
        VERIFY_CLOSE(imported("a.hepmc", unitless, "length=cm")[0].position[0], 0.02, 1e-14);
        VERIFY_CLOSE(imported("a.lhe", lesHouches(line(25, 3, 5, 4)), "energy=TeV").mass(0), 4000, 1e-14);
        VERIFY_REFUSED(imported("a.csv", "px1,py1,pz1,Q1\n2e-17,0,0,1\n"), "--units");
    }

    void unitsThatAFileNamesWin() {
        const Imported event = imported("a.hepmc", hepmc3("E 0 0 1\nU GEV MM\n" + photon), "energy=MeV");
        VERIFY_CLOSE(event[0].momentum[0], 3 * gevOverC, 1e-14);
        const Imported row =
            imported("a.csv", "px1 [MeV],py1 [GeV/c],pz1,m1,Q1\n3,4,5,100,1\n", "energy=TeV");
        VERIFY_CLOSE(row[0].momentum[1], 4 * gevOverC, 1e-14);
        VERIFY_CLOSE(row[0].momentum[2], 5 * mevOverC, 1e-14);
        VERIFY_CLOSE(row.mass(0), 0.1, 1e-14);
        VERIFY_CLOSE(imported("a.csv", "pt1,eta1,phi1 (deg),Q1\n2,0,30,1\n")[0].momentum[1], gevOverC, 1e-14);
    }
};

QTEST_GUILESS_MAIN(EventImportsTest)
#include "event_imports_test.moc"

#include "core/io/scene/scene_files.h"
#include "core/run/run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double u = si::atomicMass, bohr = 5.29177210544e-11;

/// A frame whose rows are parted by semicolons.
QByteArray frame(const QByteArray& comment, const QByteArray& rows) {
    const QByteArrayList lines = rows.split(';');
    return QByteArray::number(lines.size()) + '\n' + comment + '\n' + lines.join('\n') + '\n';
}

/// ASE keeps the second line, and writes the real numbers of the rows with eight decimals.
QByteArray roundedAsByAse(const QByteArray& text) {
    QByteArrayList lines = text.trimmed().split('\n');
    const QByteArrayList properties = lines[1].split(' ')[0].split('=')[1].split(':');
    for (qsizetype row = 2; row < lines.size(); ++row) {
        QByteArrayList words = lines[row].split(' ');
        for (qsizetype at = 0, word = 0; at < properties.size(); at += 3)
            for (int count = properties[at + 2].toInt(); count > 0; --count, ++word)
                if (properties[at + 1] == "R")
                    words[word] = QByteArray::number(words[word].toDouble(), 'f', 8);
        lines[row] = words.join(' ');
    }
    return lines.join('\n');
}

bool takeStep(const Scene& scene) {
    return Run(scene, registry()).advance({.steps = 1});
}

} // namespace

class XyzTest : public QObject {
    Q_OBJECT

    Scene open(const QByteArray& text, const QString& units = {}, const QStringList& overrides = {},
               std::int64_t index = 0) {
        writeFile(folder_.filePath("a.xyz"), text);
        Reading reading{.registry = registry(), .index = index, .options = {UnitSet(units)}};
        for (const QString& change : overrides)
            reading.overrides << Override::parse(change);
        Scene scene = loadScene(folder_.filePath("a.xyz"), reading);
        remarks_ = reading.remarks.join("; ");
        return scene;
    }
    Particle first(const QByteArray& text, const QString& units = {}) {
        return open(text, units).present.particles[0];
    }
    QByteArray written(const Scene& scene) {
        exportScene(folder_.filePath("b.xyz"), scene, registry());
        return readFile(folder_.filePath("b.xyz"));
    }

    QTemporaryDir folder_;
    QString remarks_;

private Q_SLOTS:
    void anOrthogonalCellHasMadelungsEnergy_data() {
        QTest::addColumn<Vec3>("a");
        QTest::addColumn<Vec3>("b");
        QTest::addColumn<QByteArray>("more");
        QTest::newRow("plain") << unitVector(0) << unitVector(1) << QByteArray();
        QTest::newRow("far origin") << unitVector(0) << unitVector(1)
                                    << QByteArray(R"(Origin="40 -7 1" pbc=[T,T,T])");
        QTest::newRow("other order") << -unitVector(2) << unitVector(0) << QByteArray(R"(pbc="1 1 1")");
        QTest::newRow("turned") << Vec3{0.6, 0.8, 0} << Vec3{-0.48, 0.36, 0.8} << QByteArray("pbc=True");
    }
    void anOrthogonalCellHasMadelungsEnergy() {
        QFETCH(const Vec3, a);
        QFETCH(const Vec3, b);
        QFETCH(const QByteArray, more);
        const auto words = [](const Vec3& v) {
            return QString::asprintf(" %.12f %.12f %.12f ", v[0], v[1], v[2]).toUtf8();
        };
        const Vec3 c = cross(a, b);
        QByteArrayList ions;
        // The cell is twice as long along c, and one ion lies outside it.
        for (int i = 0; i < 16; ++i) {
            const int x = i % 2 + (i == 3 ? 4 : 0), y = i / 2 % 2, z = i / 4;
            ions << "X" + words((a * x + b * y + c * z) * 2.82) + ((x + y + z) % 2 == 0 ? "1" : "-1");
        }
        const QByteArray comment = "Lattice=\"" + words(a * 5.64) + words(b * 5.64) + words(c * 11.28) +
                                   "\" Properties=species:S:1:pos:R:3:charge:R:1 " + more;
        const Scene salt = open(frame(comment, ions.join(';')), {}, {R"(forces.0={"type":"coulomb"})"});
        VERIFY_CLOSE(run(salt, 0).totals.potential / 8,
                     -1.747565 * si::coulombConstant * std::pow(si::elementaryCharge, 2) / 2.82e-10, 3e-4);
    }

    void theFilesBoxBecomesOurs() {
        const QByteArray cube = R"(Lattice="10 0 0 0 10 0 0 0 10")", middle = frame(cube, "H 4 5 5;H 6 5 5");
        VERIFY_NEAR(distance(first(middle).position, {-1e-10, 0, 0}), 0, 1e-24);
        VERIFY_CONTAINS(remarks_, "moved the atoms");
        VERIFY_CONTAINS(remarks_, "took the cell to be periodic");
        VERIFY_CLOSE(open(middle, {}, {"world.boundary=open"}).present.particles[1].position[0], 6e-10,
                     1e-15);
        VERIFY_CLOSE(first(frame(cube + R"( Origin="20 0 0")", "H 22 5 5")).position[0], -3e-10, 1e-14);
        const QByteArray centred = frame(cube, "H -4 1 1;H 2 1 1");
        VERIFY_CLOSE(first(centred).position[0], -4e-10, 1e-15);
        VERIFY_CLOSE(open(centred + middle, {}, {}, 1).present.particles[0].position[0], 4e-10, 1e-15);
    }

    void otherWaysToWriteACell() {
        const Vec3 size{2e-10, 3e-10, 4e-10};
        for (const QByteArray& text :
             {frame("lattice=[[2, 0, 0], [0, 3, 0], [0, 0, 4]]", "H 0 0 0"),
              frame("Lattice={2 3 4}", "H 0 0 0"),
              frame("# CELL(abcABC): 0.2 0.3 0.4 90.0 90.0 90.0 Step: 7 positions{angstrom} cell{nanometer}",
                    "H 0 0 0"),
              frame("", "H 0 0 0") + "VEC1 2 0 0\nVEC2 0 3 0\nVEC3 0 0 4\n" + frame("", "H 0 0 0")})
            VERIFY_NEAR(distance(worldOf(open(text).settings).period(), size), 0, 1e-24);
        QCOMPARE(open(frame(R"(Lattice="2 0 0 1 3 0 0 0 4" pbc="F F F")", "H 0 0 0"))
                     .settings.world.text("boundary"),
                 "open");
        VERIFY_CONTAINS(remarks_, "not periodic");
        QCOMPARE(
            worldOf(open(frame(R"(Lattice="2 0 0 0 3 0 0 0 0" pbc="T T F")", "H 1 1 0")).settings).dimensions,
            2);
    }

    void anyOtherCellOpensButDoesNotRun_data() {
        QTest::addColumn<QByteArray>("comment");
        QTest::addColumn<QString>("cause");
        QTest::newRow("oblique") << QByteArray(R"(Lattice="4 0 0 0.01 4 0 0 0 4")")
                                 << "not an orthogonal box";
        QTest::newRow("slab") << QByteArray(R"(Lattice="4 0 0 0 4 0 0 0 40" pbc="T T F")")
                              << "only some axes";
        QTest::newRow("i-PI") << QByteArray("CELL(abcABC): 4 4 4 90 90 120 positions{angstrom}")
                              << "not an orthogonal box";
        QTest::newRow("no size") << QByteArray("pbc=T") << "size of the periodic cell";
        QTest::newRow("unreadable") << QByteArray(R"(Lattice="4 0 0 0 4")") << "Lattice: expected 9 numbers";
    }
    void anyOtherCellOpensButDoesNotRun() {
        QFETCH(const QByteArray, comment);
        QFETCH(const QString, cause);
        const QByteArray text = frame(comment, "H 9 1 1");
        Scene scene = open(text);
        VERIFY_CONTAINS(remarks_, cause);
        VERIFY_CLOSE(scene.present.particles[0].position[0], 9e-10, 1e-15);
        QCOMPARE(errorOf([&] { checkCanRun(scene, {.steps = 0}, registry()); }), "no error");
        VERIFY_REFUSED(checkCanRun(scene, {.steps = 1}, registry()), "world.boundary=open");
        VERIFY_REFUSED(
            checkCanRun(open(text, {}, {R"(forces.0={"type":"coulomb"})"}), {.steps = 0}, registry()),
            "orthogonal");
        for (const char* name : {"c.h5", "c.json", "c.xyz"}) {
            exportScene(folder_.filePath(name), scene, registry());
            scene = load(folder_.filePath(name));
            VERIFY_REFUSED(takeStep(scene), "orthogonal");
        }
        QVERIFY(takeStep(open(text, {}, {"world.boundary=open"})));
    }

    void theSecondLineMayNameTheUnitOfLength_data() {
        QTest::addColumn<double>("metres");
        for (const char* comment :
             {"hydrogen, units=au", "units=a.u.", "length_unit=Bohr", "Units: bohr", "geometry in bohr",
              "x_centroid{atomic_unit}", "CELL(abcABC): 9 9 9 90 90 90"})
            QTest::newRow(comment) << bohr;
        // NOLINTBEGIN(modernize-raw-string-literal): moc cannot read these as raw strings.
        for (const char* comment :
             {"energy=-1.17 unit=Hartree", "unit=kcal/mol", "units=metal", "Au cluster",
              "units=\"_JSON {\\\"energy\\\": \\\"eV\\\"}\"", "positions{ase}", "unit: cell"})
            QTest::newRow(comment) << 1e-10;
        for (const char* comment :
             {"units=nano", "positions{nanometer}", "units=\"_JSON {\\\"length\\\": \\\"nm\\\"}\""})
            QTest::newRow(comment) << 1e-9;
        // NOLINTEND(modernize-raw-string-literal)
    }
    void theSecondLineMayNameTheUnitOfLength() {
        QFETCH(const double, metres);
        VERIFY_CLOSE(first(frame(QTest::currentDataTag(), "H 1 0 0")).position[0], metres, 1e-14);
    }

    void theUserNamesTheUnitsThatTheFileDoesNot() {
        const QByteArray columns = "Time=2 Properties=species:S:1:pos:R:3:vel:R:3:mass:R:1",
                         atom = "H 1 0 0 0.5 0 0 2";
        VERIFY_CLOSE(first(frame(columns, atom)).momentum[0], 1e5 * u, 1e-7);
        VERIFY_CONTAINS(remarks_, "Å/fs for velocities");
        VERIFY_CONTAINS(remarks_, "--units");
        VERIFY_CLOSE(first(frame(columns, atom), "metal").momentum[0], 100 * u, 1e-12);
        VERIFY_CLOSE(open(frame(columns + " units=metal", atom), "real").present.clock.time, 2e-12, 1e-15);
        QCOMPARE(remarks_, "");
        VERIFY_CLOSE(open(frame("i = 2, time = 5.000, E = -0.1", "H 0 0 0")).present.clock.time, 5e-15,
                     1e-15);
        VERIFY_CLOSE(open(frame("Time: 3 ps", "H 0 0 0")).present.clock.time, 3e-12, 1e-15);
        QCOMPARE(open(frame("Time: 12:30", "H 0 0 0")).present.clock.time, 0);
        VERIFY_CLOSE(first(frame("units=AU", "X 1 0 0"), "length=au").position[0], si::astronomicalUnit,
                     1e-15);
        VERIFY_REFUSED(open(frame("units=lj", "X 1 0 0")), "--units");
        VERIFY_CLOSE(first(frame("units=lj", "X 1 0 0"), "length=3 Å,mass=40 u").mass, 40 * u, 1e-15);
    }

    void anAbsurdGuessIsRefused() {
        const QByteArray columns = "Properties=species:S:1:pos:R:3:";
        const QByteArray hot =
            frame(columns + "velo:R:3", QByteArray("Cu 0 0 0 3 1 0;").repeated(8).chopped(1));
        VERIFY_REFUSED(open(hot), "no unit for velocities");
        VERIFY_CLOSE(first(hot, "metal").momentum[0], 63.546 * u * 300, 1e-10);
        VERIFY_REFUSED(open(frame(columns + "mass:R:1", "H 0 0 0 1.67e-27")), "no unit for masses");
        VERIFY_REFUSED(open(frame(columns + "charge:R:1", "H 0 0 0 1.6e-19")), "no unit for charges");
        VERIFY_REFUSED(open(frame(columns + "momenta:R:3", "H 0 0 0 1e-23 0 0")), "no unit for momenta");
        VERIFY_REFUSED(open(frame("", "H 0 0 0;H 7.4e-11 0 0")), "no unit for positions");
    }

    void velocitiesAreNotTakenForPositions() {
        VERIFY_REFUSED(open(frame("Step: 7 velocities{atomic_unit} cell{atomic_unit}", "H 0 0 0")),
                       "“velocities”");
        writeFile(folder_.filePath("water-vel-1.xyz"), frame("i = 2, time = 5.0", "H 0 0 0"));
        VERIFY_REFUSED(load(folder_.filePath("water-vel-1.xyz")), "CP2K");
    }

    void labelsAreJudgedTogether_data() {
        QTest::addColumn<QString>("masses");
        for (const auto& [labels, masses] : {std::pair("N CA OG NH1", "14 12 16 14"),
                                             {"CA O", "40 16"},
                                             {"CA C O O O", "40 12 16 16 16"},
                                             {"N CA C O", "14 12 12 16"},
                                             {"OW HW1 MW NA CL ZN Ca", "16 1 1 23 35 65 40"},
                                             {"CD HG 1HB SG SOD", "12 1 1 32 23"},
                                             {"CD HG", "112 201"},
                                             {"c3 oh ho", "12 16 1"},
                                             {"Og Fe2+ cl2", "294 56 35"},
                                             {"Sun O", "1 16"},
                                             {"A B", "1 1"},
                                             {"1 2 3", "1 1 1"},
                                             {"0 7", "1 1"},
                                             {"8 1 1", "16 1 1"}})
            QTest::newRow(labels) << masses;
    }
    void labelsAreJudgedTogether() {
        QFETCH(const QString, masses);
        const Scene scene =
            open(frame("", QByteArray(QTest::currentDataTag()).replace(' ', " 0 0 0;") + " 0 0 0"));
        QStringList found;
        for (const double mass : scene.present.particles.mass.read())
            found << QString::number(std::lround(mass / u));
        QCOMPARE(found.join(' '), masses);
    }

    void aBondToHydrogenShowsThatLabelsAreNames() {
        VERIFY_CLOSE(first(frame("", "HO 0.96 0 0;O 0 0 0;C -1 1 0")).mass, 1.008 * u, 1e-15);
        VERIFY_CLOSE(first(frame("", "CA 0 0 0;H 1.09 0 0")).mass, 12.011 * u, 1e-15);
        VERIFY_CLOSE(first(frame("", "HO 2.35 0 0;O 0 0 0;H -0.96 0 0")).mass, 164.9303 * u, 1e-15);
        VERIFY_CLOSE(first(frame("", "CO 0 0 0;H 1.45 0 0")).mass, 58.93319 * u, 1e-15);
        VERIFY_CLOSE(first(frame("", "Ho 1 0 0;O 0 0 0")).mass, 164.9303 * u, 1e-15);
    }

    void aFrameThatIsCutAnywhereIsDropped() {
        for (const QByteArray& whole :
             {frame("", "H 0.000 0.000 0.000;H 1.250 0.000 -0.755"), frame("", "H 1.0e+00 0.0e+00 -7.5e-01"),
              QByteArray(frame("", "H 0.000 0.000 0.000") + "VEC1 2.000 0.000 0.000\n")}) {
            // A frame that stops just before its cell is a whole one.
            const qsizetype shortest = std::max<qsizetype>(whole.indexOf("VEC") + 1, 1);
            for (qsizetype size = shortest; size < whole.size() - 1; ++size) {
                open(whole + whole.left(size), {}, {}, -1);
                VERIFY_CONTAINS(remarks_, "last frame is cut off");
            }
            open(whole + whole.chopped(1), {}, {}, 1);
            QVERIFY(!remarks_.contains("cut off"));
        }
    }

    void aLastValueThatMayBeCutIsSaid() {
        const QByteArray typed = frame("", "H 0 0 0;H 1.25 0 0.75");
        VERIFY_CLOSE(open(typed + typed.chopped(2), {}, {}, 1).present.particles[1].position[2], 7e-11,
                     1e-15);
        VERIFY_CONTAINS(remarks_, "may be cut off");
        QCOMPARE(open("2\n\nH 0 0 0.370\nH 0 0 0").present.particles.size(), 2);
        VERIFY_CONTAINS(remarks_, "may be cut off");
        VERIFY_REFUSED(open("2\n\nH 0 0 0\nH 1"), "cut off");
    }

    void repeatedIdsAreNumberedAnew() {
        const QByteArray columns = "Properties=species:S:1:pos:R:3:id:I:1";
        const Particles all = open(frame(columns, "O 0 0 0 7;H 1 0 0 2;O 5 0 0 7")).present.particles;
        QCOMPARE(all[1].name, "H");
        QCOMPARE(all[2].id, 3);
        VERIFY_CONTAINS(remarks_, "numbered anew");
        QCOMPARE(first(frame(columns, "O 0 0 0 7;H 1 0 0 2")).id, 2);
    }

    void tinkersFramesHaveNoComment() {
        const QByteArray atoms = "1 O 0 0 0 36 2\n2 H 1 0 0 37 1\n", plain = "2 water\n" + atoms;
        const Particle hydrogen = open(plain + plain, {}, {}, 1).present.particles[1];
        VERIFY_CLOSE(hydrogen.position[0], 1e-10, 1e-15);
        VERIFY_CLOSE(hydrogen.mass, 1.008 * u, 1e-15);
        QCOMPARE(hydrogen.group, "37");
        VERIFY_CONTAINS(remarks_, "Tinker");
        const QByteArray boxed = "2 water\n 20.0 30.0 40.0 90.0 90.0 90.0\n" + atoms;
        VERIFY_NEAR(distance(worldOf(open(boxed + boxed, {}, {}, 1).settings).period(), {2e-9, 3e-9, 4e-9}),
                    0, 1e-23);
        QCOMPARE(open(frame("20 30 40 90 90 90", "H 0 0 0")).settings.world.text("boundary"), "open");
    }

    void qm9sTrailerIsNoFrame() {
        const QByteArray molecule =
            frame("gdb 1\t157.7", "C\t0\t0\t2.5*^-6\t-0.5") + "1341.3\t1341.3\nC\tC\nInChI=1S/C\n";
        VERIFY_CLOSE(open(molecule + molecule, {}, {}, 1).present.particles[0].position[2], 2.5e-16, 1e-15);
        VERIFY_CONTAINS(remarks_, "QM9");
    }

    void typesAreGroups() {
        const Particle typed = first(frame("Atoms. Timestep: 0", "8 0 0 0"));
        QCOMPARE(typed.group, "8");
        VERIFY_CLOSE(typed.mass, u, 1e-15);
        VERIFY_CONTAINS(remarks_, "no element (8)");
        VERIFY_CLOSE(first(frame("Properties=species:S:1:pos:R:3", "8 0 0 0")).mass, u, 1e-15);
        const Particle copper = first(frame("Properties=type:I:1:species:S:1:pos:R:3", "1 Cu 0 0 0"));
        QCOMPARE(copper.group, "1");
        VERIFY_CLOSE(copper.mass, 63.546 * u, 1e-15);
        VERIFY_CLOSE(first(frame("Properties=species:S:1:Z:I:1:pos:R:3", "CA 6 0 0 0")).mass, 12.011 * u,
                     1e-15);
        VERIFY_CONTAINS(written(open(frame("", "CA 0 0 0;CB 0 0 0"))), "\nC 0 0 0");
    }

    void aTripThroughAseKeepsScenesOfAnyScale_data() {
        QTest::addColumn<QString>("particle");
        QTest::addColumn<double>("share");
        QTest::newRow("ion") << "'mass': '23 u', 'charge': '1 e', 'velocity': [500, 0]" << 1e-8;
        QTest::newRow("slow electron") << "'species': 'e-', 'velocity': [123.4567, 0]" << 1e-5;
        QTest::newRow("muon") << "'species': 'mu-', 'momentum': ['45 GeV/c', 0]" << 1e-12;
        QTest::newRow("photon") << "'species': 'gamma', 'momentum': ['1 MeV/c', 0]" << 1e-9;
        QTest::newRow("ball") << "'mass': 0.02, 'charge': 5e-6, 'velocity': [1e-7, 0]" << 1e-15;
        QTest::newRow("planet") << "'mass': 6e24, 'velocity': [29784.7, 0]" << 1e-15;
        QTest::newRow("test body") << "'mass': 0, 'tracer': true, 'velocity': [29784.7, 0]" << 1e-7;
    }
    void aTripThroughAseKeepsScenesOfAnyScale() {
        QFETCH(const QString, particle);
        QFETCH(const double, share);
        const Scene scene = sceneFrom("{'time': 2.5e-13, 'particles': [{" + particle + "}]}");
        const Scene back = open(roundedAsByAse(written(scene)));
        const Particle was = scene.present.particles[0], is = back.present.particles[0];
        VERIFY_CLOSE(is.momentum[0], was.momentum[0], share);
        VERIFY_CLOSE(is.mass, was.mass, 1e-15);
        VERIFY_CLOSE(is.charge, was.charge, 1e-15);
        QVERIFY(back.present.clock.time == 2.5e-13);
        QCOMPARE(remarks_, "");
    }

    void whatAseChangesCounts() {
        QByteArray text = roundedAsByAse(
            written(sceneFrom("{'particles': [{'mass': '4 u', 'charge': '1 e', 'velocity': [500, 0]}]}")));
        text = text.left(text.lastIndexOf(" - - ")) + " - - 2.00000000 0.00000000 0.00000000 -3.00000000";
        VERIFY_CLOSE(first(text).momentum[0], 2 * std::sqrt(u * si::elementaryCharge), 1e-15);
        VERIFY_CLOSE(first(text).charge, -3 * si::elementaryCharge, 1e-15);
        QVERIFY(first(frame("Properties=species:S:1:pos:R:3:move_mask:L:1", "H 0 0 0 F")).fixed);
    }

    void ourBoxReadsBack() {
        for (const char* world : {"'boundary': 'periodic'", "'boundary': 'periodic', 'dimensions': 2",
                                  "'boundary': 'reflect'", "'boundary': 'absorb'"}) {
            const Scene scene =
                sceneFrom(QString("{'world': {%1, 'size': [3, 4, 5]}, 'particles': [{'position': [1, -1]}]}")
                              .arg(world));
            const Scene back = open(roundedAsByAse(written(scene)));
            QVERIFY(back.settings.world == scene.settings.world);
            QVERIFY(back.present.particles[0].position == (Vec3{1, -1, 0}));
        }
    }

    void aFileOfTheFirstReleaseReadsTheSame() {
        const QByteArray text =
            frame("Properties=species:S:1:pos:R:3:velo:R:3:momentum:R:3:masses:R:1:charge:R:1:radius:R:1:id:"
                  "I:1:pdg:I:1:"
                  "fixed:L:1:tracer:L:1:name:S:1:group:S:1 Time=2.5 Step=3 time_unit=s length_unit=angstrom "
                  "velocity_unit=angstrom/fs momentum_unit=kg*m/s mass_unit=u charge_unit=e",
                  "Na 1 2 3 0.005 0 0 1.9096199292606559e-23 0 0 23 1 0 7 0 F F Na ions");
        const Particle ion = first(text, "metal");
        QVERIFY(ion.momentum == (Vec3{1.9096199292606559e-23, 0, 0}));
        QVERIFY(ion.position == (Vec3{1e-10, 2e-10, 3e-10}));
        QVERIFY(ion.charge == si::elementaryCharge);
        QCOMPARE(ion.group, "ions");
        QCOMPARE(remarks_, "");
        VERIFY_CLOSE(first(roundedAsByAse(text)).momentum[0], ion.momentum[0], 1e-9);
    }
};

QTEST_GUILESS_MAIN(XyzTest)
#include "xyz_test.moc"

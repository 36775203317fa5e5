#include "core/io/scene/scene_files.h"
#include "core/run/run.h"
#include "tests/support/foreign_file.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <sys/file.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double u = si::atomicMass;

/// A file with the group /particles/a, whose two particles are at x = 1 and 2.
class Pair : public ForeignFile {
public:
    explicit Pair(const QString& path, const QByteArray& unit = "nm") : ForeignFile(path) {
        addGroup("h5md").add("particles/a/position/value", {1, 2, 3}, {1, 0, 0, 2, 0, 0}, unit);
    }

    Pair& inBox(const std::vector<hsize_t>& extent, const std::vector<double>& edges,
                const QByteArrayList& boundary = {"periodic", "periodic", "periodic"}) {
        add("particles/a/box/edges", extent, edges).describe("particles/a/box", "boundary", boundary);
        return *this;
    }
};

bool takeStep(const Scene& scene) {
    return Run(scene, registry()).advance({.steps = 1});
}

} // namespace

class H5mdTest : public QObject {
    Q_OBJECT

    Scene open(const QString& units = {}, const QStringList& overrides = {}, std::int64_t index = 0) {
        Reading reading{.registry = registry(), .index = index, .options = {UnitSet(units)}};
        for (const QString& change : overrides)
            reading.overrides << Override::parse(change);
        Scene scene = loadScene(path_, reading);
        remarks_ = reading.remarks.join("; ");
        return scene;
    }
    Particles particles(const QString& units = {}) { return open(units).present.particles; }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("a.h5md"), remarks_;

private Q_SLOTS:
    void elementsHaveTheirOwnIntervals() {
        ForeignFile(path_)
            .addGroup("h5md")
            .add("particles/atoms/position/value", {3, 2, 2}, {0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7},
                 "Angstrom")
            .add("particles/atoms/position/step", {}, {10})
            .add("particles/atoms/position/time", {}, {0.5}, "ps")
            .add("particles/atoms/velocity/value", {2, 2, 2}, {0, 0, 0, 0, 2, 0, 0, 0}, "nm ps-1")
            .add("particles/atoms/velocity/step", {2}, {0, 20})
            .add("particles/atoms/force", {2, 2}, {0, 0, 0, 0})
            .add("particles/atoms/id", {2}, {8, 3})
            .add("particles/atoms/species", {2}, {11, 2})
            .add("particles/atoms/mass", {2}, {12, 1}, "g mol-1");
        const Scene scene = open({}, {}, -1);
        const Particle carbon = scene.present.particles[1];
        QCOMPARE(carbon.id, 8);
        QCOMPARE(carbon.species, 0);
        QCOMPARE(carbon.group, "11");
        QVERIFY(carbon.position == (Vec3{4e-10, 5e-10, 0}));
        VERIFY_CLOSE(carbon.momentum[0], 12 * u * 2000, 1e-10);
        QCOMPARE(scene.present.clock.step, 20);
        QVERIFY(scene.present.clock.time == 1e-12);
        VERIFY_CONTAINS(remarks_, "force");
        QCOMPARE(open({}, {}, 1).present.particles[1].momentum[0], 0);
        VERIFY_CONTAINS(remarks_, "no velocities");
    }

    void unitsAreSpeltAsTheSpecificationHasIt_data() {
        QTest::addColumn<QByteArray>("unit");
        QTest::addColumn<double>("metres");
        for (const auto& [unit, metres] : {std::pair("nm+1", 1e-9),
                                           {"10+3 m", 1e3},
                                           {"10-10 m", 1e-10},
                                           {"0.5 nm", 5e-10},
                                           {"1e-9 m", 1e-9},
                                           {"A", 1e-10},
                                           {"Bohr", 5.29177210544e-11},
                                           {"nanometers", 1e-9}})
            QTest::newRow(unit) << QByteArray(unit) << metres;
    }
    void unitsAreSpeltAsTheSpecificationHasIt() {
        QFETCH(const QByteArray, unit);
        QFETCH(const double, metres);
        Pair(path_, unit).add("particles/a/charge", {2}, {3, 0}, "A s");
        VERIFY_CLOSE(particles()[0].position[0], metres, 1e-14);
        QCOMPARE(particles()[0].charge, 3);
    }

    void charmmsUnitOfTime() {
        Pair(path_)
            .add("particles/a/position/time", {1}, {2}, "AKMA")
            .add("particles/a/velocity", {2, 3}, {1, 0, 0, 0, 0, 0}, "Angstrom AKMA-1");
        VERIFY_CLOSE(open().present.clock.time, 2 * 48.88821e-15, 1e-6);
        VERIFY_CLOSE(particles()[0].momentum[0] / u, 1e-10 / 48.88821e-15, 1e-6);
    }

    void theUserNamesTheUnitsThatTheFileDoesNot() {
        Pair(path_, {})
            .add("particles/a/position/time", {1}, {2})
            .add("particles/a/velocity", {2, 3}, {3, 0, 0, 0, 0, 0})
            .add("particles/a/charge", {2}, {1, -1});
        QCOMPARE(particles()[1].position[0], 2);
        VERIFY_CONTAINS(remarks_, "m for positions");
        VERIFY_CONTAINS(remarks_, "--units");
        const Scene scene = open("metal");
        const Particle first = scene.present.particles[0];
        VERIFY_CLOSE(first.position[0], 1e-10, 1e-15);
        VERIFY_CLOSE(first.momentum[0], 300 * u, 1e-10);
        VERIFY_CLOSE(first.charge, si::elementaryCharge, 1e-15);
        VERIFY_CLOSE(scene.present.clock.time, 2e-12, 1e-15);
        QVERIFY(!remarks_.contains("assumed"));
        static_cast<void>(Pair{path_, "sigma"});
        VERIFY_REFUSED(open(), "--units");
        VERIFY_CLOSE(particles("length=3 Å")[1].position[0], 6e-10, 1e-15);
        static_cast<void>(Pair{path_, "nm"});
        VERIFY_CLOSE(particles("metal")[0].position[0], 1e-9, 1e-15);
    }

    void anAbsurdGuessIsRefused() {
        Pair(path_).add("particles/a/mass", {2}, {2e-26, 2e-26});
        VERIFY_REFUSED(open(), "absurd");
        VERIFY_CLOSE(particles("mass=kg")[0].mass, 2e-26, 1e-7);
        Pair(path_).add("particles/a/velocity", {2, 3}, {1e6, 0, 0, 0, 0, 0});
        VERIFY_REFUSED(open(), "absurd");
    }

    void aFillValueEmptiesASlot() {
        for (const std::uint32_t fill : {0U, 4'294'967'295U}) {
            {
                Pair file(path_);
                const hdf5::Handle creation(H5Pcreate(H5P_DATASET_CREATE));
                H5Pset_fill_value(*creation, H5T_NATIVE_UINT32, &fill);
                H5Dwrite(*file.create("particles/a/id/value", {1, 2}, H5T_STD_U32LE, *creation),
                         H5T_NATIVE_UINT32, H5S_ALL, H5S_ALL, H5P_DEFAULT, std::array{fill, 7U}.data());
            }
            QCOMPARE(particles().size(), 1);
            QCOMPARE(particles()[0].id, 7);
        }
        Pair(path_).add("particles/a/id", {2}, {0, 1});
        QCOMPARE(particles().size(), 2);
    }

    void anEnumerationNamesElements() {
        for (const QByteArray unit : {"nm", ""}) {
            {
                Pair file(path_, unit);
                const hdf5::Handle type(H5Tenum_create(H5T_NATIVE_INT8));
                const std::array<std::int8_t, 2> codes{-3, 1};
                H5Tenum_insert(*type, "OW", codes.data());
                H5Tenum_insert(*type, "Na", &codes[1]);
                H5Dwrite(*file.create("particles/a/species", {2}, *type), *type, H5S_ALL, H5S_ALL,
                         H5P_DEFAULT, codes.data());
            }
            QCOMPARE(particles("metal")[0].name, "OW");
            VERIFY_CLOSE(particles("metal")[0].mass, 15.999 * u, 1e-14);
            VERIFY_CLOSE(particles("metal")[1].mass, 22.98977 * u, 1e-14);
        }
        VERIFY_REFUSED(open(), "absurd");
    }

    void anOrthogonalBoxIsPeriodic() {
        Pair(path_).inBox({3}, {3, 4, 5}).add("particles/a/image", {2, 3}, {0, 0, 0, -2, 1, 0});
        const Scene scene = open();
        QVERIFY(worldOf(scene.settings).period() == (Vec3{3e-9, 4e-9, 5e-9}));
        VERIFY_CLOSE(scene.present.particles[1].position[0] - scene.present.particles[0].position[0], 1e-9,
                     1e-14);
        const Particle unwrapped = open({}, {"world.boundary=open"}).present.particles[1];
        VERIFY_NEAR(distance(unwrapped.position, {-4e-9, 4e-9, 0}), 0, 1e-23);
        Pair(path_).inBox({3, 3}, {6, 0, 0, 0, 6, 0, 0, 0, 6});
        QVERIFY(worldOf(open().settings).period() == (Vec3{6e-9, 6e-9, 6e-9}));
        Pair(path_).inBox({2}, {6, 7}, {"periodic", "periodic"});
        QVERIFY(worldOf(open().settings).period() == (Vec3{6e-9, 7e-9, 0}));
        Pair(path_)
            .inBox({3}, {3, 4, 5}, {"none", "none", "none"})
            .add("particles/a/image", {2, 3}, {9, 9, 9, 9, 9, 9});
        QCOMPARE(open().settings.world.text("boundary"), "open");
        VERIFY_CLOSE(particles()[1].position[0], 2e-9, 1e-15);
    }

    void imagesDoNotMoveTheBox() {
        Pair(path_).inBox({3}, {3, 3, 3});
        VERIFY_CLOSE(particles()[1].position[0], 5e-10, 1e-14);
        Pair(path_).inBox({3}, {3, 3, 3}).add("particles/a/image", {2, 3}, {1, 1, 1, 1, 1, 1});
        VERIFY_CLOSE(particles()[1].position[0], 5e-10, 1e-14);
    }

    void ourMassesSurviveMdanalysis() {
        const auto write = [this](const std::vector<double>& velocities, const std::vector<double>& masses,
                                  const QByteArray& creator = "MDAnalysis") {
            ForeignFile(path_)
                .addGroup("h5md/creator")
                .describe("h5md/creator", "name", {creator})
                .add("particles/trajectory/position/value", {1, 2, 3}, {1, 0, 0, 2, 0, 0}, "nm")
                .add("particles/trajectory/velocity/value", {1, 2, 3}, velocities, "m s-1")
                .add("observables/mass/value", {1, masses.size()}, masses)
                .add("observables/kinetic_energy/value", {1}, {16})
                .add("observables/particle_number/value", {1}, {2});
        };
        write({4, 0, 0, 0, 0, 0}, {2, 5});
        QCOMPARE(particles()[1].mass, 5);
        VERIFY_CONTAINS(remarks_, "took the masses");
        VERIFY_CONTAINS(remarks_, "without its charges");
        write({0, 0, 0, 4, 0, 0}, {2, 5});
        VERIFY_CLOSE(particles()[1].mass, u, 1e-15);
        VERIFY_CONTAINS(remarks_, "reordered");
        write({4, 0, 0, 0, 0, 0}, {2, 5, 1});
        VERIFY_CLOSE(particles()[1].mass, u, 1e-15);
        VERIFY_CONTAINS(remarks_, "3 rows instead of 2");
        write({4, 0, 0, 0, 0, 0}, {2, 5}, "another");
        VERIFY_CLOSE(particles()[1].mass, u, 1e-15);
    }

    void znh5mdsVelocitiesAreAses() {
        for (const auto& [creator, speed] : {std::pair("znh5md", 9822.695), {"another", 1e5}}) {
            Pair(path_)
                .add("particles/a/velocity", {2, 3}, {1, 0, 0, 0, 0, 0}, "Angstrom/fs")
                .addGroup("h5md/creator")
                .describe("h5md/creator", "name", {creator});
            VERIFY_CLOSE(particles()[0].momentum[0], speed * u, 1e-6);
            QCOMPARE(remarks_.contains("ASE's unit"), speed < 1e5);
        }
    }

    void anyOtherBoxOpensButDoesNotRun() {
        Pair(path_)
            .inBox({3, 3}, {6, 0, 0, 1, 6, 0, 0, 0, 6})
            .add("particles/a/image", {2, 3}, {0, 0, 0, 0, 1, 0});
        VERIFY_NEAR(distance(particles()[1].position, {3e-9, 6e-9, 0}), 0, 1e-23);
        VERIFY_REFUSED(takeStep(open()), "orthogonal");
        Pair(path_).inBox({3}, {6, 6, 6}, {"none", "periodic", "periodic"});
        VERIFY_REFUSED(takeStep(open()), "world.boundary=open");
        Pair(path_).inBox({4}, {6, 6, 6, 6});
        VERIFY_REFUSED(takeStep(open()), "world.boundary=open");
        VERIFY_CONTAINS(remarks_, "box/edges");
    }

    void groupsArePutTogether() {
        Pair(path_)
            .add("particles/a/id", {2}, {5, 6})
            .add("particles/a/velocity", {2, 3}, {1, 0, 0, 0, 0, 0}, "m s-1")
            .add("particles/part/position", {1, 3}, {2, 0, 0}, "nm")
            .add("particles/part/id", {1}, {6})
            .add("particles/wall/position", {1, 3}, {9, 0, 0}, "Angstrom")
            .add("particles/wall/momentum", {1, 3}, {4, 0, 0}, "u m s-1")
            .add("particles/wall/id", {1}, {5})
            .add("particles/x/position/value", {1, 1, 3}, {7, 0, 0}, "nm")
            .add("particles/x/position/step", {1}, {50});
        const Particles all = particles();
        QCOMPARE(all.size(), 3);
        QCOMPARE(all[0].group, "a");
        QCOMPARE(all[2].group, "wall");
        VERIFY_CLOSE(all[2].position[0], 9e-10, 1e-15);
        VERIFY_CLOSE(all[0].momentum[0], u, 1e-14);
        VERIFY_CLOSE(all[2].momentum[0], 4 * u, 1e-14);
        VERIFY_CONTAINS(remarks_, "left out /particles/x/position");
        Pair(path_).add("particles/all/position/value", {1, 3, 2}, {1, 0, 2, 0, 3, 0}, "nm");
        QCOMPARE(particles().size(), 3);
        VERIFY_CONTAINS(remarks_, "ignored a");
        Pair(path_).add("particles/b/position", {1, 3}, {2, 0, 0}, "nm");
        QCOMPARE(particles().size(), 3);
        VERIFY_CONTAINS(remarks_, "one point");
    }

    void aBadOptionalFieldCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<std::vector<hsize_t>>("extent");
        QTest::addColumn<std::vector<double>>("values");
        QTest::addColumn<QByteArray>("unit");
        const auto row = [](const char* fault, const char* path, const std::vector<hsize_t>& extent,
                            const std::vector<double>& values, const char* unit = "") {
            QTest::newRow(fault) << QByteArray(path) << extent << values << QByteArray(unit);
        };
        row("another dimension", "momentum", {2, 3}, {1, 0, 0, 0, 0, 0}, "eV/fs");
        row("an unknown unit", "charge", {2}, {1, 1}, "franklins");
        row("too few rows", "mass", {1}, {1});
        row("too many rows", "charge", {3}, {1, 1, 1});
        row("a negative mass", "mass", {2}, {-1, 1});
        row("a scalar velocity", "velocity", {2}, {1, 1});
        row("faster than light", "velocity", {2, 3}, {1e9, 0, 0, 0, 0, 0}, "m s-1");
        row("not a number", "velocity", {2, 3}, {qQNaN(), 0, 0, 0, 0, 0}, "m s-1");
        row("no value", "species/step", {1}, {0});
        row("repeated ids", "id", {2}, {4, 4});
        row("a time in metres", "position/time", {1}, {1}, "m");
        row("no steps", "position/step", {0}, {});
    }
    void aBadOptionalFieldCostsOnlyItself() {
        QFETCH(const QByteArray, path);
        QFETCH(const std::vector<hsize_t>, extent);
        QFETCH(const std::vector<double>, values);
        QFETCH(const QByteArray, unit);
        Pair(path_).add(QByteArray("particles/a/" + path).constData(), extent, values, unit);
        const Particles both = particles();
        QCOMPARE(both.size(), 2);
        VERIFY_CLOSE(both[1].position[0], 2e-9, 1e-15);
        QVERIFY(both[0].momentum == Vec3{});
        VERIFY_CONTAINS(remarks_, path == "mass" && extent[0] == 2 ? "not above 0"
                                                                   : "/particles/a/" + path.split('/')[0]);
    }

    void aFilterThatWeLackIsNamed() {
        {
            ForeignFile file(path_);
            const std::array<hsize_t, 2> chunk{1, 3}, start{};
            const hdf5::Handle creation(H5Pcreate(H5P_DATASET_CREATE));
            H5Pset_chunk(*creation, 2, chunk.data());
            H5Pset_filter(*creation, 32015, H5Z_FLAG_OPTIONAL, 0, nullptr);
            const hdf5::Handle data =
                file.addGroup("h5md").create("particles/a/position", {1, 3}, H5T_IEEE_F32LE, *creation);
            QVERIFY(H5Dwrite_chunk(*data, H5P_DEFAULT, 0, start.data(), 6, "packed") >= 0);
        }
        VERIFY_REFUSED(open(), "a filter that this program lacks");
    }

    void aTypeThatWeDoNotTakeIsNamed() {
        {
            ForeignFile file(path_);
            const hdf5::Handle type(H5Tcreate(H5T_COMPOUND, 8));
            H5Tinsert(*type, "x", 0, H5T_NATIVE_DOUBLE);
            file.addGroup("h5md").create("particles/a/position", {1, 3}, *type);
        }
        VERIFY_REFUSED(open(), "compound");
    }

    void aNewerFormatIsNamed() {
        static_cast<void>(Pair{path_});
        QByteArray bytes = readFile(path_);
        // The version of the superblock follows the signature.
        bytes[8] = 9;
        writeFile(path_, bytes);
        VERIFY_REFUSED(open(), "newer HDF5");
    }

    void aFileThatIsStillBeingWrittenIsNamed() {
        static_cast<void>(Pair{path_});
        writeFile(path_, readFile(path_).left(200));
        VERIFY_REFUSED(open(), "cut off");
        QFile writer(path_);
        QVERIFY(writer.open(QIODevice::ReadWrite));
        QCOMPARE(flock(writer.handle(), LOCK_EX), 0);
        VERIFY_REFUSED(open(), "another program has it open");
    }
};

QTEST_GUILESS_MAIN(H5mdTest)
#include "h5md_test.moc"

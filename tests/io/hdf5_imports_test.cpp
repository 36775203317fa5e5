#include "core/io/import/archive.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/recording/h5md_writer.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/foreign_file.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <hdf5.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void record(const QString& path, const std::vector<RecordedFrame>& frames) {
    QFile file(path);
    file.open(QIODevice::ReadWrite | QIODevice::Truncate);
    H5mdWriter writer(file, frames.front());
    for (const RecordedFrame& frame : frames)
        writer.append(frame);
    writer.commit();
}

/// Guns, births, deaths, a new name and a new seed.
std::vector<RecordedFrame> eventfulRun() {
    Scene scene = load("preset:two-beam");
    std::vector<RecordedFrame> frames;
    for (int frame = 0; frame < 12; ++frame) {
        if (frame == 5) {
            scene.settings.general.set("seed", 5);
            scene.present.particles.add({.color = 0xff102030, .name = "Ω", .group = "late"});
        }
        frames.push_back({scene.settings, scene.present.particles, scene.present.clock});
        scene = run(scene, 60).scene;
    }
    return frames;
}

} // namespace

class Hdf5ImportsTest : public QObject {
    Q_OBJECT

    Scene open(std::int64_t index = 0) {
        Reading reading{.registry = registry(), .index = index};
        Scene scene = loadScene(path_, reading);
        remarks_ = reading.remarks.join("; ");
        return scene;
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("a.h5"), remarks_;

private Q_SLOTS:
    void ourRecordingReadsBackWhole() {
        const std::vector<RecordedFrame> frames = eventfulRun();
        QVERIFY(frames.back().particles.nextId > static_cast<ParticleId>(frames.back().particles.size()) + 1);
        record(path_, frames);
        for (std::int64_t index = 0; const RecordedFrame& frame : frames) {
            const Scene scene = open(index++);
            QVERIFY(scene.settings == frame.settings);
            QVERIFY(scene.present.clock.time == frame.clock.time &&
                    scene.present.clock.step == frame.clock.step);
            QCOMPARE(scene.present.particles.size(), frame.particles.size());
            for (std::size_t i = 0; i < frame.particles.size(); ++i) {
                Particle read = scene.present.particles[i];
                VERIFY_NEAR(distance(read.position, frame.particles[i].position), 0, 1e-14);
                read.position = frame.particles[i].position;
                QVERIFY(read == frame.particles[i]);
            }
        }
    }

    void aKilledRecordingEndsWithItsPositions() {
        const std::vector<RecordedFrame> frames = eventfulRun();
        record(path_, frames);
        {
            const hdf5::Lock lock;
            const hdf5::Handle file(H5Fopen(qPrintable(path_), H5F_ACC_RDWR, H5P_DEFAULT));
            const std::array<hsize_t, 3> extent{2, std::max<hsize_t>(frames[1].particles.nextId, 1), 3};
            QVERIFY(H5Dset_extent(
                        *hdf5::Handle(H5Dopen2(*file, "/particles/trajectory/position/value", H5P_DEFAULT)),
                        extent.data()) >= 0);
        }
        const Scene last = open(-1);
        QVERIFY(last.present.particles.id == frames[1].particles.id && last.settings == frames[1].settings);
        VERIFY_REFUSED(open(2), "the file holds 2");
    }

    void anEventTable() {
        ForeignFile(path_)
            .add("px", {2}, {1, 0})
            .add("py", {2}, {0, 2})
            .add("pz", {2}, {0, 0})
            .add("vx", {2}, {0.5, 0})
            .add("pid", {2}, {-521, 22})
            .add("status", {2}, {1, 1});
        const Particles particles = open().present.particles;
        QVERIFY(particles[0].species == -521 && particles[0].charge < 0 && particles[0].position[0] == 0.5);
        VERIFY_CLOSE(particles[1].momentum[1], 2 * gevOverC, 1e-14);
        VERIFY_CONTAINS(remarks_, "status");
        ForeignFile(path_)
            .add("px", {1}, {1})
            .add("py", {1}, {0})
            .add("pz", {1}, {0})
            .add("pdgId", {1}, {4444});
        QCOMPARE(open().present.particles[0].charge, 2 * si::elementaryCharge);
        VERIFY_CONTAINS(remarks_, "PDG 4444: taken as massless");
        ForeignFile(path_).add("px", {1}, {1}).add("py", {2}, {0, 0});
        VERIFY_REFUSED(open(), "py: it has 2 rows instead of 1");
    }

    void aSandboxExport() {
        ForeignFile(path_)
            .add("positions", {4, 3}, {1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0})
            .add("velocities", {4, 3}, {15, 0, 0, 0, 0, 0, 0, 30, 0, 0, 0, 45})
            .add("masses", {4}, {1, 2, 0, 1})
            .add("charges", {4}, {1, 1, 0, -1})
            .add("types", {4}, {26, 0, 12, 27});
        const Scene scene = open();
        const Particles& particles = scene.present.particles;
        const Kinematics kinematics = worldOf(scene.settings).kinematics;
        QVERIFY(std::ranges::equal(particles.species.read(),
                                   std::array{pdg::proton, 0, pdg::photon, -pdg::proton}));
        VERIFY_CLOSE(kinematics.velocity(particles[0].mass, particles[0].momentum)[0], si::lightSpeed / 2,
                     1e-14);
        QCOMPARE(particles[1].mass, 2 * particles[0].mass);
        for (const char* assumed : {"no type fits", "slowed", "massless"})
            VERIFY_CONTAINS(remarks_, assumed);
    }

    void whatAFileCannotHoldIsRefusedBeforeItIsAllocated() {
        ForeignFile(path_).add("px", {1'000'000'000'000}, {});
        VERIFY_REFUSED(open(), "more than the file can hold");
        ForeignFile(path_)
            .add("h5md/version", {2}, {1, 1})
            .add("particles/a/position/value", {1, 10'000'000, 3}, {});
        VERIFY_REFUSED(open(), "more than the file can hold");
        ForeignFile(path_)
            .add("h5md/version", {2}, {1, 1})
            .add("particles/a/position/value", {1, 1'000'000'000'000, 3}, {});
        VERIFY_REFUSED(open(), "limit");
        ForeignFile(path_).add("weather", {1}, {1});
        VERIFY_REFUSED(open(), "not a Corpuscle scene");
    }
};

QTEST_GUILESS_MAIN(Hdf5ImportsTest)
#include "hdf5_imports_test.moc"

#include "core/io/recording/h5md_writer.h"
#include "core/io/recording/recorder.h"
#include "core/io/scene/scene_files.h"
#include "core/model/particles/image_counts.h"
#include "core/run/writers.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <hdf5.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

template <class T>
std::vector<T> readAll(const QString& path, const char* dataset, std::array<hsize_t, 3>* extent = nullptr) {
    const hdf5::Lock lock;
    const hdf5::Handle file(H5Fopen(qPrintable(path), H5F_ACC_RDONLY, H5P_DEFAULT));
    const hdf5::Handle data(
        H5Dopen2(*file, (QByteArray("/particles/trajectory/") + dataset).constData(), H5P_DEFAULT));
    const hdf5::Handle space(H5Dget_space(*data));
    std::vector<T> values(static_cast<std::size_t>(H5Sget_simple_extent_npoints(*space)));
    H5Dread(*data, hdf5::nativeType<T>(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
    if (extent != nullptr)
        H5Sget_simple_extent_dims(*space, extent->data(), nullptr);
    return values;
}

/// Notes each write, so that a kill can be played after any of them.
class WatchedFile : public QFile {
public:
    using QFile::QFile;
    std::function<void()> afterWrite;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QFile::writeData(data, size);
        if (afterWrite)
            afterWrite();
        return written;
    }
};

RecordedFrame frameOf(std::int64_t step, std::size_t count) {
    RecordedFrame frame{.clock = {static_cast<double>(step), 0, step}};
    for (std::size_t i = 0; i < count; ++i)
        frame.particles.add({.position = {static_cast<double>(step), 0, 0}});
    return frame;
}

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachParticleKeepsItsSlotAndEmptySlotsAreMarked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.h5md");
        Recorder recorder(path, registry());
        RecordedFrame frame = frameOf(0, 3);
        for (int step = 0; step < 3; ++step) {
            recorder.add(frame);
            frame.particles.remove(std::array<ParticleId, 1>{2});
            frame.particles.add({});
        }
        recorder.finish();
        QCOMPARE(readAll<ParticleId>(path, "id/value"),
                 std::vector<ParticleId>({1, 2, 3, -1, 1, -1, 3, 4, 1, 5, 3, 4}));
        QVERIFY(std::isnan(readAll<double>(path, "position/value")[9]));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.h5md"});
    }

    void theFileIsSoundAfterEverySingleWrite() {
        const QTemporaryDir folder;
        WatchedFile file(folder.filePath("a.h5md"));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        H5mdWriter writer(file, frameOf(0, 1));
        hsize_t committed = 0;
        int checked = 0;
        const auto check = [&] {
            std::array<hsize_t, 3> extent{};
            const std::vector<double> positions = readAll<double>(file.fileName(), "position/value", &extent);
            QVERIFY(extent[0] >= committed &&
                    readAll<double>(file.fileName(), "position/time").size() >= extent[0]);
            for (hsize_t frame = 0; frame < extent[0]; ++frame)
                QCOMPARE(positions[(frame * extent[1] + 20 * frame) * 3], 1e9 * static_cast<double>(frame));
            ++checked;
        };
        for (std::int64_t step = 0; step < 12; ++step) {
            writer.append(frameOf(step, 1 + 20 * static_cast<std::size_t>(step)));
            const auto soundBefore = file.size();
            file.afterWrite = [&] {
                if (step > 0 && file.pos() < soundBefore)
                    check();
            };
            writer.commit();
            file.afterWrite = {};
            ++committed;
        }
        QVERIFY(checked > 300);
    }

    void theBytesDoNotDependOnWhenItWasCommitted() {
        const QTemporaryDir folder;
        const auto bytesWith = [&](unsigned seed) {
            QFile file(folder.filePath(QString::number(seed)));
            file.open(QIODevice::ReadWrite | QIODevice::Unbuffered);
            H5mdWriter writer(file, frameOf(0, 1));
            std::mt19937 random(seed);
            for (std::int64_t step = 0; step < 1500; ++step) {
                writer.append(frameOf(step, 1 + static_cast<std::size_t>(step / 9 % 120)));
                if (seed != 0 && random() % 100 == 0)
                    writer.commit();
            }
            writer.commit();
            return readFile(file.fileName());
        };
        QVERIFY(bytesWith(1) == bytesWith(0));
        QVERIFY(bytesWith(2) == bytesWith(0));
    }

    void aFrameOfTwoParticlesIsSmall() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.h5md");
        RecordingWriter writer(path, 1, load("preset:orbit").settings, registry());
        Run run(load("preset:orbit"), registry(), {{&writer}});
        run.advance({5000});
        QCOMPARE(writer.mark().value_or(LogMark()).file.entries, 5001);
        QVERIFY(QFileInfo(path).size() < qint64{5000} * 600);
    }

    /// Collisions keep the momentum, so the centre of mass flies straight, through any number of boxes.
    void imageCountsUndoThePeriodicBox() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.h5md");
        Scene scene =
            unitless("{'world': {'boundary': 'periodic', 'size': [2, 3, 4]}, 'integrator': {'dt': 0.7}, "
                     "'processes': [{'type': 'collisions'}], 'particles': [{'radius': 0.4, 'velocity': "
                     "[9, -4, 1]}, {'radius': 0.4, 'position': [0.9, 0.1, 0], 'velocity': [1, 0, 2]}]}");
        addImageCounts(scene.present.particles);
        RecordingWriter writer(path, 10, scene.settings, registry());
        Run run(scene, registry(), {{&writer}});
        run.advance({10});
        QVERIFY(writer.mark());
        QVERIFY(run.simulation().eventCounts()[EventType::Bounce] > 0);
        const auto position = readAll<double>(path, "position/value"),
                   image = readAll<double>(path, "image/value");
        const Vec3 size{2, 3, 4}, sum{0.9 + 70, 0.1 - 28, 21};
        for (std::size_t axis = 0; axis < 3; ++axis)
            VERIFY_NEAR((position[6 + axis] + position[9 + axis]) * 1e-9 +
                            (image[6 + axis] + image[9 + axis]) * size[axis],
                        sum[axis], 1e-9);
    }

    void aRecordingOfVersionOneWithoutChecksStillOpens() {
        Reading reading{.registry = registry(), .index = -1};
        const State last = loadScene("io/recording_1.h5md", reading).present;
        QCOMPARE(last.clock.time, 1);
        QCOMPARE(last.particles[0].name, "first");
        QCOMPARE(last.particles[0].position, (Vec3{1, 2, 3}));
        QCOMPARE(last.particles[0].momentum, (Vec3{2, 4, 6}));
        QCOMPARE(last.particles[1].charge, 3);
    }

    void theNameChoosesTheFormat() {
        const QTemporaryDir folder;
        for (const char* name : {"a.XYZ", "a.h5md"}) {
            Recorder recorder(folder.filePath(name), registry());
            for (const std::size_t count : {3, 1, 5})
                recorder.add(frameOf(static_cast<std::int64_t>(count), count));
            recorder.finish();
            Reading reading{.registry = registry(), .index = -1};
            const Particles last = loadScene(folder.filePath(name), reading).present.particles;
            QCOMPARE(last.size(), 5);
            VERIFY_NEAR(last[4].position[0], 5, 1e-14);
        }
        VERIFY_REFUSED(Recorder(folder.filePath("a.csv"), registry()), ".h5md or .xyz");
    }

    void anOldFileStaysUntilThereIsAFrame() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.h5md"), "old");
        Recorder(folder.filePath("a.h5md"), registry()).finish();
        QCOMPARE(readFile(folder.filePath("a.h5md")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        VERIFY_REFUSED(Recorder(folder.filePath("none/a.h5md"), registry()), "none/a.h5md");
    }
};

QTEST_GUILESS_MAIN(RecorderTest)
#include "recorder_test.moc"

#include "core/io/hdf5/hdf5_file.h"
#include "core/io/recording/recorder.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <future>

using namespace corpuscle;
using namespace corpuscle::testing;
using namespace std::chrono_literals;

namespace {

Scene cloudOf(std::size_t count) {
    Scene scene = sceneFrom("{}");
    addCloud(scene, count, 1);
    scene.beginHere();
    return scene;
}

/// Records so many frames, and returns how many the file then holds.
std::size_t recordAndCount(const QString& path, const Scene& scene, std::int64_t frames) {
    Recorder recorder(path, registry());
    for (std::int64_t step = 0; step < frames; ++step)
        recorder.add({scene.settings, scene.present.particles, {.step = step}});
    recorder.finish();
    Reading reading{.registry = registry(), .index = -1};
    loadScene(path, reading);
    return reading.archive->size();
}

} // namespace

class Hdf5ThreadsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void anIdentifierIsOfNoUseWithoutTheLock() {
        QVERIFY_THROWS_EXCEPTION(std::logic_error, hdf5::Handle(-1));
        const hdf5::Lock lock;
        QVERIFY(hdf5::Lock::held());
        QVERIFY(!std::async(std::launch::async, &hdf5::Lock::held).get());
    }

    void openingAndClosingWaitForTheLock() {
        const QString path = folder_.filePath("a.h5");
        saveScene(path, cloudOf(3));
        std::optional<hdf5::Reader> open(path);
        std::future<void> closing;
        std::future<bool> opening;
        {
            const hdf5::Lock lock;
            closing = std::async(std::launch::async, [&] { open.reset(); });
            opening = std::async(std::launch::async, [&] { return hdf5::Reader(path).has("/settings"); });
            QVERIFY(closing.wait_for(100ms) == std::future_status::timeout);
            QVERIFY(opening.wait_for(0ms) == std::future_status::timeout);
        }
        QVERIFY(opening.get());
    }

    void aBusyThreadDoesNotTakeTheLockBackAtOnce() {
        std::atomic<int> turns = 0;
        const std::jthread busy([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                const hdf5::Lock lock;
                ++turns;
                std::this_thread::sleep_for(5ms);
            }
        });
        QTRY_VERIFY(turns > 0);
        const int before = turns;
        for (int turn = 0; turn < 10; ++turn)
            const hdf5::Lock lock;
        QVERIFY(turns - before < 100);
    }

    void aRecordingGoesOnWhileASaveOrALoadReportsProgress() {
        const Scene large = cloudOf(300'000), small = cloudOf(5);
        std::size_t recorded = 0;
        int reports = 0;
        bool held = false;
        const Progress waiting([&](double /*share*/) {
            held = held || hdf5::Lock::held();
            if (!held && reports++ == 3)
                recorded += recordAndCount(folder_.filePath("a.h5md"), small, 4);
            return true;
        });
        saveScene(folder_.filePath("large.h5"), large, {}, waiting);
        reports = 0;
        Reading reading{.registry = registry(), .progress = waiting};
        QVERIFY(loadScene(folder_.filePath("large.h5"), reading).present == large.present);
        QVERIFY(!held);
        QCOMPARE(recorded, 8);
    }

    void threadsSaveLoadRecordAndFailAtOnce() {
        const Scene scene = cloudOf(200);
        saveScene(folder_.filePath("cut.h5"), scene);
        writeFile(folder_.filePath("cut.h5"), readFile(folder_.filePath("cut.h5")).first(3000));
        const auto work = [&](int thread) {
            const QString stem = folder_.filePath(QString::number(thread));
            int sound = 0;
            for (int round = 0; round < 5; ++round) {
                saveScene(stem + ".h5", scene);
                sound += load(stem + ".h5").present == scene.present ? 1 : 0;
                sound += recordAndCount(stem + ".h5md", scene, 3) == 3 ? 1 : 0;
                sound += errorOf([&] { load(folder_.filePath("cut.h5")); }).contains("cut off") ? 1 : 0;
            }
            return sound;
        };
        std::array<std::future<int>, 4> threads;
        for (int number = 0; auto& thread : threads)
            thread = std::async(std::launch::async, work, number++);
        for (auto& thread : threads)
            QCOMPARE(thread.get(), 15);
    }
};

QTEST_GUILESS_MAIN(Hdf5ThreadsTest)
#include "hdf5_threads_test.moc"

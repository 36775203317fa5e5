#include "core/io/hdf5/hdf5_file.h"
#include "core/io/recording/recorder.h"
#include "core/io/scene/scene_files.h"
#include "core/run/run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <hdf5.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// With a start, a series, events and names.
Scene eventful() {
    Run run(sceneFrom("{'integrator': {'dt': 1e-6}, 'processes': [{'type': 'decay'}], 'particles': "
                      "[{'species': 'mu-', 'count': 6}, {'mass': 1234.5, 'name': 'lump'}]}"),
            registry(), {.keptEvents = allEvents});
    run.sample();
    run.advance({3});
    return run.scene();
}

QByteArray flipped(QByteArray bytes, qsizetype place, unsigned bit) {
    bytes[place] = static_cast<char>(static_cast<unsigned>(bytes[place]) ^ (1U << bit));
    return bytes;
}

QByteArray bytesOf(double number) {
    return {reinterpret_cast<const char*>(&number), sizeof(number)};
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void aFlippedBitIsRefusedOrChangesNothing() {
        const QString path = folder_.filePath("a.h5");
        saveScene(path, eventful());
        const Scene sound = load(path);
        QVERIFY(!sound.events.empty());
        const QByteArray bytes = readFile(path);
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 600; ++round) {
            const qsizetype place = std::uniform_int_distribution<qsizetype>(0, bytes.size() - 1)(random);
            writeFile(path, flipped(bytes, place, random() % 8));
            try {
                QVERIFY2(load(path) == sound, qPrintable(QString::number(place)));
            } catch (const InputError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 300);
    }

    void theHeapOfTextsIsNeverRead() {
        const QString path = folder_.filePath("b.h5");
        saveScene(path, eventful());
        const Scene sound = load(path);
        QByteArray bytes = readFile(path);
        const qsizetype heap = bytes.indexOf("GCOL");
        QVERIFY(heap > 0);
        writeFile(path, bytes.replace(heap, 1000, QByteArray(1000, '\x55')));
        QVERIFY(load(path) == sound);
    }

    void aDatasetMayBeChangedOnceItsChecksumIsGone() {
        const QString path = folder_.filePath("c.h5");
        saveScene(path, sceneFrom("{'particles': [{'mass': 1234.5}]}"));
        writeFile(path, readFile(path).replace(bytesOf(1234.5), bytesOf(2)));
        VERIFY_REFUSED(load(path), "/particles/mass: it is damaged");
        {
            const hdf5::Lock lock;
            const hdf5::Handle file(H5Fopen(qPrintable(path), H5F_ACC_RDWR, H5P_DEFAULT));
            const hdf5::Handle mass(H5Dopen2(*file, "/particles/mass", H5P_DEFAULT));
            H5Adelete(*mass, "xxh3");
            // As h5py replaces an attribute.
            H5Adelete(*mass, "unit");
            const hdf5::Handle text(H5Tcopy(H5T_C_S1));
            H5Tset_size(*text, 2);
            const hdf5::Handle unit(H5Acreate2(*mass, "unit", *text, *hdf5::Handle(H5Screate(H5S_SCALAR)),
                                               H5P_DEFAULT, H5P_DEFAULT));
            H5Awrite(*unit, *text, "g");
        }
        QCOMPARE(load(path).present.particles.mass[0], 2e-3);
    }

    void aDamagedFrameIsRefusedAndTheOthersOpen() {
        const QString path = folder_.filePath("a.h5md");
        const Scene scene = sceneFrom("{'particles': [{'name': 'lump'}]}");
        Recorder recorder(path, registry());
        for (const std::int64_t step : {0, 1, 2}) {
            RecordedFrame frame{scene.settings, scene.present.particles, {.step = step}};
            frame.particles.properTime.set(0, 77.5 + static_cast<double>(step));
            recorder.add(frame);
        }
        recorder.finish();
        const QByteArray bytes = readFile(path);
        const auto open = [&](std::int64_t index) {
            Reading reading{.registry = registry(), .index = index};
            return loadScene(path, reading);
        };
        writeFile(path, flipped(bytes, bytes.indexOf(bytesOf(78.5)), 0));
        VERIFY_REFUSED(open(1), "frame 1: it is damaged");
        QCOMPARE(open(2).present.particles.properTime[0], 79.5);
        writeFile(path, flipped(bytes, bytes.indexOf("lump"), 0));
        VERIFY_REFUSED(open(0), "notes: it is damaged");
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"

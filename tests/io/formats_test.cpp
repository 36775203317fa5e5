#include "core/io/recording/recorder.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using Opener = std::function<std::shared_ptr<Archive>(const InputFile&)>;

/// It writes the number of particles on a line for each frame.
class Counting : public WritableFormat {
public:
    explicit Counting(Opener opener) : opener_(std::move(opener)) {}

    std::shared_ptr<Archive> open(const InputFile& file) const override { return opener_(file); }
    void writeFrame(const Write& write, const Particles& particles, const Clock& /*clock*/,
                    const World& /*world*/, const Progress& /*progress*/) const override {
        write(QByteArray::number(quint64{particles.size()}) + '\n');
    }

private:
    Opener opener_;
};

Extension format(const QString& name, const QStringList& extensions, const Opener& opener) {
    return {{.name = name, .fileExtensions = extensions},
            Family::Format,
            [opener](const Values& /*values*/, const Context& /*context*/) {
                return std::make_unique<Counting>(opener);
            }};
}

/// Its files are empty scenes with its name as their title.
Extension titling(const QString& name, const QStringList& extensions) {
    return format(name, extensions, [name](const InputFile& /*file*/) {
        return archiveOf({.description = {{"title", name}}});
    });
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    Scene open(const QString& name, const QByteArray& content) {
        writeFile(folder_.filePath(name), content);
        Reading reading{*registry_};
        return loadScene(folder_.filePath(name), reading);
    }
    QString titleOf(const QString& name, const QByteArray& content) {
        return open(name, content).settings.about.text("title");
    }

    QTemporaryDir folder_;
    std::optional<Registry> registry_;

private Q_SLOTS:
    void init() { registry_.emplace().loadStandardFolders(); }

    void theExampleReadsPointsAndNamesABadLine() {
        VERIFY_REFUSED(open("a.points", "0 0 0 1 0\n"), "only these files can be read");
        registry_->load(built("examples/point-list.so"));
        QVERIFY(readableExtensions(*registry_).contains("points"));
        const Particles particles =
            open("a.POINTS", "# two\n\n1 2 3 4 5\n6 7 8 9 -1 # last\n").present.particles;
        QCOMPARE(particles.size(), 2);
        QCOMPARE(particles[1].position[2], 8);
        QCOMPARE(particles[1].mass, 9);
        QCOMPARE(particles[1].charge, -1);
        VERIFY_REFUSED(open("a.points", "1 2 3 4 5\n1 2 x 4 5\n"), "line 2: “x” is not a number");
        VERIFY_REFUSED(open("a.points", "#\n#\n1 2 3 4\n"), "line 3: expected 5 numbers");
    }

    void everySampleIsReadByItsFormat() {
        registry_->load(built("examples/point-list.so"));
        int sampled = 0;
        for (const Extension* each : registry_->extensions(Family::Format)) {
            if (each->sample.isEmpty())
                continue;
            const auto archive = openWith(
                *each, InputFile::inMemory("a." + each->fileExtensions[0], each->sample), *registry_);
            QVERIFY2(archive != nullptr, qPrintable(each->name));
            QVERIFY2(archive->read(0).particles.size() > 0, qPrintable(each->name));
            ++sampled;
        }
        QCOMPARE(sampled, 6);
    }

    void theOrderOfLoadingDecidesNothing() {
        for (const QStringList& names : {QStringList{"first", "second"}, QStringList{"second", "first"}}) {
            init();
            for (const QString& name : names)
                registry_->add({titling(name, {"both"})});
            QCOMPARE(titleOf("a.both", "text"), "first");
        }
    }

    void contentComesBeforeOurOwnFormatsAndTheyBeforeAnExtension() {
        Extension keen = titling("keen", {"keen"});
        keen.recognises = [](const InputFile& file) { return file.startsWith("KEEN"); };
        registry_->add({keen, titling("greedy", {"json", "csv"})});
        QCOMPARE(titleOf("a.csv", "\n KEEN\n"), "keen");
        QCOMPARE(titleOf("a.json", R"({"title": "ours"})"), "ours");
        QCOMPARE(open("a.csv", "x,y\n1,2\n").present.particles.size(), 1);
    }

    void aFormatMayLeaveAFileToTheNext() {
        registry_->add(
            {format("declining", {"both", "alone"}, [](const InputFile& /*file*/) { return nullptr; }),
             titling("willing", {"both"})});
        QCOMPARE(titleOf("a.both", "text"), "willing");
        VERIFY_REFUSED(open("a.alone", "text"), "none of the installed formats");
    }

    void aFormatsMistakesAreRefusedByItsName() {
        registry_->add({format("throwing", {"throws"},
                               [](const InputFile& /*file*/) -> std::shared_ptr<Archive> {
                                   throw std::out_of_range("oops");
                               }),
                        format("uneven", {"uneven"}, [](const InputFile& /*file*/) {
                            ArchiveEntry entry;
                            entry.particles.id.append(1);
                            return archiveOf(entry);
                        })});
        VERIFY_REFUSED(open("a.throws", "text"), "“throwing” failed: oops");
        VERIFY_REFUSED(open("a.uneven", "text"), "“uneven” failed: its columns differ");
        VERIFY_REFUSED(registry_->add({titling("dotted", {".dot"})}), "without dots");
        VERIFY_REFUSED(registry_->add({titling("bare", {})}), "must name its file extensions");
    }

    void aWritableFormatServesExportsAndRecordings() {
        const Scene scene = sceneFrom("{'particles': [{'count': 3}]}");
        const QString path = folder_.filePath("a.count");
        VERIFY_REFUSED(exportScene(path, scene, *registry_), "must end in .h5, .json, .csv or .xyz");
        registry_->add({titling("counting", {"count"})});
        exportScene(path, scene, *registry_);
        QCOMPARE(readFile(path), "3\n");
        Recorder recorder(path, *registry_);
        recorder.add({scene.settings, scene.present.particles});
        recorder.add({scene.settings});
        recorder.finish();
        QCOMPARE(readFile(path), "3\n0\n");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"

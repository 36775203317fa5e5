#include "tests/io/imported.h"

#include <QProcess>
#include <zlib.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

QByteArray gzipped(const QByteArray& text) {
    const QTemporaryDir folder;
    gzFile file = gzopen(qPrintable(folder.filePath("a.gz")), "wb");
    gzwrite(file, text.constData(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return readFile(folder.filePath("a.gz"));
}

Imported imported(const QString& name, const QByteArray& text, const QString& encoding = {}) {
    return importedWith({.encoding = encoding}, name, text);
}

} // namespace

class InputFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTextFormatMayBeCompressed() {
        QList<std::pair<QString, QByteArray>> files{{"a.csv", "x,y\n1,2\n"},
                                                    {"a.dat", "x y\n1 2\n"},
                                                    {"a.json", "\xef\xbb\xbf{\"particles\": [{}]}"}};
        for (const Extension* format : registry().extensions(Family::Format))
            if (!format->sample.isEmpty() && !format->sample.contains('\0'))
                files.append({"a." + format->fileExtensions[0], format->sample});
        QVERIFY(files.size() >= 8);
        for (const auto& [name, text] : files)
            QVERIFY2(imported(name + ".GZ", gzipped(text)).scene == imported(name, text).scene,
                     qPrintable(name));
    }

    void aScenesTableMayBeCompressedAndEncoded() {
        imported("rows.csv.gz", gzipped("x,name\n1,\x80\n"), "windows-1252");
        QCOMPARE(imported("a.json", R"({"particles": "rows.csv.gz"})", "windows-1252")[0].name, "€");
        VERIFY_REFUSED(imported("a.json", R"({"particles": "rows.csv.gz"})"),
                       "rows.csv.gz: line 2: the text is not UTF-8");
    }

    void framesOfALongFileAreFoundInAnyOrder() {
        QByteArray first, second;
        for (int frame = 0; frame < 60'000; ++frame)
            (frame < 30'000 ? first : second) += "1\n\nH " + QByteArray::number(frame) + " 0 0\n";
        const auto archive =
            imported("a.xyz.gz", gzipped(first) + gzipped(second) + QByteArray(9, 0)).reading.archive;
        QCOMPARE(archive->size(), 60'000);
        for (const int frame : {59'999, 3, 30'000})
            QCOMPARE(qRound(archive->read(static_cast<std::size_t>(frame)).particles[0].position[0] * 1e10),
                     frame);
    }

    void damageToACompressedFileIsFound() {
        const QByteArray packed = gzipped("x,y\n" + QByteArray("1,2\n").repeated(50));
        for (qsizetype size = 2; size < packed.size(); ++size)
            VERIFY_REFUSED(imported("a.csv.gz", packed.first(size)), "cut off");
        QByteArray flipped = packed;
        flipped[packed.size() - 6] ^= 1;
        VERIFY_REFUSED(imported("a.csv.gz", flipped), "damaged");
        VERIFY_REFUSED(imported("a.h5.gz", packed), "gunzip");
    }

    void aBombIsRefused() {
        VERIFY_REFUSED(imported("a.csv.gz", gzipped(QByteArray(1 << 22, '\n')).repeated(1000)), "512 MiB");
    }

    void nothingIsWrittenUnderACompressedName() {
        const QTemporaryDir folder;
        VERIFY_REFUSED(exportScene(folder.filePath("a.xyz.gz"), sceneFrom("{}"), registry()), "must end in");
    }

    void otherEncodingsMustBeNamed() {
        const QByteArray table = "x,name\n" + QByteArray("1,a\n").repeated(40'000) + "2,Zo\xeb\n";
        VERIFY_REFUSED(imported("a.csv", table), "line 40002: the text is not UTF-8");
        QCOMPARE(imported("a.csv", table, "latin1")[40'000].name, "Zoë");
        VERIFY_REFUSED(imported("a.json", "{\n\"title\": \"\xb5\"}"), "line 2: the text is not UTF-8");
        VERIFY_REFUSED(imported("a.xyz", "1\nunits=\xc5\nH 0 0 0\n"), "--encoding");
        const QByteArray wide("x\0\n\0"
                              "1\0",
                              6);
        VERIFY_REFUSED(imported("a.csv", wide), "--encoding");
        QCOMPARE(imported("a.csv", wide, "UTF-16LE")[0].position[0], 1);
        QCOMPARE(imported("a.csv", "\xef\xbb\xbfx,name\n1,Zoë\n", "windows-1252")[0].name, "Zoë");
        VERIFY_REFUSED(imported("a.csv", table, "klingon"), "unknown encoding");
        VERIFY_REFUSED(imported("a.csv", table, "Shift_JIS"), "the text is not Shift_JIS");
    }

    void lettersOfSeveralBytesSurviveALongFile() {
        const Imported table =
            imported("a.csv", "x,name\n" + QByteArray("1,\x93\xfa\x96\x7b\n").repeated(150'000), "Shift_JIS");
        QCOMPARE(table.particles().size(), 150'000);
        for (std::size_t row = 0; row < table.particles().size(); ++row)
            QCOMPARE(table[row].name, "日本");
    }

    void runsAndSweepsTakeUnitsAndAnEncoding() {
        const QTemporaryDir folder;
        const auto complaintsOf = [&folder](const QString& command) {
            QProcess program;
            program.setWorkingDirectory(folder.path());
            program.start(built("bin/corpuscle-cli"), command.split(' '));
            program.waitForFinished();
            return QString(program.readAllStandardError());
        };
        writeFile(folder.filePath("a.dat"), "x mass name\n2 3 Zo\xeb\n");
        const QString options = " a.dat --steps 0 --units length=km --units mass=g --encoding latin1";
        QCOMPARE(complaintsOf("run -o a.json" + options), "");
        QCOMPARE(load(folder.filePath("a.json")).present.particles[0].mass, 0.003);
        QCOMPARE(complaintsOf("sweep --measure particles.0.x --table t.csv" + options), "");
        VERIFY_CONTAINS(readFile(folder.filePath("t.csv")), ",2000,");
        VERIFY_CONTAINS(complaintsOf("run --encoding UTF-8" + options), "takes one value");
        VERIFY_CONTAINS(complaintsOf("run a.json --until 2 yr"), "needs quotes");
    }

    void messagesNameTheCause() {
        VERIFY_REFUSED(imported("a.json", "{\"title\": \"a//b,]\",\n\"seed\": 1, // mine\n}"),
                       "line 2: JSON allows no comments");
        VERIFY_REFUSED(imported("a.json", "{\"particles\": [{},\n\n]}"),
                       "line 1: JSON allows no trailing comma");
        VERIFY_REFUSED(imported("a.json", "{\"seed\": 1,}"), "trailing comma");
        VERIFY_REFUSED(imported("a.json", "{'seed': 1}"), "double quotes");
        VERIFY_REFUSED(imported("a.json", "{\"relativity\": True}"), "no word True");
        VERIFY_REFUSED(imported("a.json", "{\"seed\" 1,\n\"time\": 0,}"), "line 1 is not valid JSON");
        VERIFY_REFUSED(load("preset:orbit", {"dt=0.1"}), "“integrator.dt”");
        VERIFY_REFUSED(load("orbit"), "preset:orbit");
    }
};

QTEST_GUILESS_MAIN(InputFilesTest)
#include "input_files_test.moc"

#include "core/io/hdf5/hdf5_writer.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/user.h"
#include "ui/charts/chart.h"
#include "ui/common/background_task.h"
#include "ui/window/file_menu.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Pairs of muons from a resonance at 91 GeV; every fourth event is background at 10 GeV, badly isolated.
QByteArray dimuons() {
    std::mt19937 random(1);
    std::normal_distribution<double> mass(91, 2);
    QByteArray text = "pt1,eta1,phi1,Q1,pt2,eta2,phi2,Q2,iso\n";
    for (int event = 0; event < 400; ++event) {
        const bool background = event % 4 == 1;
        text += QString("%1,0,0,1,%1,0,3.141592654,-1,%2\n")
                    .arg(background ? 5 : mass(random) / 2)
                    .arg(background ? 9 : 1)
                    .toUtf8();
    }
    return text;
}

/// One atom, whose x in ångström is the number of its frame.
QByteArray trajectory() {
    QByteArray text;
    for (int frame = 0; frame < 10; ++frame)
        text += "1\n\nC " + QByteArray::number(frame) + " 0 0\n";
    return text;
}

int frameShown(User& user) {
    return qRound(user.particles()[0].position[0] * 1e10);
}

void willClick(User& user, const QString& button, const std::function<void(QWidget*)>& look = {}) {
    user.willHandle(
        [button, look](QWidget* dialog) {
            if (look)
                look(dialog);
            QTest::mouseClick(dialog->findChild<QPushButton*>(button), Qt::LeftButton);
        },
        "import-preview");
}

QString remarksIn(QWidget* preview) {
    return preview->findChild<QLabel*>("import-remarks")->text();
}

QString sampleIn(QWidget* preview, int column) {
    const QTreeWidgetItem* first = preview->findChild<QTreeWidget*>("import-sample")->topLevelItem(0);
    return first == nullptr ? QString() : first->text(column);
}

bool offersToOpen(QWidget* preview) {
    return preview->findChild<QPushButton*>("open-import")->isEnabled();
}

/// Types into a field of the preview, and waits until that has had an effect.
void retype(QWidget* preview, const QString& field, const QString& text) {
    const QString before = remarksIn(preview);
    auto* box = preview->findChild<QComboBox*>(field);
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClicks(box, text);
    QVERIFY(!offersToOpen(preview));
    QTRY_VERIFY(offersToOpen(preview) || remarksIn(preview) != before);
}

void drop(User& user, const QString& path, Qt::KeyboardModifiers keys = {}) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = user.viewport().mapTo(&user.window(), user.viewport().rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, keys);
    QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &files, Qt::NoButton, keys);
    QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(user.window().windowHandle(), &release);
    QCOMPARE(release.dropAction(), Qt::CopyAction);
    user.settle();
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& text) {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    static void open(User& user, const QString& path) {
        user.willPickFile(path);
        willClick(user, "open-import");
        user.choose("open");
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aStudentSeesThePeakThenCutsAndFits() {
        User user;
        user.window().resize(1366, 700);
        open(user, file("muons.csv", dimuons()));
        const auto* chart = user.find<Chart>("event-histogram");
        QTRY_VERIFY(chart->everything().caption.startsWith("400 of 400 events"));
        const QList<ChartData::Column> bins = chart->everything().table;
        QCOMPARE(std::accumulate(bins[2].values.begin(), bins[2].values.end(), 0.0), 400);
        VERIFY_CONTAINS(chart->everything().caption, "most between");
        QVERIFY(user.window().height() == 700 && user.viewport().height() > 200);
        QTRY_VERIFY(!user.player().playing());
        QVERIFY(user.particles()[0].position[1] < -1 && !user.document().hasUnsavedWork());

        user.pick("browser-dock/cut", "iso");
        user.type("browser-dock/cut_to", "5");
        user.pick("browser-dock/fit", "Gaussian");
        QTRY_VERIFY(chart->everything().caption.startsWith("300 of 400 events; mean "));
        VERIFY_NEAR(chart->everything().caption.section(' ', 5, 5).toDouble(), 91, 4 * 2 / std::sqrt(300));

        const QTemporaryDir folder;
        user.willPickFile(folder.filePath("z.csv"));
        user.choose("export-chart");
        VERIFY_CONTAINS(readFile(folder.filePath("z.csv")), "Invariant mass (GeV/c²): From");
        user.willPickFile(folder.filePath("z.svg"));
        user.click(user.find("export-event-histogram"));
        VERIFY_CONTAINS(readFile(folder.filePath("z.svg")), "300 of 400 events");
    }

    void eventsAreBrowsedInAChosenField() {
        User user;
        open(user, file("muons.csv", dimuons()));
        const auto across = [&] {
            return std::hypot(user.particles()[0].momentum[0], user.particles()[0].momentum[1]) / gevOverC;
        };
        user.click(user.find("next-entry"));
        QTRY_VERIFY(std::abs(across() - 5) < 1e-6);
        user.type("event-field", "-2");
        QTRY_VERIFY(user.particles()[0].position[1] > 0.1);
        user.type("entry-number", "398");
        QTRY_VERIFY(across() > 40);
        QCOMPARE(user.document().settings().forces[0].values.vector("B")[2], -2);
        user.choose("new-gravity");
        QTRY_VERIFY(user.window().findChild<QDockWidget*>("browser-dock") == nullptr);
    }

    void framesPlayScrubExportAndBecomeAScene() {
        User user;
        open(user, file("atom.xyz", trajectory()));
        user.click(user.find("play-frames"));
        QTRY_COMPARE(frameShown(user), 9);
        QTest::keyClick(user.find("entry-slider"), Qt::Key_Left);
        QTRY_COMPARE(frameShown(user), 8);
        user.willPickFile(folder_.filePath("all.xyz"));
        user.click(user.find("export-frames"));
        QCOMPARE(readFile(folder_.filePath("all.xyz")).count("Properties="), 10);
        user.click(user.find("use-as-scene"));
        QTRY_VERIFY(user.window().findChild<QDockWidget*>("browser-dock") == nullptr);
        QCOMPARE(frameShown(user), 8);
    }

    void browsingAsksBeforeItDiscardsAnEdit() {
        User user;
        open(user, file("atom.xyz", trajectory()));
        user.press(QKeySequence::SelectAll);
        user.type("inspector-dock/charge", "2 e");
        user.willAnswer(QMessageBox::Cancel);
        QTest::keyClick(user.find("entry-slider"), Qt::Key_Right);
        user.settle();
        QVERIFY(user.allAnswered() && frameShown(user) == 0 && user.particles()[0].charge > 0);
        QCOMPARE(user.find<QSlider>("entry-slider")->value(), 0);
        user.willAnswer(QMessageBox::Discard);
        user.click(user.find("play-frames"));
        QTRY_COMPARE(frameShown(user), 9);
        QVERIFY(user.allAnswered());
    }

    void aTableIsPreviewedThenOpenedAddedOrLeft() {
        const QString table = file("two.csv", "x [cm];note;mass\n150;<b>hi</b>;2\n-50;;3\n");
        User user("preset:dipole");
        const Scene before = user.document().scene();
        QStringList shown;
        user.willPickFile(table);
        willClick(user, "add-import", [&](QWidget* dialog) {
            const auto* list = dialog->findChild<QTreeWidget*>("table-columns");
            shown = {list->topLevelItem(0)->text(4), list->topLevelItem(1)->text(1),
                     list->topLevelItem(2)->text(2)};
        });
        user.choose("open");
        QCOMPARE(shown, QStringList({"1.5 m", "ignored", "kg (assumed)"}));
        QCOMPARE(user.particles().size(), before.present.particles.size() + 2);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().scene().present == before.present);

        user.willPickFile(table);
        user.willHandle([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
        user.choose("open");
        QVERIFY(user.document().scene().present == before.present);
        user.willPickFile(table);
        willClick(user, "open-import");
        user.choose("open");
        QVERIFY(user.particles().size() == 2 && user.particles()[1].mass == 3);
    }

    void thePreviewShowsOtherUnitsAtOnce() {
        User user;
        QStringList remarks, shown;
        user.willPickFile(file("sun.dat", "# x y mass\n2 0 3\n"));
        willClick(user, "add-import", [&](QWidget* preview) {
            remarks << remarksIn(preview);
            shown << sampleIn(preview, 1);
            retype(preview, "import-units", "length=kg");
            remarks << remarksIn(preview);
            retype(preview, "import-units", "length=au, mass=Msun");
            remarks << remarksIn(preview);
            shown << sampleIn(preview, 1) << sampleIn(preview, 6);
        });
        user.choose("open");
        VERIFY_CONTAINS(remarks.value(0),
                        "m for x, y; kg for mass; choose others with the preview's Units field");
        VERIFY_CONTAINS(remarks.value(1), "“kg” does not convert to m");
        QCOMPARE(remarks.value(2), "Nothing was assumed or left out.");
        QCOMPARE(shown, QStringList({"2 m", "2 au", "3 Msun"}));
        QCOMPARE(user.particles().mass.read().back(), 3 * si::solarMass);
    }

    void thePreviewMendsARefusal() {
        User user;
        QStringList remarks;
        user.willPickFile(file("muon.csv", "name,pdg,px,py,pz\nZo\xeb,13,10,0,0\n"));
        willClick(user, "open-import", [&](QWidget* preview) {
            remarks << remarksIn(preview);
            retype(preview, "import-encoding", "windows-1252");
            remarks << remarksIn(preview);
            retype(preview, "import-units", "momentum=GeV");
        });
        user.choose("open");
        VERIFY_CONTAINS(remarks.value(0), "not UTF-8");
        VERIFY_CONTAINS(remarks.value(0), "Encoding field");
        VERIFY_CONTAINS(remarks.value(1), "absurd");
        QCOMPARE(user.particles().size(), 1);
        QCOMPARE(user.particles()[0].name, "Zoë");
        VERIFY_CLOSE(user.particles()[0].momentum[0], 10 * gevOverC, 1e-14);
    }

    void chosenUnitsHoldForEveryFrame() {
        const QByteArray rows = "1.5 = A.D.\n X = 1000 Y = 0 Z = 0\n2.5 = A.D.\n X = 2000 Y = 0 Z = 0\n";
        User user;
        user.willPickFile(file("probe.txt", "$$SOE\n" + rows + "$$EOE\n"));
        willClick(user, "open-import",
                  [](QWidget* preview) { retype(preview, "import-units", "length=au"); });
        user.choose("open");
        QTest::keyClick(user.find("entry-slider"), Qt::Key_Right);
        QTRY_COMPARE(user.particles()[0].position[0], 2000 * si::astronomicalUnit);
    }

    void aFileFromTheCommandLineOffersThePreview() {
        const QString table = file("one.csv", "x,y\n2,0\n");
        User user;
        Reading reading{user.workspace().registry};
        user.document().replace(loadScene(table, reading));
        user.window().files().adopt(table, reading);
        user.settle();
        VERIFY_CONTAINS(user.notice(), "Units field");
        willClick(user, "open-import",
                  [](QWidget* preview) { retype(preview, "import-units", "length=km"); });
        user.click(user.find("remedy"));
        QCOMPARE(user.particles()[0].position[0], 2000);
    }

    void aDroppedFileOpensOrWithShiftIsAdded() {
        const QString molecule = file("water.xyz", "2\n\nO 0 0 0\nH 1 0 0\n");
        User user;
        QString remarks;
        willClick(user, "open-import", [&](QWidget* preview) { remarks = remarksIn(preview); });
        drop(user, molecule);
        QTRY_COMPARE(user.particles().size(), 2);
        VERIFY_CONTAINS(remarks, "elements");
        willClick(user, "add-import");
        drop(user, molecule, Qt::ShiftModifier);
        QTRY_COMPARE(user.particles().size(), 4);
        QCOMPARE(user.document().undoStack().count(), 1);
    }

    void aBadFileChangesNothing() {
        User user("preset:dipole");
        const Scene before = user.document().scene();
        user.willPickFile(file("bad.xyz", "1\n\nH 0 two 0\n"));
        user.willAnswer(QMessageBox::Ok);
        user.choose("open");
        VERIFY_CONTAINS(user.lastMessage(), "line 3: “two”");
        QVERIFY(user.document().scene().present == before.present);
    }

    void saveNeverWritesOverAnImportedHdf5File() {
        const QString path = folder_.filePath("event.h5");
        {
            QFile target(path);
            target.open(QIODevice::ReadWrite);
            hdf5::Writer writer(target);
            for (const QString name : {"px", "py", "pz", "pid"})
                writer.write<double>('/' + name, std::array{13.0}, {});
            writer.commit();
        }
        User user;
        open(user, path);
        QVERIFY(user.particles().size() == 1 && user.document().path().isEmpty());
    }

    void longWorkShowsItsProgressAndCanBeCancelled() {
        User user;
        int shown = 0;
        user.willHandle([&](QWidget* dialog) {
            const auto* bar = dialog->findChild<QProgressBar*>();
            if (QTest::qWaitFor([bar] { return bar->value() > 0; }))
                shown = 100 * bar->value() / bar->maximum();
            QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        QVERIFY(!runInBackground(&user.window(), "Working", "It failed.", [](const Progress& progress) {
            for (;; QTest::qSleep(1))
                progress.report(0.25);
        }));
        QCOMPARE(shown, 25);
    }
};

QTEST_MAIN(ImportingTest)
#include "importing_test.moc"

#include "core/io/scene/scene_files.h"
#include "tests/support/user.h"
#include "ui/charts/chart.h"
#include "ui/window/language.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTranslator>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void replaceFile(const QString& path, const QByteArray& bytes) {
    QFile::remove(path);
    writeFile(path, bytes);
}

} // namespace

class KitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFormulaShowsItsFaultWhileTypedAndItsConstantsGetSliders() {
        User user(unitless("{'forces': [{'type': 'formula'}], 'particles': [{'position': [1, 0]}]}"));
        QWidget* line = user.find("formula/potential-text");
        user.click(line);
        QTest::keyClicks(line, "k*x^2");
        user.settle();
        VERIFY_CONTAINS(user.find<QLabel>("formula/potential-fault")->text(), "“k”");
        user.press(Qt::Key_Return);
        user.type("formula/constants-text", "k = 3");
        QVERIFY(!user.window().findChild<QLabel*>("potential-fault")->isVisible());
        QCOMPARE(user.player().snapshot().force[0][0], -6);
        QTest::keyClick(user.find("formula/k-slider"), Qt::Key_End);
        user.settle();
        QCOMPARE(user.player().snapshot().force[0][0], -600);
        user.choose("undo");
        QCOMPARE(user.find<QLineEdit>("formula/constants-text")->text(), "k = 3");
    }

    void anObservableIsAddedAndCharted() {
        User user(load("preset:cluster", {"view.charts.shown=observables"}));
        user.click(user.find("add-observable"));
        user.pick("charts/type", "Virial ratio");
        user.playUntil(0.05);
        const QList<QPointF> points = user.find<Chart>("observables-chart")->everything().curves.at(0).points;
        QVERIFY(points.size() > 1);
        VERIFY_NEAR(points.last().y(), 1, 0.1);
        user.click(user.find("remove-observable"));
        QVERIFY(user.document().settings().observables.isEmpty());
    }

    void aRebuiltPluginTakesOverAndABrokenOneDoesNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.so");
        writeFile(path, readFile(built("examples/harmonic-trap.so")));
        User user(unitless(
            "{'forces': [{'type': 'harmonic-trap', 'stiffness': 2}], 'particles': [{'position': [1, 0]}]}"));
        user.willPickFile(path);
        user.choose("load-plugin");
        user.playUntil(0.01);
        const Particles before = user.particles();
        replaceFile(path, "half a file");
        QTRY_VERIFY(user.notice().contains("mine.so"));
        QCOMPARE(user.player().snapshot().error, "");

        replaceFile(path, readFile(built("test-plugins/later/rebuilt.so")));
        QTRY_VERIFY(user.notice().contains("Loaded the new"));
        user.settle();
        QVERIFY(user.particles() == before);
        QCOMPARE(user.player().snapshot().force[1][0], 7);
        QVERIFY(!user.document().settings().forces[0].values.contains("stiffness"));
    }

    void f1OpensTheManualWithAPageForEachLink() {
        User user;
        user.press(Qt::Key_F1);
        auto* manual = user.window().findChild<QDialog*>("manual");
        auto* pages = manual->findChild<QListWidget*>();
        for (int row = 0; row < pages->count(); ++row) {
            QTest::mouseClick(pages->viewport(), Qt::LeftButton, {},
                              pages->visualItemRect(pages->item(row)).center());
            const QString text = manual->findChild<QTextBrowser*>()->toPlainText();
            QVERIFY(text.startsWith(pages->item(row)->text()) && text.size() > 500);
        }
    }

    /// Last, since it leaves the translations installed.
    void theChosenLanguageReachesPresetsAndNumbers() {
        User user;
        const QTemporaryDir folder;
        saveScene(folder.filePath("class.h5"), user.document().scene());
        user.choose("language-es");
        useSavedLanguage();
        QCOMPARE(load(folder.filePath("class.h5")).settings.about.text("notes"),
                 load("preset:new-electrostatics").settings.about.text("notes"));
        QVERIFY(load("preset:dipole").settings.about.text("title").startsWith("Dipolo"));
        QCOMPARE(Text::tr("Time"), "Tiempo");
        QCOMPARE(formatNumber(1.5, 3), "1,5");
        QSettings().clear();
    }
};

QTEST_MAIN(KitTest)
#include "kit_test.moc"

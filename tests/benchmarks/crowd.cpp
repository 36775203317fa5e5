// Works the real window on a large scene with the mouse and the keyboard. Prints, for each thing done, the
// seconds until its result was on show and the longest that the window went unserved.

#include "core/base/stopwatch.h"
#include "tests/support/user.h"
#include "ui/viewport/layer_stack.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextStream>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

class Tour {
public:
    explicit Tour(const QString& address) : user_(address) {
        heartbeat_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&heartbeat_, &QTimer::timeout, [this] { beat(); });
        heartbeat_.start(1);
    }

    QJsonObject run() {
        const double reach = user_.viewport().frame().height / 3;
        const auto key = [this](const QKeySequence& keys) {
            return [this, keys] { QTest::keySequence(&user_.window(), keys); };
        };
        time("step", key(Qt::Key_Period));
        time("pan while a step runs, and pause", [&] {
            user_.player().setPlaying(true);
            for (int move = 0; move < 10; ++move) {
                QTest::keyClick(&user_.viewport(), move % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
                QTest::qWait(30);
            }
            user_.player().setPlaying(false);
        });
        time("step back", key(Qt::Key_Comma));
        time("pick", [&] { drag({}, {}); });
        time("select by a box", [&] { drag({-9 * reach, 9 * reach, 0}, {}); });
        time("select all", key(QKeySequence::SelectAll));
        time("change the mass of all", key(Qt::Key_S));
        time("move all", [&] { drag({}, {reach / 9, 0, 0}); });
        time("undo", key(QKeySequence::Undo));
        time("delete a few", [&] {
            user_.document().select({2, 3});
            key(QKeySequence::Delete)();
        });
        time("sort the table", [&] {
            constexpr int columnOfX = 5;
            user_.window()
                .findChild<QTableView*>("particle-table")
                ->sortByColumn(columnOfX, Qt::DescendingOrder);
        });
        for (const char* layer : {"field-arrows", "field-lines", "equipotentials", "potential-map"}) {
            time(layer, [&] { show(layer, true); });
            show(layer, false);
        }
        const QTemporaryDir folder;
        user_.willPickFile(folder.filePath("crowd.h5"));
        time("save", key(QKeySequence::Save));
        user_.willPickFile(folder.filePath("crowd.h5"));
        time("open", key(QKeySequence::Open));
        return results_;
    }

private:
    void beat() { stall_ = std::max(stall_, 1e-3 * static_cast<double>(sinceBeat_.restart())); }

    void drag(const Vec3& from, const Vec3& to) {
        const auto within = [this](const Vec3& position) {
            const QPoint point = user_.pointOf(position);
            return QPoint(std::max(point.x(), 3), std::max(point.y(), 3));
        };
        QTest::mousePress(&user_.viewport(), Qt::LeftButton, {}, within(from));
        QTest::qWait(1);
        QTest::mouseMove(&user_.viewport(), within(to));
        QTest::qWait(1);
        QTest::mouseRelease(&user_.viewport(), Qt::LeftButton, {}, within(to));
    }

    void show(const QString& layer, bool visible) {
        const Extension& extension =
            user_.window().workspace().registry.require(Family::Visualization, layer);
        user_.document().edit(
            layer, [&](Scene& scene) { layerValues(scene.settings, extension).set("visible", visible); });
    }

    void time(const QString& name, const std::function<void()>& action) {
        QTest::qWait(300);
        QElapsedTimer timer;
        timer.start();
        sinceBeat_.start();
        stall_ = 0;
        action();
        beat();
        for (int calm = 0; calm < 3;
             calm = user_.player().idle() && !user_.viewport().painter().layers().busy() ? calm + 1 : 0)
            QTest::qWait(10);
        beat();
        results_[QString("%1. %2").arg(results_.size() + 1, 2).arg(name)] =
            QJsonArray{secondsOn(timer), stall_};
    }

    User user_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    double stall_ = 0;
    QJsonObject results_;
};

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QTextStream(stdout) << QJsonDocument(Tour(QApplication::arguments().value(1)).run()).toJson();
}

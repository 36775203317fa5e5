#include "tests/support/user.h"
#include "ui/commands/clipboard.h"

#include <QClipboard>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTableView>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using Pairs = QList<QList<qint64>>;

Scene threeWith(const QString& forces) {
    return unitless("{'world': {'dimensions': 2}, 'view': {'camera': {'height': 10}}, 'forces': [" + forces +
                    "], 'particles': [{'position': [-2, 0]}, {'position': [0, 0]}, {'position': [2, 0]}]}");
}

Scene chain() {
    return threeWith(
        "{'type': 'spring-bond', 'links': [{'between': [1, 2], 'stiffness': 5}, {'between': [2, 3]}]}");
}

QList<Values> rowsOf(User& user) {
    QList<Values> rows;
    for (const Component& force : user.document().settings().forces)
        if (force.type == "spring-bond")
            rows += force.values.records("links");
    return rows;
}

Pairs linksOf(User& user) {
    Pairs pairs;
    for (const Values& row : rowsOf(user))
        pairs << row.ids("between");
    return pairs;
}

void selectFirstTwo(User& user) {
    user.clickAt({-2, 0, 0});
    user.clickAt({0, 0, 0}, Qt::ShiftModifier);
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBondThatIsAddedLinksTheSelectionAndIsDrawn() {
        User user(threeWith({}), {"spring-bond"});
        selectFirstTwo(user);
        const std::size_t strokes = user.viewport().painter().primitives().lines.size();
        user.choose("add-spring-bond");
        QCOMPARE(linksOf(user), Pairs({{1, 2}}));
        QCOMPARE(user.player().snapshot().force[0][0], 1);
        QCOMPARE(user.viewport().painter().primitives().lines.size(), strokes + 2);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().settings().forces.isEmpty());
    }

    void linksAreAddedTypedAndRemovedInThePanel() {
        User user(threeWith("{'type': 'spring-bond'}"), {"spring-bond"});
        user.click(user.find("links/add-row"));
        VERIFY_CONTAINS(user.find<QLabel>("links/advice")->text(), "select 2");
        QVERIFY(linksOf(user).isEmpty());
        selectFirstTwo(user);
        user.click(user.find("links/add-row"));
        user.click(user.find("links/add-row"));
        QCOMPARE(user.find<QLineEdit>("links/between")->text(), "1, 2");
        user.type("links/between", "#3 2");
        user.type("links/stiffness", "4 N/m");
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {3, 2}}));
        QCOMPARE(rowsOf(user)[1].number("stiffness"), 4);

        user.type("links/between", "3, 9");
        VERIFY_CONTAINS(user.notice(), "particle 9");
        QCOMPARE(user.find<QLineEdit>("links/between")->text(), "3, 2");

        auto* rows = user.find<QTableView>("links/rows");
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {},
                          rows->visualRect(rows->model()->index(0, 0)).center());
        QCOMPARE(user.find<QLineEdit>("links/between")->text(), "1, 2");
        user.click(user.find("links/remove-row"));
        QCOMPARE(linksOf(user), Pairs({{3, 2}}));
        user.press(QKeySequence::Undo);
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {3, 2}}));
    }

    void thousandsOfLinksTakeNoMoreWidgetsThanTwo() {
        User user(chain(), {"spring-bond"});
        const qsizetype widgets = user.find("links")->findChildren<QWidget*>().size();
        QJsonArray links;
        while (links.size() < 5000)
            links << rowsOf(user)[0].json();
        user.document().edit("many",
                             [&](Scene& scene) { scene.settings.forces[0].values.set("links", links); });
        user.settle();
        QCOMPARE(user.find("links")->findChildren<QWidget*>().size(), widgets);
        user.click(user.find<QTableView>("links/rows")->viewport());
        user.press(Qt::CTRL | Qt::Key_End);
        user.type("links/length", "7");
        QCOMPARE(rowsOf(user)[4999].number("length"), 7);
        QCOMPARE(rowsOf(user)[4998].number("length"), 1);
    }

    void duplicateCutAndPasteCarryTheLinksAmongTheirParticles() {
        User user(chain(), {"spring-bond"});
        selectFirstTwo(user);
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {2, 3}, {4, 5}}));
        user.press(QKeySequence::Cut);
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {2, 3}}));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("id\t"));
        user.hover({0, 3, 0});
        user.press(QKeySequence::Paste);
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {2, 3}, {6, 7}}));
        QCOMPARE(rowsOf(user)[2].number("stiffness"), 5);
        user.press(QKeySequence::Undo);
        QCOMPARE(linksOf(user), Pairs({{1, 2}, {2, 3}}));
        QCOMPARE(user.particles().size(), 3U);
    }

    void linksAreStillFollowedAtMomentsFromBeforeTheirPluginCame() {
        User user(threeWith("{'type': 'spring-bond', 'enabled': true, 'group': '', "
                            "'links': [{'between': [1, 2], 'stiffness': 1, 'length': 1}]}"));
        user.clickAt({2, 0, 0});
        user.press(Qt::Key_P);
        user.workspace().loadPlugin(built("examples/spring-bond.so"));
        user.press(QKeySequence::Undo);
        QCOMPARE(user.particles().fixed[2], 0);
        QVERIFY(user.document().undoStack().canRedo());
        user.clickAt({-2, 0, 0});
        user.press(Qt::Key_Delete);
        QVERIFY(linksOf(user).isEmpty());
    }

    void anotherWindowTakesTheLinksIfItHasTheirPlugin() {
        {
            User source(chain(), {"spring-bond"});
            selectFirstTwo(source);
            source.press(QKeySequence::Copy);
        }
        User user(threeWith({}));
        user.hover({0, 3, 0});
        user.press(QKeySequence::Paste);
        QCOMPARE(user.particles().size(), 5U);
        VERIFY_CONTAINS(user.notice(), "“spring-bond”");
        QVERIFY(user.document().settings().forces.isEmpty());
        user.workspace().loadPlugin(built("examples/spring-bond.so"));
        user.hover({0, -3, 0});
        user.press(QKeySequence::Paste);
        QCOMPARE(linksOf(user), Pairs({{6, 7}}));
    }

    void faultyLinksOnTheClipboardAreLeftOut() {
        User user(threeWith({}), {"spring-bond"});
        auto* content = new QMimeData;
        content->setText("id,x,y,mass\n1,0,0,1\n2,1,0,1\n");
        content->setData(
            linksMimeType,
            R"({"forces": [{"type": "spring-bond", "values": {"links": [{"between": [1, 1]}]}}]})");
        QGuiApplication::clipboard()->setMimeData(content);
        user.hover({0, 3, 0});
        user.press(QKeySequence::Paste);
        QCOMPARE(user.particles().size(), 5U);
        VERIFY_CONTAINS(user.notice(), "given twice");
        QVERIFY(linksOf(user).isEmpty());
    }
};

QTEST_MAIN(LinksTest)
#include "links_test.moc"

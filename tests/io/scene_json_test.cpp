#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

using namespace corpuscle;
using namespace corpuscle::testing;

class SceneJsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePiecesMakeTheWholeDocument() {
        for (const int count : {0, 1, 256, 3000})
            for (const int steps : {0, 2}) {
                Scene scene =
                    sceneFrom(QString("{'particles': [{'count': %1, 'velocity': [1, 2]}]}").arg(count));
                scene.settings.about.set("notes", "\n    \"particles\": [\n    \"start\": {");
                scene = run(scene, steps).scene;
                QByteArray text;
                qsizetype longest = 0;
                writeSceneJson(
                    [&](const QByteArray& piece) {
                        text += piece;
                        longest = std::max(longest, piece.size());
                    },
                    scene);
                QCOMPARE(text, QJsonDocument::fromJson(text).toJson());
                QVERIFY(longest < 200'000);
                const Scene read = sceneFromJson(parseJsonObject(text), {}, {}, registry());
                QVERIFY(read.present.particles == scene.present.particles);
                QVERIFY(steps == 0 || read.start.particles == scene.start.particles);
            }
    }

    /// Making the first entry would fail for another reason.
    void theLimitIsCheckedBeforeAnyEntryIsMade() {
        const QString first = "{'particles': [{'generator': 'gas', 'count': 15000000, 'mass': -1}, ";
        VERIFY_REFUSED(sceneFrom(first + "{'count': 15000000}]}"), "particles.1: a count of 30000000");
        VERIFY_REFUSED(sceneFrom(first + "{'count': 4999990}, {'generator': 'ring'}]}"),
                       "particles.2: a count of 20000010");
    }
};

QTEST_GUILESS_MAIN(SceneJsonTest)
#include "scene_json_test.moc"

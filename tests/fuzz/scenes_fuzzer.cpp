#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "tests/fuzz/fuzzing.h"

#include <QRegularExpression>

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Millions of copies of a particle are a sound scene, but a slow one.
    static const QRegularExpression crowd(R"("count"\s*:\s*(?!\d{1,3}\s*[,}]))");
    const QByteArray text = bytesOf(data, size);
    if (!crowd.match(QString::fromUtf8(text)).hasMatch())
        mayRefuse([&] {
            writeSceneJson([](const QByteArray&) {},
                           sceneFromJson(parseJsonObject(text), {}, {}, registry()));
        });
    return 0;
}

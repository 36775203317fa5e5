#include "plugins/formats/atoms/foreign_units.h"
#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(bytesOf(data, size));
    mayRefuse([&] { siUnit(parseUnit(text).dimension); });
    for (const Dimension measure : {dimension::length, dimension::momentum}) {
        mayRefuse([&] { parseForeignUnit(text, measure); });
        mayRefuse([&] {
            if (!std::isfinite(parseQuantity(text, measure)))
                std::abort();
        });
    }
    return 0;
}

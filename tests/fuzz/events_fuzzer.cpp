#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto open : {openHepmc, openLesHouches})
        mayRefuse([&] { readEntries(*open(TextFile(fileOf(data, size)), {})); });
    return 0;
}

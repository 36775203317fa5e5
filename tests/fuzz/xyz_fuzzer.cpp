#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readEntries(InputFile::inMemory("a.xyz", bytesOf(data, size)));
    return 0;
}

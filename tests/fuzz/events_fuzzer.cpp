#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const char* name : {"a.hepmc", "a.lhe"})
        readEntries(InputFile::inMemory(name, bytesOf(data, size)));
    return 0;
}

#include "core/io/text/table_reader.h"
#include "core/model/scene/settings.h"
#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const World world = worldOf(Settings());
    mayRefuse([&] {
        const InputFile input = InputFile::inMemory("a.csv", bytesOf(data, size));
        const auto file = input.openText();
        TableHeader header = findHeader(*file);
        header.lookFor(parameter::number({"dose"}, dimension::energy, 0));
        if (header.kind == TableHeader::Kind::EventRows)
            readEntries(input);
        else
            readTable(*file, header, world);
    });
    return 0;
}

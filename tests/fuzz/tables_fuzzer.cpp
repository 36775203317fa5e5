#include "core/io/text/table_reader.h"
#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const World world = worldOf(Settings());
    mayRefuse([&] {
        auto file = fileOf(data, size);
        const TableHeader header = findHeader(*file);
        if (header.kind == TableHeader::Kind::EventRows)
            readEntries(*openEventRows(TextFile(std::move(file)), header, {}));
        else
            readTable(*file, header, world);
    });
    return 0;
}

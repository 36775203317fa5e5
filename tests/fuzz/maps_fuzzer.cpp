#include "plugins/fields/maps/smooth_map.h"
#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mayRefuse([&] {
        const maps::SmoothMap map(maps::readFieldTable(bytesOf(data, size)));
        const auto& [x, y, z] = map.grid().ticks;
        VectorBuffer room(1);
        for (const Vec3& corner : {Vec3{x.low, y.low, z.low}, Vec3{x.high, y.high, z.high}})
            if (map.contains(corner))
                map.at(corner, {room.columns(), room.columns(), room.flat()});
    });
    return 0;
}

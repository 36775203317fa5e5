#include "core/model/geometry/polyhedron.h"
#include "tests/fuzz/fuzzing.h"

using namespace corpuscle;
using namespace corpuscle::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mayRefuse([&] {
        const Mesh mesh(bytesOf(data, size), 1, {});
        const Bounds bounds = mesh.bounds();
        // A way through the middle must agree with its ends about what is inside.
        const bool odd = mesh.crossings(bounds.low, bounds.middle()).size() % 2 == 1;
        if (std::isnan(mesh.distance(bounds.middle())) ||
            (!mesh.isSheet() && odd != (mesh.contains(bounds.low) != mesh.contains(bounds.middle()))))
            std::abort();
    });
    return 0;
}

#include "core/numerics/instruction_sets.h"

#include <hwy/targets.h>

namespace corpuscle {

std::int64_t instructionSets() {
    return hwy::SupportedTargets();
}

} // namespace corpuscle

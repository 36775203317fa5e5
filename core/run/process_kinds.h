#pragma once

#include "core/api/process.h"
#include "core/api/registry.h"

namespace corpuscle {

template <class... Kinds>
bool anyProcessIs(const std::vector<Registry::Use<Process>>& processes) {
    return std::ranges::any_of(
        processes, [](const auto& use) { return (dynamic_cast<const Kinds*>(use.part.get()) || ...); });
}

} // namespace corpuscle

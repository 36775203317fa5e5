#pragma once

#include <cstddef>

namespace corpuscle {

struct IndexRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool contains(std::size_t index) const { return index >= begin && index < end; }
    bool operator==(const IndexRange&) const = default;
};

} // namespace corpuscle

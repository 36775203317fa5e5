#pragma once

#include <cstdint>
#include <memory>

struct XXH3_state_s;

namespace corpuscle {

/// XXH3 in 64 bits, which keeps up with memory. Files hold it as a signed number.
class Checksum {
public:
    Checksum();

    void add(const void* bytes, std::size_t size);
    std::int64_t value() const;

    static std::int64_t of(const void* bytes, std::size_t size);

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

} // namespace corpuscle

#include "core/io/checksum.h"

#include <xxhash.h>

#include <new>

// It picks the widest vectors that the processor has.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

namespace corpuscle {

Checksum::Checksum() : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
    if (!state_)
        throw std::bad_alloc();
    XXH3_64bits_reset(state_.get());
}

void Checksum::add(const void* bytes, std::size_t size) {
    XXH3_64bits_update(state_.get(), bytes, size);
}

std::int64_t Checksum::value() const {
    return static_cast<std::int64_t>(XXH3_64bits_digest(state_.get()));
}

std::int64_t Checksum::of(const void* bytes, std::size_t size) {
    return static_cast<std::int64_t>(XXH3_64bits(bytes, size));
}

} // namespace corpuscle

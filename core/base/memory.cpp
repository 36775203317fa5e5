#include "core/base/memory.h"

#include <sys/mman.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <memory>

namespace corpuscle {

void willFill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20;
    if (std::align(largePage, largePage, memory, bytes) != nullptr)
        madvise(memory, bytes / largePage * largePage, MADV_HUGEPAGE);
#endif
}

void trimHeap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace corpuscle

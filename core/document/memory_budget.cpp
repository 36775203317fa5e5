#include "core/document/memory_budget.h"

#include <QFile>

#include <unistd.h>

#include <algorithm>

namespace corpuscle {
namespace {

std::size_t usableMemory() {
    const auto installed =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    // A container sees its own control group here. Without a limit, the file says "max".
    QFile file("/sys/fs/cgroup/memory.max");
    const std::size_t limit = file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toULongLong() : 0;
    return limit > 0 ? std::min(limit, installed) : installed;
}

} // namespace

MemoryBudget MemoryBudget::within(std::size_t memory) {
    // An entry of the history may hold a whole timeline, so the history has the larger share.
    const std::size_t seventh = std::min(memory / 70, std::size_t{256} << 20U);
    return {4 * seventh, 3 * seventh};
}

MemoryBudget MemoryBudget::ofMachine() {
    static const MemoryBudget budget = within(usableMemory());
    return budget;
}

} // namespace corpuscle

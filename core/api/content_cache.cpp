#include "core/api/content_cache.h"

#include <QCryptographicHash>

#include <algorithm>

namespace corpuscle {

ContentCache::Result ContentCache::find(const QByteArray& content, std::size_t bytes,
                                        const std::function<Result()>& make) {
    // A floor bounds the number of results. One that is larger than the budget is kept alone.
    constexpr std::size_t leastCost = 64 << 10;
    const QByteArray key = QCryptographicHash::hash(content, QCryptographicHash::Sha256);
    std::shared_ptr<Slot> slot;
    if (const std::lock_guard lock(mutex_); const auto* known = slots_.object(key)) {
        slot = *known;
    } else {
        slot = std::make_shared<Slot>();
        slots_.insert(key, new std::shared_ptr(slot),
                      static_cast<qsizetype>(std::clamp<std::size_t>(bytes, leastCost, budget)));
    }
    const std::lock_guard lock(slot->making);
    if (!slot->result)
        slot->result = make();
    return slot->result;
}

void ContentCache::clear() {
    const std::lock_guard lock(mutex_);
    slots_.clear();
}

} // namespace corpuscle

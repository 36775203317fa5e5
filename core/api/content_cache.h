#pragma once

#include <QByteArray>
#include <QCache>

#include <functional>
#include <memory>
#include <mutex>

namespace corpuscle {

/// Results that are slow to make, kept under the content that they follow from. The least recently used go
/// first. Any thread may ask.
class ContentCache {
public:
    using Result = std::shared_ptr<const void>;

    /// While one thread makes a result, others that want the same wait for it. If `make` throws, nothing is
    /// kept.
    Result find(const QByteArray& content, std::size_t bytes, const std::function<Result()>& make);
    void clear();

private:
    static constexpr qsizetype budget = qsizetype{512} << 20;

    struct Slot {
        std::mutex making;
        Result result;
    };

    std::mutex mutex_;
    QCache<QByteArray, std::shared_ptr<Slot>> slots_{budget};
};

} // namespace corpuscle

#pragma once

#include <atomic>
#include <memory>

namespace corpuscle::bem {

/// Something that is made when it is first asked for. Two threads may make it at once, and one of the two is
/// then dropped, so it must not matter who makes it.
template <class T>
class Lazy {
public:
    ~Lazy() { delete made_.load(); }

    /// `make` returns a unique_ptr.
    template <class Make>
    T& get(const Make& make) const {
        if (T* known = made_.load(std::memory_order_acquire))
            return *known;
        std::unique_ptr<T> own = make();
        T* other = nullptr;
        return made_.compare_exchange_strong(other, own.get(), std::memory_order_acq_rel) ? *own.release()
                                                                                          : *other;
    }

private:
    mutable std::atomic<T*> made_ = nullptr;
};

} // namespace corpuscle::bem

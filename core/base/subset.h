#pragma once

#include "core/base/vectors.h"

#include <functional>

namespace corpuscle {

/// Some of the particles, presented as columns of their own. When it is all of them, nothing is copied.
class Subset {
public:
    Subset() = default;
    Subset(std::size_t total, const std::function<bool(std::size_t)>& isMember);

    /// These rows, in this order.
    explicit Subset(std::span<const std::uint32_t> rows)
        : members_(rows.begin(), rows.end()), whole_(false) {}

    std::size_t size() const { return members_.size(); }
    bool empty() const { return members_.empty(); }
    bool whole() const { return whole_; }
    std::span<const std::uint32_t> members() const { return members_; }

    /// The members' entries, padded with zeros.
    template <class T>
    std::vector<T, BlockAllocator<T>> pick(std::span<const T> all) const {
        std::vector<T, BlockAllocator<T>> picked(padded(size()));
        for (std::size_t i = 0; i < size(); ++i)
            picked[i] = all[members_[i]];
        return picked;
    }

    /// `all` itself, or the members' entries copied into `storage`.
    ConstVectors gather(const ConstVectors& all, VectorBuffer& storage) const;
    /// Adds the members' entries to theirs in `all`.
    void scatter(const ConstVectors& part, const Vectors& all) const;

    /// Lets `add` add to the members' entries of `all`, by way of `storage` if need be.
    template <class Add>
    void addThrough(const Vectors& all, VectorBuffer& storage, const Add& add) const {
        if (whole_)
            return add(all);
        add(storage.cleared(size()));
        scatter(readOnly(storage.columns()), all);
    }

private:
    std::vector<std::uint32_t> members_;
    bool whole_ = true;
};

} // namespace corpuscle

#include "core/base/subset.h"

namespace corpuscle {

Subset::Subset(std::size_t total, const std::function<bool(std::size_t)>& isMember) {
    for (std::uint32_t index = 0; index < total; ++index)
        if (isMember(index))
            members_.push_back(index);
    whole_ = members_.size() == total;
}

ConstVectors Subset::gather(const ConstVectors& all, VectorBuffer& storage) const {
    if (whole_)
        return all;
    const Vectors part = storage.cleared(size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        for (std::size_t i = 0; i < size(); ++i)
            part[axis][i] = all[axis][members_[i]];
    return readOnly(part);
}

void Subset::scatter(const ConstVectors& part, const Vectors& all) const {
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (whole_)
            std::transform(part[axis].begin(), part[axis].begin() + std::ssize(members_), all[axis].begin(),
                           all[axis].begin(), std::plus());
        else
            for (std::size_t i = 0; i < size(); ++i)
                all[axis][members_[i]] += part[axis][i];
}

} // namespace corpuscle

#include "core/base/column.h"

#include <algorithm>

namespace corpuscle {

std::span<const std::byte> sharedZeros() {
    // Were it const, it would be part of the library's file.
    alignas(64) static std::array<std::byte, std::size_t{160} << 20> zeros;
    return zeros;
}

bool TextColumn::anyText() const {
    return texts_.size() > 1 &&
           std::ranges::any_of(codes_.read(), [](std::int32_t code) { return code != 0; });
}

bool TextColumn::contains(const QString& text) const {
    return std::ranges::count(codes_.read(), text.isEmpty() ? 0 : codeOfText_.value(text, -1)) > 0;
}

void TextColumn::append(const TextColumn& more) {
    std::vector<std::int32_t> ours;
    for (const QString& text : more.texts_)
        ours.push_back(codeOf(text));
    codes_.append(more.codes_);
    if (more.texts_.size() == 1)
        return;
    for (std::int32_t& code : codes_.edit().last(more.size()))
        code = ours[static_cast<std::size_t>(code)];
}

bool TextColumn::operator==(const TextColumn& other) const {
    if (sharesWith(other))
        return true;
    return std::ranges::equal(
        codes_.read(), other.codes_.read(),
        [&](std::int32_t ours, std::int32_t theirs) { return texts_[ours] == other.texts_[theirs]; });
}

std::int32_t TextColumn::codeOf(const QString& text) {
    if (text.isEmpty())
        return 0;
    if (const auto known = codeOfText_.constFind(text); known != codeOfText_.cend())
        return *known;
    const auto code = static_cast<std::int32_t>(texts_.size());
    texts_ << text;
    codeOfText_.insert(text, code);
    return code;
}

} // namespace corpuscle

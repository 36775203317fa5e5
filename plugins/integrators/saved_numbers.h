#pragma once

#include <QByteArray>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace corpuscle {

inline void appendNumbers(QByteArray& saved, std::span<const double> numbers) {
    saved.append(reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size_bytes()));
}

inline std::vector<double> numbersIn(const QByteArray& saved) {
    std::vector<double> numbers(static_cast<std::size_t>(saved.size()) / sizeof(double));
    std::copy_n(saved.data(), numbers.size() * sizeof(double), reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

/// No method saves this number for any other reason.
constexpr double sectionMark = -0x1.5ec710ep+1000;

/// Adds numbers, if there are any, that takeSection() can tell from all before them.
inline void appendSection(QByteArray& saved, std::span<const double> numbers) {
    if (numbers.empty())
        return;
    appendNumbers(saved, std::array{sectionMark});
    appendNumbers(saved, numbers);
}

inline std::vector<double> takeSection(std::vector<double>& numbers) {
    const auto mark = std::ranges::find(numbers, sectionMark);
    std::vector<double> section(mark == numbers.end() ? mark : mark + 1, numbers.end());
    numbers.erase(mark, numbers.end());
    return section;
}

} // namespace corpuscle

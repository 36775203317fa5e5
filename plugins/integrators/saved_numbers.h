#pragma once

#include <QByteArray>

#include <algorithm>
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

} // namespace corpuscle

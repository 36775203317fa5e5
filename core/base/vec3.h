#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>

namespace corpuscle {

/// A vector in space. It is zero unless it is given components.
struct Vec3 {
    std::array<double, 3> components{};

    constexpr double& operator[](std::size_t axis) { return components[axis]; }
    constexpr const double& operator[](std::size_t axis) const { return components[axis]; }
    constexpr double* data() { return components.data(); }
    constexpr const double* data() const { return components.data(); }
    constexpr double* begin() { return data(); }
    constexpr const double* begin() const { return data(); }
    constexpr double* end() { return data() + 3; }
    constexpr const double* end() const { return data() + 3; }

    /// By x, then y, then z, for sorting.
    auto operator<=>(const Vec3&) const = default;
};

constexpr Vec3 unitVector(std::size_t axis) {
    return {axis == 0 ? 1.0 : 0.0, axis == 1 ? 1.0 : 0.0, axis == 2 ? 1.0 : 0.0};
}

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

constexpr Vec3 operator-(const Vec3& a, const Vec3& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

constexpr Vec3 operator-(const Vec3& v) {
    return {-v[0], -v[1], -v[2]};
}

constexpr Vec3 operator*(const Vec3& v, double factor) {
    return {v[0] * factor, v[1] * factor, v[2] * factor};
}

constexpr Vec3 operator*(double factor, const Vec3& v) {
    return v * factor;
}

constexpr Vec3 operator/(const Vec3& v, double divisor) {
    return {v[0] / divisor, v[1] / divisor, v[2] / divisor};
}

constexpr Vec3& operator+=(Vec3& a, const Vec3& b) {
    return a = a + b;
}

constexpr Vec3& operator-=(Vec3& a, const Vec3& b) {
    return a = a - b;
}

constexpr double dot(const Vec3& a, const Vec3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

constexpr double squaredLength(const Vec3& v) {
    return dot(v, v);
}

inline double length(const Vec3& v) {
    // The square is enough unless it leaves the range of doubles.
    const double squared = squaredLength(v);
    return squared > 1e-280 && squared < 1e280 ? std::sqrt(squared) : std::hypot(v[0], v[1], v[2]);
}

/// The zero vector stays as it is.
inline Vec3 normalized(const Vec3& v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

inline double largestComponent(const Vec3& v) {
    return std::max({std::abs(v[0]), std::abs(v[1]), std::abs(v[2])});
}

inline bool isFinite(const Vec3& v) {
    return std::isfinite(v[0]) && std::isfinite(v[1]) && std::isfinite(v[2]);
}

/// Turned about a unit `axis` by an `angle` in radians (Rodrigues's formula).
inline Vec3 rotated(const Vec3& v, const Vec3& axis, double angle) {
    const Vec3 along = axis * dot(axis, v);
    return along + (v - along) * std::cos(angle) + cross(axis, v) * std::sin(angle);
}

/// Two unit vectors at right angles to each other and to a unit `axis`. The first lies in the plane z = 0.
inline std::array<Vec3, 2> perpendicularsOf(const Vec3& axis) {
    const double flat = std::hypot(axis[0], axis[1]);
    const Vec3 first = flat > 0 ? Vec3{-axis[1] / flat, axis[0] / flat, 0} : Vec3{1, 0, 0};
    return {first, Vec3{-axis[2] * first[1], axis[2] * first[0], flat}};
}

} // namespace corpuscle

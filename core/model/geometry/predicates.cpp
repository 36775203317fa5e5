#include "core/model/geometry/predicates.h"

namespace corpuscle {
namespace {

/// A bound on the rounding error of a determinant, as a share of the sizes of its terms.
constexpr double rounding = 2e-15;

int signOf(double value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// A sum that is kept as doubles of rising size whose bits do not overlap: one of Shewchuk's expansions.
class ExactSum {
public:
    void addProduct(double a, double b) {
        const double product = a * b;
        add(std::fma(a, b, -product));
        add(product);
    }
    void addProduct(double a, double b, double c) {
        const double product = a * b;
        addProduct(std::fma(a, b, -product), c);
        addProduct(product, c);
    }
    /// a · (b × c)
    void addTriple(const Vec3& a, const Vec3& b, const Vec3& c) {
        for (std::size_t i = 0; i < 3; ++i) {
            addProduct(a[i], b[(i + 1) % 3], c[(i + 2) % 3]);
            addProduct(-a[i], b[(i + 2) % 3], c[(i + 1) % 3]);
        }
    }
    int sign() const { return parts_.isEmpty() ? 0 : signOf(parts_.back()); }

private:
    void add(double value) {
        if (value == 0)
            return;
        qsizetype kept = 0;
        for (const double part : parts_) {
            const double sum = value + part, taken = sum - value;
            if (const double lost = (value - (sum - taken)) + (part - taken); lost != 0)
                parts_[kept++] = lost;
            value = sum;
        }
        parts_.resize(kept);
        if (value != 0)
            parts_.append(value);
    }

    QVarLengthArray<double, 96> parts_;
};

/// Of one component of (b − a) × (d − c).
int signOfCross(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, std::size_t axis) {
    const std::size_t i = (axis + 1) % 3, j = (axis + 2) % 3;
    const double plus = (b[i] - a[i]) * (d[j] - c[j]), minus = (b[j] - a[j]) * (d[i] - c[i]);
    if (std::abs(plus - minus) >= rounding * (std::abs(plus) + std::abs(minus)))
        return signOf(plus - minus);
    ExactSum sum;
    for (const auto& [u, v] : {std::pair{b, d}, {d, a}, {c, b}, {a, c}}) {
        sum.addProduct(u[i], v[j]);
        sum.addProduct(-u[j], v[i]);
    }
    return sum.sign();
}

/// Of (ε, ε², ε³) · ((b − a) × (d − c)).
int signOfShift(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (const int sign = signOfCross(a, b, c, d, axis); sign != 0)
            return sign;
    return 0;
}

/// Of ((b − a) × (c − a)) · (d − a).
int signOfVolume(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 u = b - a, v = c - a, w = d - a;
    double size = 0;
    for (std::size_t i = 0; i < 3; ++i)
        size += std::abs(w[i]) *
                (std::abs(u[(i + 1) % 3] * v[(i + 2) % 3]) + std::abs(u[(i + 2) % 3] * v[(i + 1) % 3]));
    if (const double volume = dot(cross(u, v), w); std::abs(volume) >= rounding * size)
        return signOf(volume);
    ExactSum sum;
    sum.addTriple(b, c, d);
    sum.addTriple(c, a, d);
    sum.addTriple(a, b, d);
    sum.addTriple(b, a, c);
    return sum.sign();
}

/// The turn from `a` over `b` to a point that is moved by `shift` times (ε, ε²).
int sideOf(const Vec3& a, const Vec3& b, const Vec3& point, int shift) {
    const int turn = turnOf(a, b, point);
    return turn != 0 ? turn : shift * signOf(a[1] != b[1] ? a[1] - b[1] : b[0] - a[0]);
}

} // namespace

int turnOf(const Vec3& a, const Vec3& b, const Vec3& c) {
    return signOfCross(a, b, a, c, 2);
}

bool passesThrough(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b) {
    return sideOf(a, b, from, 1) != sideOf(a, b, to, 1) && sideOf(from, to, a, -1) != sideOf(from, to, b, -1);
}

bool passesThrough(const Vec3& from, const Vec3& to, const Triangle& corners) {
    const auto& [a, b, c] = corners;
    const auto sideOfPlane = [&corners](const Vec3& point) {
        const int sign = signOfVolume(corners[0], corners[1], corners[2], point);
        return sign != 0 ? sign : signOfShift(corners[0], corners[1], corners[0], corners[2]);
    };
    const auto sideOfEdge = [&](const Vec3& begin, const Vec3& end) {
        const int sign = signOfVolume(from, to, begin, end);
        return sign != 0 ? sign : signOfShift(from, to, begin, end);
    };
    if (sideOfPlane(from) == sideOfPlane(to))
        return false;
    const int side = sideOfEdge(a, b);
    return sideOfEdge(b, c) == side && sideOfEdge(c, a) == side;
}

} // namespace corpuscle

#include "tests/support/cloud.h"

#include "core/base/kinematics.h"

#include <random>

namespace corpuscle::testing {

Cloud::Cloud(std::size_t count, double size, unsigned seed) : Cloud(count) {
    std::mt19937 random(seed);
    std::normal_distribution<double> normal;
    for (std::size_t i = 0; i < count; ++i) {
        setVectorAt(position.columns(), i,
                    {size * normal(random), size * normal(random), size * normal(random)});
        radius[i] = size * std::abs(normal(random));
        charge[i] = normal(random);
        mass[i] = std::abs(normal(random));
    }
}

void Cloud::place(const std::function<Vec3(std::size_t, Vec3)>& where) {
    const Vectors columns = position.columns();
    for (std::size_t row = 0; row < columns[0].size(); ++row)
        setVectorAt(columns, row, where(row, vectorAt(columns, row)));
}

double relativeError(VectorBuffer& ours, VectorBuffer& exact) {
    const std::size_t count = exact.columns()[0].size();
    double squares = 0;
    for (std::size_t row = 0; row < count; ++row) {
        const Vec3 right = vectorAt(exact.columns(), row);
        squares += std::pow(length(vectorAt(ours.columns(), row) - right) / length(right), 2);
    }
    return std::sqrt(squares / static_cast<double>(count));
}

} // namespace corpuscle::testing

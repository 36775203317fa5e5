#include "plugins/solvers/ewald/mesh_kernels.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/ewald/mesh_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using ewald::splineOrder;
using Weights = std::array<double, splineOrder>;

/// `[power][point]`: the weight of each point as a polynomial in the place within a cell, by de Boor's
/// recurrence.
alignas(64) constexpr std::array<Weights, splineOrder> splinePolynomials = [] {
    std::array<Weights, splineOrder> table{Weights{1}};
    for (std::size_t degree = 1; degree < splineOrder; ++degree) {
        const auto before = table;
        const auto at = [&before](std::size_t power, std::size_t point) {
            return power < splineOrder && point < splineOrder ? before[power][point] : 0;
        };
        for (std::size_t power = 0; power <= degree; ++power)
            for (std::size_t point = 0; point <= degree; ++point)
                table[power][point] =
                    (static_cast<double>(degree - point) * at(power, point - 1) + at(power - 1, point - 1) +
                     static_cast<double>(point + 1) * at(power, point) - at(power - 1, point)) /
                    static_cast<double>(degree);
    }
    return table;
}();

/// A particle's reach along one axis.
struct Stencil {
    alignas(64) Weights weight, slope;
    std::size_t first, size;
    double within;

    /// The particle lies in the box, or just beyond it.
    HWY_INLINE void locate(double position, double perSpacing, std::size_t points) {
        const double place = position * perSpacing, cell = std::floor(place);
        size = points;
        within = place - cell;
        first = wrap(
            static_cast<std::size_t>(static_cast<std::int64_t>(cell) + static_cast<std::int64_t>(points)));
    }

    HWY_INLINE std::size_t wrap(std::size_t point) const { return point >= size ? point - size : point; }

    HWY_INLINE void weigh() {
        for (std::size_t point = 0; point < splineOrder; point += lanesOf<double>) {
            Doubles value = all(0), derivative = all(0);
#pragma GCC unroll 8
            for (std::size_t k = 1; k <= splineOrder; ++k) {
                derivative = MulAdd(derivative, all(within), value);
                value = MulAdd(value, all(within), Load(Tag(), &splinePolynomials[splineOrder - k][point]));
            }
            Store(value, Tag(), &weight[point]);
            Store(derivative, Tag(), &slope[point]);
        }
    }
};

HWY_INLINE Vec3 perSpacingOf(const ewald::MeshView& mesh) {
    return {static_cast<double>(mesh.size[0]) / mesh.box[0], static_cast<double>(mesh.size[1]) / mesh.box[1],
            static_cast<double>(mesh.size[2]) / mesh.box[2]};
}

HWY_INLINE std::array<std::size_t, splineOrder> rowOffsets(const Stencil& y, const ewald::MeshView& mesh) {
    std::array<std::size_t, splineOrder> offsets{};
#pragma GCC unroll 8
    for (std::size_t j = 0; j < splineOrder; ++j)
        offsets[j] = y.wrap(y.first + j) * mesh.rowLength();
    return offsets;
}

void spread(const Sources& sources, std::size_t channel, const ewald::MeshView& shared, IndexRange planes) {
    const Tag d;
    const ewald::MeshView mesh = shared;
    const Vec3 perSpacing = perSpacingOf(mesh);
    Stencil x, y, z;
    const auto isOurs = [&](std::size_t i) {
        return x.wrap(x.first + i) - planes.begin < planes.end - planes.begin;
    };
    for (std::size_t row = 0; row < sources.size(); ++row) {
        x.locate(sources.position[0][row], perSpacing[0], mesh.size[0]);
        if (!isOurs(0) && !isOurs(splineOrder - 1))
            continue;
        y.locate(sources.position[1][row], perSpacing[1], mesh.size[1]);
        z.locate(sources.position[2][row], perSpacing[2], mesh.size[2]);
        x.weigh();
        y.weigh();
        z.weigh();
        const auto offsets = rowOffsets(y, mesh);
        for (std::size_t i = 0; i < splineOrder; ++i)
            for (std::size_t k = 0; k < splineOrder && isOurs(i); k += lanesOf<double>) {
                double* plane = mesh.row(x.wrap(x.first + i), 0) + z.first + k;
                const Doubles line =
                    Load(d, &z.weight[k]) * all(sources.strength[channel][row] * x.weight[i]);
#pragma GCC unroll 8
                for (std::size_t j = 0; j < splineOrder; ++j)
                    StoreU(MulAdd(line, all(y.weight[j]), LoadU(d, plane + offsets[j])), d,
                           plane + offsets[j]);
            }
    }
}

void interpolate(const tree::SumJob& job, std::size_t channel, const ewald::MeshView& shared,
                 IndexRange rows) {
    const Tag d;
    const ewald::MeshView mesh = shared;
    const Vec3 perSpacing = perSpacingOf(mesh);
    std::array<Stencil, 3> stencils;
    const auto& [x, y, z] = stencils;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            stencils[axis].locate(job.targets.position[axis][row], perSpacing[axis], mesh.size[axis]);
            stencils[axis].weigh();
        }
        const auto offsets = rowOffsets(y, mesh);
        Doubles potential = all(0);
        std::array gradient{potential, potential, potential};
        for (std::size_t i = 0; i < splineOrder; ++i)
            for (std::size_t k = 0; k < splineOrder; k += lanesOf<double>) {
                const double* plane = mesh.row(x.wrap(x.first + i), 0) + z.first + k;
                Doubles value = all(0), slope = all(0);
#pragma GCC unroll 8
                for (std::size_t j = 0; j < splineOrder; ++j) {
                    const Doubles line = LoadU(d, plane + offsets[j]);
                    value = MulAdd(line, all(y.weight[j]), value);
                    slope = MulAdd(line, all(y.slope[j]), slope);
                }
                const Doubles across = Load(d, &z.weight[k]) * all(x.weight[i]);
                potential = MulAdd(value, across, potential);
                gradient[0] = MulAdd(value, Load(d, &z.weight[k]) * all(x.slope[i]), gradient[0]);
                gradient[1] = MulAdd(slope, across, gradient[1]);
                gradient[2] = MulAdd(value, Load(d, &z.slope[k]) * all(x.weight[i]), gradient[2]);
            }
        const double coupled = job.law.coupling[channel] * job.targets.strength[channel][row];
        if (job.quantity == tree::Quantity::Potential)
            job.result[0][row] += coupled * total(potential);
        else
            for (std::size_t axis = 0; axis < 3; ++axis)
                job.result[axis][row] -= coupled * perSpacing[axis] * total(gradient[axis]);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(spread);
HWY_EXPORT(interpolate);

void ewald::spread(const Sources& sources, std::size_t channel, const MeshView& mesh, IndexRange planes) {
    HWY_DYNAMIC_DISPATCH(spread)(sources, channel, mesh, planes);
}

void ewald::interpolate(const tree::SumJob& job, std::size_t channel, const MeshView& mesh, IndexRange rows) {
    HWY_DYNAMIC_DISPATCH(interpolate)(job, channel, mesh, rows);
}

} // namespace corpuscle
#endif

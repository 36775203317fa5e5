#include "plugins/solvers/ewald/mesh_kernels.h"

#include "core/base/cancellation.h"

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

/// How many rows of each plane across x a particle reaches.
template <bool Flat>
constexpr std::size_t rowsReached = Flat ? 1 : splineOrder;

/// The particles' axis along which the rows run.
template <bool Flat>
constexpr std::size_t rowAxis = Flat ? 1 : 2;

/// Locates and weighs the stencil along the mesh's y, and returns where its rows begin.
template <bool Flat>
HWY_INLINE std::array<std::size_t, rowsReached<Flat>> findRows(Stencil& y, double position, double perSpacing,
                                                               const ewald::MeshView& mesh) {
    std::array<std::size_t, rowsReached<Flat>> offsets{};
    if constexpr (Flat) {
        y.weight[0] = 1;
        y.slope[0] = 0;
    } else {
        y.locate(position, perSpacing, mesh.size[1]);
        y.weigh();
#pragma GCC unroll 8
        for (std::size_t j = 0; j < splineOrder; ++j)
            offsets[j] = y.wrap(y.first + j) * mesh.rowLength();
    }
    return offsets;
}

template <bool Flat>
void spreadOn(const Sources& sources, std::size_t channel, const ewald::MeshView& shared, IndexRange planes) {
    const Tag d;
    const ewald::MeshView mesh = shared;
    const Vec3 perSpacing = perSpacingOf(mesh);
    Stencil x, y, z;
    const auto isOurs = [&](std::size_t i) {
        return x.wrap(x.first + i) - planes.begin < planes.end - planes.begin;
    };
    for (std::size_t row = 0; row < sources.size(); ++row) {
        if (row % 4096 == 0)
            throwIfCancelled();
        x.locate(sources.position[0][row], perSpacing[0], mesh.size[0]);
        if (!isOurs(0) && x.wrap(planes.begin + x.size - x.first) >= splineOrder)
            continue;
        z.locate(sources.position[rowAxis<Flat>][row], perSpacing[2], mesh.size[2]);
        x.weigh();
        z.weigh();
        const auto offsets = findRows<Flat>(y, sources.position[1][row], perSpacing[1], mesh);
        for (std::size_t i = 0; i < splineOrder; ++i)
            for (std::size_t k = 0; k < splineOrder && isOurs(i); k += lanesOf<double>) {
                double* plane = mesh.row(x.wrap(x.first + i), 0) + z.first + k;
                const Doubles line =
                    Load(d, &z.weight[k]) * all(sources.strength[channel][row] * x.weight[i]);
#pragma GCC unroll 8
                for (std::size_t j = 0; j < rowsReached<Flat>; ++j)
                    StoreU(MulAdd(line, all(y.weight[j]), LoadU(d, plane + offsets[j])), d,
                           plane + offsets[j]);
            }
    }
}

template <bool Flat>
void interpolateOn(const tree::SumJob& job, std::size_t channel, const ewald::MeshView& shared,
                   IndexRange rows) {
    const Tag d;
    const ewald::MeshView mesh = shared;
    const Vec3 perSpacing = perSpacingOf(mesh);
    Stencil x, y, z;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        x.locate(job.targets.position[0][row], perSpacing[0], mesh.size[0]);
        z.locate(job.targets.position[rowAxis<Flat>][row], perSpacing[2], mesh.size[2]);
        x.weigh();
        z.weigh();
        const auto offsets = findRows<Flat>(y, job.targets.position[1][row], perSpacing[1], mesh);
        Doubles potential = all(0);
        std::array gradient{potential, potential, potential};
        for (std::size_t i = 0; i < splineOrder; ++i)
            for (std::size_t k = 0; k < splineOrder; k += lanesOf<double>) {
                const double* plane = mesh.row(x.wrap(x.first + i), 0) + z.first + k;
                Doubles value = all(0), slope = all(0);
#pragma GCC unroll 8
                for (std::size_t j = 0; j < rowsReached<Flat>; ++j) {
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
        if (job.quantity == tree::Quantity::Potential) {
            job.result[0][row] += coupled * total(potential);
            continue;
        }
        job.result[0][row] -= coupled * perSpacing[0] * total(gradient[0]);
        if constexpr (!Flat)
            job.result[1][row] -= coupled * perSpacing[1] * total(gradient[1]);
        job.result[rowAxis<Flat>][row] -= coupled * perSpacing[2] * total(gradient[2]);
    }
}

void spread(const Sources& sources, std::size_t channel, const ewald::MeshView& mesh, IndexRange planes) {
    (mesh.flat() ? spreadOn<true> : spreadOn<false>)(sources, channel, mesh, planes);
}

void interpolate(const tree::SumJob& job, std::size_t channel, const ewald::MeshView& mesh, IndexRange rows) {
    (mesh.flat() ? interpolateOn<true> : interpolateOn<false>)(job, channel, mesh, rows);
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

#include "plugins/solvers/ewald/particle_mesh.h"

#include "core/base/parallel.h"
#include "plugins/solvers/ewald/mesh_kernels.h"

#include <fftw3.h>

#include <cmath>
#include <mutex>
#include <numbers>

namespace corpuscle::ewald {
namespace {

/// FFTW makes and destroys plans on one thread at a time.
std::mutex planning;

fftw_complex* asComplex(double* values) {
    return reinterpret_cast<fftw_complex*>(values);
}

/// One wave number along one axis. `power` is the square of the spline's transform; the sums are over its
/// aliases.
struct Wave {
    double squared = 0, power = 0, powers = 0, slopePowers = 0;
};

std::vector<Wave> wavesAlong(std::size_t points, double length) {
    if (points == 1)
        return {{.power = 1, .powers = 1}};
    std::vector<Wave> waves(points / 2 + 1);
    const auto count = static_cast<double>(points);
    for (std::size_t n = 0; n < waves.size(); ++n)
        for (const int alias : {-3, 3, -2, 2, -1, 1, 0}) {
            const double angle = std::numbers::pi * (static_cast<double>(n) / count + alias);
            Wave& wave = waves[n];
            wave.squared = std::pow(2 * angle * count / length, 2);
            wave.power = angle == 0 ? 1 : std::pow(std::sin(angle) / angle, 2 * splineOrder);
            wave.powers += wave.power;
            wave.slopePowers += wave.power * wave.squared;
        }
    return waves;
}

std::size_t folded(std::size_t n, std::size_t points) {
    return std::min(n, points - n);
}

} // namespace

ParticleMesh::ParticleMesh(const Splitting& splitting, const Vec3& box) : size_(splitting.mesh()), box_(box) {
    // A plane is laid out as one layer of unit thickness, along the mesh's x and z.
    if (box[2] == 0) {
        std::swap(size_[1], size_[2]);
        box_ = {box[0], 1, box[1]};
    }
    makeInfluence(splitting);
    makePlans();
}

/// The one that makes the error of the forces least, when they are the gradient of the splines (Ballenegger,
/// Cerdà and Holm, 2012).
void ParticleMesh::makeInfluence(const Splitting& splitting) {
    const auto xs = wavesAlong(size_[0], box_[0]), ys = wavesAlong(size_[1], box_[1]),
               zs = wavesAlong(size_[2], box_[2]);
    influence_.resize(xs.size() * ys.size() * zs.size());
    parallelFor(xs.size(), [&](std::size_t i) {
        std::size_t index = i * ys.size() * zs.size();
        for (const Wave& x = xs[i]; const Wave& y : ys)
            for (const Wave& z : zs) {
                const double squared = x.squared + y.squared + z.squared,
                             powers = x.powers * y.powers * z.powers;
                const double slopes =
                    x.slopePowers / x.powers + y.slopePowers / y.powers + z.slopePowers / z.powers;
                influence_[index++] = squared == 0 ? 0
                                                   : splitting.smoothTransform(squared) * squared * x.power *
                                                         y.power * z.power / (powers * powers * slopes) /
                                                         box_[0] / box_[1] / box_[2];
            }
    });
}

/// An estimated plan is the same on every run, where a measured one is not.
void ParticleMesh::makePlans() {
    const MeshView mesh{size_};
    const auto row = static_cast<int>(mesh.rowLength());
    const std::array size{static_cast<int>(size_[0]), static_cast<int>(size_[1]), static_cast<int>(size_[2])};
    const std::array real{size[1], row}, complex{size[1], row / 2};
    // Estimating reads nothing but the array's alignment.
    alignas(64) std::array<double, 2> array{};
    double* in = array.data();
    const auto owned = [](fftw_plan plan) {
        return Plan(plan, [](fftw_plan old) {
            const std::lock_guard lock(planning);
            fftw_destroy_plan(old);
        });
    };
    const auto lines = [&](int sign) {
        const int stride = size[1] * row / 2;
        return owned(fftw_plan_many_dft(1, size.data(), size[2] / 2 + 1, asComplex(in), nullptr, stride, 1,
                                        asComplex(in), nullptr, stride, 1, sign, FFTW_ESTIMATE));
    };
    const std::lock_guard lock(planning);
    planeForward_ = owned(fftw_plan_many_dft_r2c(2, &size[1], 1, in, real.data(), 1, 0, asComplex(in),
                                                 complex.data(), 1, 0, FFTW_ESTIMATE));
    planeBackward_ = owned(fftw_plan_many_dft_c2r(2, &size[1], 1, asComplex(in), complex.data(), 1, 0, in,
                                                  real.data(), 1, 0, FFTW_ESTIMATE));
    linesForward_ = lines(FFTW_FORWARD);
    linesBackward_ = lines(FFTW_BACKWARD);
}

void ParticleMesh::add(const tree::SumJob& job, AlignedDoubles& storage) const {
    MeshView mesh{size_, box_};
    resizeForReuse(storage, size_[0] * size_[1] * mesh.rowLength());
    mesh.values = storage.data();
    const std::size_t halfY = size_[1] / 2 + 1, halfZ = size_[2] / 2 + 1;
    const Deal alongX(job.share, size_[0], 1, 1), alongY(job.share, size_[1], 1, 1), rows = job.deal();
    const auto forOwn = [](const Deal& deal, const std::function<void(std::size_t)>& work) {
        parallelFor(deal.own()[0].size(), [&](std::size_t k) { work(deal.own()[0].begin + k); });
    };
    std::vector<double*> planeStarts;
    for (std::size_t x = 0; x < size_[0]; ++x)
        planeStarts.push_back(mesh.row(x, 0));
    // Each point gets its shares in the order of the sources, however the planes are shared out.
    const IndexRange own = alongX.own()[0];
    const std::size_t slabs = std::min(threadCount(), (own.size() + splineOrder - 1) / splineOrder);
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        parallelFor(slabs, [&](std::size_t slab) {
            const IndexRange planes{own.begin + own.size() * slab / slabs,
                                    own.begin + own.size() * (slab + 1) / slabs};
            std::fill(mesh.row(planes.begin, 0), mesh.row(planes.end, 0), 0.0);
            spread(job.sources, channel, mesh, planes);
        });
        forOwn(alongX, [&](std::size_t x) {
            for (std::size_t y = 0; y < size_[1]; ++y)
                for (std::size_t z = 0; z < splineOrder; ++z)
                    mesh.row(x, y)[z] += mesh.row(x, y)[size_[2] + z];
            fftw_execute_dft_r2c(planeForward_.get(), mesh.row(x, 0), asComplex(mesh.row(x, 0)));
        });
        alongX.gather(std::array{mesh.values}, size_[1] * mesh.rowLength());
        forOwn(alongY, [&](std::size_t y) {
            fftw_execute_dft(linesForward_.get(), asComplex(mesh.row(0, y)), asComplex(mesh.row(0, y)));
            for (std::size_t x = 0; x < size_[0]; ++x) {
                const double* factors =
                    &influence_[(folded(x, size_[0]) * halfY + folded(y, size_[1])) * halfZ];
                double* row = mesh.row(x, y);
                for (std::size_t z = 0; z < halfZ; ++z) {
                    row[2 * z] *= factors[z];
                    row[2 * z + 1] *= factors[z];
                }
            }
            fftw_execute_dft(linesBackward_.get(), asComplex(mesh.row(0, y)), asComplex(mesh.row(0, y)));
        });
        alongY.gather(planeStarts, mesh.rowLength());
        forOwn(alongX, [&](std::size_t x) {
            fftw_execute_dft_c2r(planeBackward_.get(), asComplex(mesh.row(x, 0)), mesh.row(x, 0));
            for (std::size_t y = 0; y < size_[1]; ++y)
                std::copy_n(mesh.row(x, y), splineOrder, mesh.row(x, y) + size_[2]);
        });
        alongX.gather(std::array{mesh.values}, size_[1] * mesh.rowLength());
        for (const IndexRange& piece : rows.own())
            parallelRanges(piece.size(), [&](std::size_t begin, std::size_t end) {
                interpolate(job, channel, mesh, {piece.begin + begin, piece.begin + end});
            });
    }
}

} // namespace corpuscle::ewald

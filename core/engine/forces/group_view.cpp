#include "core/engine/forces/group_view.h"

#include "core/numerics/column_kernels.h"

namespace corpuscle {

std::optional<std::size_t> firstNonFinite(const ConstVectors& vectors) {
    for (std::size_t i = 0; i < vectors[0].size(); ++i)
        if (!isFinite(vectorAt(vectors, i)))
            return i;
    return std::nullopt;
}

void GroupView::bind(const Particles& particles) {
    properties_ = particles;
    members_ = Subset(particles.size(),
                      [&](std::size_t i) { return group_.isEmpty() || particles.group[i] == group_; });
    if (!members_.whole())
        properties_.keep(std::vector<std::size_t>(members_.members().begin(), members_.members().end()));
}

Bodies GroupView::bodies(const Phase& phase) {
    return {properties_,
            {phase.time, positions(phase.position), members_.gather(phase.momentum, momentum_)},
            stop_};
}

Vec3 GroupView::sumOverFree(const ConstVectors& vectors) const {
    const std::span<const std::uint8_t> fixed = properties_.fixed.read();
    Vec3 sum;
    for (std::size_t i = 0; i < fixed.size(); ++i)
        if (fixed[i] == 0)
            sum += vectorAt(vectors, i);
    return sum;
}

void GroupView::checkFinite(const ConstVectors& vectors, const QString& name, QString (*message)()) const {
    if (std::ranges::all_of(vectors, [](std::span<const double> axis) {
            return allFinite(axis.data(), padded(axis.size()));
        }))
        return;
    throw RunError(message().arg(name, describeParticle(properties_, firstNonFinite(vectors).value_or(0))));
}

} // namespace corpuscle

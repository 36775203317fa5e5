#include "core/model/particles/image_counts.h"

#include "core/base/periodic.h"

namespace corpuscle {

const std::array<QString, 3>& imageKeys() {
    static const std::array<QString, 3> keys{"image_x", "image_y", "image_z"};
    return keys;
}

void addImageCounts(Particles& particles) {
    for (const QString& key : imageKeys())
        particles.addColumn(
            parameter::number({key, Text::tr("Laps along %1").arg(key.back())}, dimension::none, 0));
}

void removeImageCounts(Particles& particles) {
    particles.added.removeIf(
        [](const AddedColumn& column) { return std::ranges::count(imageKeys(), column.parameter.key) > 0; });
}

bool hasImageCounts(const Particles& particles) {
    return std::ranges::all_of(imageKeys(),
                               [&](const QString& key) { return particles.findColumn(key) != nullptr; });
}

void countImages(Particles& particles, const ConstVectors& position, const Vec3& period) {
    if (!hasImageCounts(particles))
        return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const qsizetype column = particles.findColumn(imageKeys()[axis]) - particles.added.constData();
        for (std::size_t i = 0; i < particles.size(); ++i)
            if (const double x = position[axis][i], inside = wrapped(x, period[axis]); inside != x)
                particles.added[column].values.edit()[i] += std::round((x - inside) / period[axis]);
    }
}

} // namespace corpuscle

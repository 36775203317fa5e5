#include "ui/viewport/swarm_image.h"

#include "core/base/parallel.h"

#include <Eigen/Core>

#include <cmath>

namespace corpuscle {
namespace {

/// Larger than this, in pixels, a particle is worth a sprite.
constexpr float largestSpeck = 2.5F;
constexpr std::size_t mostLargeOnes = 4000;

using Light = Eigen::Array4f;

Light lightOf(Color color) {
    return Eigen::Array4i(qRed(color), qGreen(color), qBlue(color), 1).cast<float>();
}

} // namespace

void SwarmImage::project(const Swarm& swarm, const Camera& camera) {
    const Particles& particles = swarm.particles;
    const QSizeF size = camera.size();
    specks_.resize(particles.size());
    parallelRanges(specks_.size(), [&, camera](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            const auto [point, pixelsPerMetre, depth] = camera.project(vectorAt(particles.position, row));
            const double radius = particles.radius[row] * swarm.scale * pixelsPerMetre;
            const bool seen = swarm.colors[row] != 0 && depth > nearestDepth &&
                              std::abs(point.x() - size.width() / 2) < size.width() / 2 + radius &&
                              std::abs(point.y() - size.height() / 2) < size.height() / 2 + radius;
            specks_[row] = {static_cast<float>(point.x()), static_cast<float>(point.y()),
                            seen ? static_cast<float>(radius) : -1};
        }
    });
}

/// Each particle is shared among four pixels, so that it glides and does not hop.
void SwarmImage::accumulate(const Swarm& swarm, QSize size) {
    const auto width = static_cast<std::size_t>(size.width()) + 2;
    light_.assign(width * (static_cast<std::size_t>(size.height()) + 2), {});
    const auto right = static_cast<float>(size.width()), bottom = static_cast<float>(size.height());
    for (std::size_t row = 0; row < specks_.size(); ++row) {
        const Speck& speck = specks_[row];
        if (speck.radius < 0 || speck.x < 0 || speck.y < 0 || speck.x > right || speck.y > bottom)
            continue;
        const auto column = static_cast<int>(std::floor(speck.x + 0.5F)),
                   line = static_cast<int>(std::floor(speck.y + 0.5F));
        const float across = speck.x + 0.5F - static_cast<float>(column),
                    down = speck.y + 0.5F - static_cast<float>(line);
        const Light light = lightOf(swarm.colors[row]);
        const std::size_t first = static_cast<std::size_t>(line) * width + static_cast<std::size_t>(column);
        Light::Map(light_[first].data()) += light * ((1 - across) * (1 - down));
        Light::Map(light_[first + 1].data()) += light * (across * (1 - down));
        Light::Map(light_[first + width].data()) += light * ((1 - across) * down);
        Light::Map(light_[first + width + 1].data()) += light * (across * down);
    }
}

/// A lone particle can be seen, and from there the brightness follows the logarithm of the density.
void SwarmImage::develop(QSize size, Color ink) {
    double count = 0, squares = 0;
    for (const auto& light : light_) {
        count += light[3];
        squares += light[3] * light[3];
    }
    // Well above the density that a typical particle sits in.
    const auto densest = static_cast<float>(std::max(10.0, 5 * squares / std::max(count, 1.0)));
    const float perLevel = 1 / std::log1p(densest);
    const Light bright = lightOf(ink);
    if (image_.size() != size)
        image_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    const auto width = static_cast<std::size_t>(size.width());
    parallelFor(static_cast<std::size_t>(size.height()), [&](std::size_t line) {
        for (std::size_t column = 0; column < width; ++column) {
            const Light light = Light::Map(light_[(line + 1) * (width + 2) + column + 1].data());
            QRgb& pixel = pixels[line * width + column];
            if (pixel = 0; light[3] < 0.01F)
                continue;
            const float level = std::min(1.0F, std::log(1 + light[3]) * perLevel);
            const float opacity = std::min(1.0F, 0.5F * light[3] / (light[3] + 0.35F) + 0.75F * level),
                        glare = 0.9F * level * level * level;
            const Eigen::Array4i color =
                ((light * ((1 - glare) / light[3]) + bright * glare) * opacity).cast<int>();
            pixel = qRgba(color[0], color[1], color[2], static_cast<int>(255 * opacity));
        }
    });
}

std::vector<Sprite> SwarmImage::build(const std::optional<Swarm>& swarm, const Camera& camera) {
    std::vector<Sprite> sprites;
    if (!swarm) {
        *this = {};
        return sprites;
    }
    project(*swarm, camera);
    ids_ = swarm->particles.id;
    std::size_t seen = 0;
    std::vector<std::size_t> large;
    for (std::size_t row = 0; row < specks_.size(); ++row) {
        seen += specks_[row].radius >= 0 ? 1 : 0;
        if (specks_[row].radius > largestSpeck)
            large.push_back(row);
    }
    if (seen <= Swarm::mostSprites) {
        image_ = {};
        for (std::size_t row = 0; row < specks_.size(); ++row)
            if (specks_[row].radius >= 0)
                sprites.push_back(swarm->spriteOf(row));
        return sprites;
    }
    // Among very many of one size, none stands out.
    float least = 0;
    if (large.size() > mostLargeOnes) {
        std::ranges::nth_element(large, large.begin() + mostLargeOnes, std::greater(),
                                 [this](std::size_t row) { return specks_[row].radius; });
        least = 2 * specks_[large[mostLargeOnes]].radius;
    }
    for (const std::size_t row : large)
        if (specks_[row].radius > least) {
            sprites.push_back(swarm->spriteOf(row));
            specks_[row].radius = -1;
        }
    const QSize size(static_cast<int>(std::ceil(camera.size().width())),
                     static_cast<int>(std::ceil(camera.size().height())));
    accumulate(*swarm, size);
    develop(size, swarm->ink);
    return sprites;
}

} // namespace corpuscle

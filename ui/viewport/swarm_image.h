#pragma once

#include "ui/viewport/camera.h"

#include <QImage>

namespace corpuscle {

/// Turns a swarm into a picture of its density, at a cost that hardly depends on the graphics card.
class SwarmImage {
public:
    /// Returns the sprites of those that are to be drawn singly: all, if few are in view, or else the
    /// largest.
    std::vector<Sprite> build(const std::optional<Swarm>& swarm, const Camera& camera);

    /// One pixel for each of the view's; null if there is nothing in it.
    const QImage& image() const { return image_; }

    /// Calls `visit(point, id)` for each particle in the image.
    template <class Visit>
    void forEachSpeck(const Visit& visit) const {
        for (std::size_t row = 0; row < specks_.size() && !image_.isNull(); ++row)
            if (specks_[row].radius >= 0)
                visit(QPointF(specks_[row].x, specks_[row].y), ids_[row]);
    }

private:
    /// With a negative radius if it is not in the image.
    struct Speck {
        float x = 0, y = 0, radius = -1;
    };

    void project(const Swarm& swarm, const Camera& camera);
    void accumulate(const Swarm& swarm, QSize size);
    void develop(QSize size, Color ink);

    std::vector<Speck> specks_;
    Column<ParticleId> ids_;
    /// For each pixel, and a margin: the sums of red, green, blue and 1.
    std::vector<std::array<float, 4>> light_;
    QImage image_;
};

} // namespace corpuscle

#pragma once

#include "core/api/view/visualization.h"
#include "core/base/kinematics.h"
#include "core/model/parameters/parameter.h"

#include <QPointF>
#include <QSizeF>

namespace corpuscle {

/// A point as the camera sees it.
struct Projection {
    /// In the widget's coordinates.
    QPointF point;
    double pixelsPerMetre = 0;
    /// The distance in front of the eye, as a share of the target's. A point is visible beyond nearestDepth.
    double depth = 1;
};

constexpr double nearestDepth = 0.01;

/// Looks straight down on a 2D world, or in perspective at a 3D one with z up. It works in doubles, relative
/// to its target, so that bodies a metre apart at 1 au stay apart.
class Camera {
public:
    Camera();

    void load(const Values& values);
    Values values() const;
    bool placed() const { return height_ > 0; }

    void setFlat(bool flat);
    bool flat() const { return flat_; }
    void setSize(QSizeF size) { size_ = size; }
    QSizeF size() const { return size_; }
    ViewFrame frame(UnitSystem units, double gridSpacing = 0) const;
    double fieldOfView() const { return fieldOfView_; }
    void setFieldOfView(double degrees);

    /// Where the picture is taken from. A 2D world is seen from as far above as its field of view needs.
    struct Eye {
        Vec3 position{}, forward{};
        /// Added to `forward`, these point at the right and the upper edge.
        Vec3 across{}, up{};
    };
    Eye eye() const;

    Projection project(const Vec3& position) const {
        const Vec3 offset = position - target_;
        const double depth = 1 + dot(offset, forward_) * (spread_ / height_),
                     scale = size_.height() / (height_ * depth);
        return {
            {size_.width() / 2 + dot(offset, right_) * scale, size_.height() / 2 - dot(offset, up_) * scale},
            scale,
            depth};
    }
    /// Where the ray through `point` meets the level plane through `anchor`, or, when that plane is seen
    /// nearly edge-on, the plane through `anchor` that faces the camera.
    Vec3 unproject(QPointF point, const Vec3& anchor = {}) const;

    void lookAt(const Vec3& target);
    void pan(QPointF pixels);
    void orbit(QPointF pixels);
    /// What is under `point` stays there.
    void zoom(double factor, QPointF point);
    void fit(const Vec3& low, const Vec3& high);

private:
    void updateAxes();
    double metresPerPixel() const { return height_ / size_.height(); }

    Vec3 target_{};
    double height_ = 0;
    double azimuth_ = 0;
    double elevation_ = 0;
    double fieldOfView_ = 0;
    bool flat_ = false;
    QSizeF size_{800, 600};

    Vec3 right_{}, up_{}, forward_{};
    /// The height of the view over the distance to its target; 0 without perspective.
    double spread_ = 0;
};

} // namespace corpuscle

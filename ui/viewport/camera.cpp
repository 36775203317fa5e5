#include "ui/viewport/camera.h"

#include "core/model/scene/settings.h"

#include <QtMath>

namespace corpuscle {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double leastGridPixels = 36;

} // namespace

Camera::Camera() {
    load(readValues(cameraParameters()));
}

void Camera::load(const Values& values) {
    target_ = values.vector("target");
    height_ = values.number("height");
    azimuth_ = values.number("azimuth");
    elevation_ = values.number("elevation");
    fieldOfView_ = values.number("field_of_view");
    updateAxes();
}

Values Camera::values() const {
    return Values({{"target", toJson(target_)},
                   {"height", height_},
                   {"azimuth", azimuth_},
                   {"elevation", elevation_},
                   {"field_of_view", fieldOfView_}});
}

void Camera::setFlat(bool flat) {
    flat_ = flat;
    updateAxes();
}

void Camera::setFieldOfView(double degrees) {
    fieldOfView_ = degrees;
    updateAxes();
}

void Camera::updateAxes() {
    const auto turned = [this](std::size_t axis) {
        return flat_ ? unitVector(axis)
                     : rotated(rotated(unitVector(axis), unitVector(0), qDegreesToRadians(90 - elevation_)),
                               unitVector(2), qDegreesToRadians(azimuth_));
    };
    if (flat_)
        target_[2] = 0;
    right_ = turned(0);
    up_ = turned(1);
    forward_ = -turned(2);
    spread_ = flat_ ? 0 : 2 * std::tan(qDegreesToRadians(fieldOfView_) / 2);
}

ViewFrame Camera::frame(UnitSystem units, double gridSpacing) const {
    const double least = leastGridPixels * metresPerPixel();
    // A locked grid gives way where its lines would run together.
    return {target_, size_.width() * metresPerPixel(), height_, metresPerPixel(),
            gridSpacing > least / 8 ? gridSpacing : roundAbove(least, dimension::length, units)};
}

Camera::Eye Camera::eye() const {
    const double half = std::tan(qDegreesToRadians(fieldOfView_) / 2);
    return {target_ - forward_ * (height_ / (2 * half)), forward_,
            right_ * (half * size_.width() / size_.height()), up_ * half};
}

Vec3 Camera::unproject(QPointF point, const Vec3& anchor) const {
    const Vec3 aside = (right_ * (point.x() - size_.width() / 2) - up_ * (point.y() - size_.height() / 2)) *
                       metresPerPixel();
    const Vec3 ray = normalized(forward_ + aside * spread_ / height_);
    const auto onPlaneAcross = [&](const Vec3& normal) {
        return target_ + (aside + ray * (dot(normal, anchor - target_ - aside) / dot(normal, ray)));
    };
    Vec3 hit = onPlaneAcross(unitVector(2));
    hit[2] = anchor[2];
    return std::abs(ray[2]) > 0.05 && project(hit).depth > nearestDepth ? hit : onPlaneAcross(forward_);
}

void Camera::lookAt(const Vec3& target) {
    target_ = target;
    updateAxes();
}

void Camera::pan(QPointF pixels) {
    lookAt(target_ - (right_ * pixels.x() - up_ * pixels.y()) * metresPerPixel());
}

void Camera::orbit(QPointF pixels) {
    azimuth_ = std::remainder(azimuth_ - pixels.x() * degreesPerPixel, 360);
    elevation_ = std::clamp(elevation_ + pixels.y() * degreesPerPixel, -90.0, 90.0);
    updateAxes();
}

void Camera::zoom(double factor, QPointF point) {
    // Closer than this, neighbouring pixels would be the same double.
    const double least = std::max(1e-40, length(target_) * 1e-13);
    const double height = std::clamp(height_ / factor, least, std::max(least, 1e40));
    pan((point - QPointF(size_.width(), size_.height()) / 2) * (height / height_ - 1));
    height_ = height;
}

void Camera::fit(const Vec3& low, const Vec3& high) {
    const Vec3 extent = high - low;
    const double aspect = size_.width() / size_.height();
    const double needed =
        flat_ ? std::max(extent[1], extent[0] / aspect) : 0.85 * length(extent) / std::min(aspect, 1.0);
    height_ = needed > 0 ? 1.15 * needed : std::max(height_, 1.0);
    lookAt((low + high) / 2);
}

} // namespace corpuscle

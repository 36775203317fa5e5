#include "ui/viewport/sky_renderer.h"

#include "ui/viewport/camera.h"
#include "ui/viewport/shaders.h"

#include <QColor>
#include <QVector3D>

namespace corpuscle {
namespace {

/// In GM/c². Closer, the eye is all but on the horizon, and sees nothing but the shadow.
constexpr double closest = 0.52;
/// Farther, the hole and its Einstein ring are smaller than a pixel.
constexpr double farthest = 1e7;

QVector3D toQt(const Vec3& vector) {
    return {static_cast<float>(vector[0]), static_cast<float>(vector[1]), static_cast<float>(vector[2])};
}

QVector3D toQt(Color color) {
    const QColor rgb = QColor::fromRgb(color);
    return {rgb.redF(), rgb.greenF(), rgb.blueF()};
}

} // namespace

SkyRenderer::SkyRenderer() {
    initializeOpenGLFunctions();
    buildProgram(program_, "sky", "sky");
    layout_.create();
    texture_.setSize(LightRays::columns + 1, LightRays::rows);
    texture_.setFormat(QOpenGLTexture::R32F);
    texture_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    texture_.setWrapMode(QOpenGLTexture::ClampToEdge);
    texture_.allocateStorage();
}

void SkyRenderer::lookFrom(double distance) {
    if (std::abs(distance - distance_) < 1e-4 * distance)
        return;
    distance_ = distance;
    texture_.setData(QOpenGLTexture::Red, QOpenGLTexture::Float32, rays_.emplace(distance).table.data());
}

void SkyRenderer::draw(const Sky& sky, const Camera& camera, Color background, Color ink) {
    const Camera::Eye eye = camera.eye();
    const Vec3 towards = sky.hole ? sky.hole->position - eye.position : Vec3{};
    const bool hasHole = sky.hole && sky.showsHole && length(towards) < farthest * sky.hole->scale;
    if (!hasHole && sky.stars == 0)
        return;

    program_.bind();
    program_.setUniformValue("forward", toQt(eye.forward));
    program_.setUniformValue("across", toQt(eye.across));
    program_.setUniformValue("up", toQt(eye.up));
    program_.setUniformValue("pixel", static_cast<float>(2 * length(eye.up) / camera.size().height()));
    program_.setUniformValue("background", toQt(background));
    program_.setUniformValue("ink", toQt(ink));
    program_.setUniformValue("stars", sky.stars);
    program_.setUniformValue("hasHole", hasHole);
    if (hasHole) {
        lookFrom(std::max(closest, length(towards) / sky.hole->scale));
        texture_.bind(0);
        program_.setUniformValue("towardsHole", toQt(towards * (1 / length(towards))));
        program_.setUniformValue("radius", static_cast<float>(rays_->radius));
        program_.setUniformValue("shadowAngle", static_cast<float>(rays_->shadowAngle));
        program_.setUniformValue("sweep", static_cast<float>(LightRays::sweep));
        program_.setUniformValue("ring", sky.ring);
        program_.setUniformValue("disc", sky.disc);
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace corpuscle

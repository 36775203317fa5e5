#pragma once

#include "core/api/view/primitives.h"
#include "core/numerics/light_rays.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace corpuscle {

class Camera;

/// Draws the stars and the black hole over the whole view. It lives and dies with one context.
class SkyRenderer : private QOpenGLFunctions {
public:
    /// Throws RunError if its shader does not build.
    SkyRenderer();

    void draw(const Sky& sky, const Camera& camera, Color background, Color ink);

private:
    void lookFrom(double distance);

    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLTexture texture_{QOpenGLTexture::Target2D};
    std::optional<LightRays> rays_;
    /// From the hole, for which `rays_` holds.
    double distance_ = 0;
};

} // namespace corpuscle

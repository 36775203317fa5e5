#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/solid_mesh.h"

#include <QMatrix4x4>
#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace corpuscle {

/// Draws solids. The opaque ones are kept as a picture with depths, so while the camera rests, a frame costs
/// the same for any number of their triangles.
class SolidRenderer : private QOpenGLExtraFunctions {
public:
    /// Throws RunError if a shader does not build.
    SolidRenderer();

    /// The opaque solids with their depths, and the far sides of the translucent ones.
    void drawBehind(const SolidMesh& mesh, const Camera& camera, QSize pixels);
    /// The near sides of those, which tint what has been drawn since.
    void drawInFront();

private:
    struct Batch {
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer buffer;
        GLsizei count = 0;
    };

    void upload(Batch& batch, const std::vector<SolidVertex>& vertices);
    void aim(const Bounds& bounds, const Camera& camera);
    void draw(Batch& batch);
    void drawTranslucent(GLenum culled);
    void makePicture(QSize pixels);
    void showPicture(const Bounds& bounds, const Camera& camera);

    QOpenGLShaderProgram lighting_, copying_;
    Batch opaque_, translucent_;
    std::uint64_t serial_ = 0;
    QMatrix4x4 projection_;
    std::optional<QMatrix4x4> pictured_;
    std::optional<QOpenGLFramebufferObject> sampled_, picture_;
    QOpenGLTexture depths_{QOpenGLTexture::Target2D};
};

} // namespace corpuscle

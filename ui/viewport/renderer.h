#pragma once

#include "ui/viewport/draw_list.h"
#include "ui/viewport/sky_renderer.h"
#include "ui/viewport/solid_renderer.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace corpuscle {

/// Makes every OpenGL call. It lives and dies with one context, which must be current.
class Renderer : private QOpenGLFunctions {
public:
    /// Throws RunError if a shader does not build.
    Renderer();

    /// Throws RunError.
    void drawBackground(const Sky& sky, const Camera& camera, double pixelRatio, Color background, Color ink);
    /// All of the solids that is to lie under the list. Throws RunError.
    void drawSolids(const SolidMesh& solids, const Camera& camera, double pixelRatio);
    /// The list, where those solids do not hide it. Each of its units is `pixelRatio` device pixels.
    void draw(const DrawList& list, const SolidMesh& solids, const Camera& camera, double pixelRatio);

private:
    struct Attribute {
        const char* name = nullptr;
        GLenum type = GL_FLOAT;
        int count = 1;
        std::size_t offset = 0;
    };

    struct Batch {
        QOpenGLShaderProgram program;
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer buffer;
    };

    void cover(QSizeF size, double pixelRatio);
    void prepare(Batch& batch, const QString& vertexShader, const QString& fragmentShader, std::size_t stride,
                 std::initializer_list<Attribute> attributes);
    template <class Vertex>
    void draw(Batch& batch, GLenum mode, const std::vector<Vertex>& vertices);

    Batch lines_, sprites_, glows_;
    /// Made when first needed, since most scenes have no sky.
    std::optional<SkyRenderer> sky_;
    std::optional<SolidRenderer> solids_;
    QSizeF size_;
    float pixelRatio_ = 1;
};

} // namespace corpuscle

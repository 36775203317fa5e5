#include "ui/viewport/renderer.h"

#include "ui/viewport/camera.h"
#include "ui/viewport/shaders.h"

#include <QColor>

namespace corpuscle {

Renderer::Renderer() {
    initializeOpenGLFunctions();
    prepare(lines_, "line", "line", sizeof(LineVertex),
            {{"place", GL_FLOAT, 4, offsetof(LineVertex, x)},
             {"packedColor", GL_UNSIGNED_BYTE, 4, offsetof(LineVertex, color)},
             {"depth", GL_FLOAT, 1, offsetof(LineVertex, depth)}});
    for (Batch* batch : {&sprites_, &glows_})
        prepare(*batch, "sprite", batch == &glows_ ? "glow" : "sprite", sizeof(SpriteVertex),
                {{"place", GL_FLOAT, 4, offsetof(SpriteVertex, x)},
                 {"cornerAndMark", GL_BYTE, 3, offsetof(SpriteVertex, cornerX)},
                 {"packedColor", GL_UNSIGNED_BYTE, 4, offsetof(SpriteVertex, color)},
                 {"packedRim", GL_UNSIGNED_BYTE, 4, offsetof(SpriteVertex, rim)}});
}

void Renderer::prepare(Batch& batch, const QString& vertexShader, const QString& fragmentShader,
                       std::size_t stride, std::initializer_list<Attribute> attributes) {
    QOpenGLShaderProgram& program = batch.program;
    buildProgram(program, vertexShader, fragmentShader);
    const QOpenGLVertexArrayObject::Binder bound(&batch.layout);
    batch.buffer.create();
    batch.buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    batch.buffer.bind();
    for (const Attribute& attribute : attributes) {
        // Qt scales integer attributes into −1 … 1.
        program.enableAttributeArray(attribute.name);
        program.setAttributeBuffer(attribute.name, attribute.type, static_cast<int>(attribute.offset),
                                   attribute.count, static_cast<int>(stride));
    }
}

template <class Vertex>
void Renderer::draw(Batch& batch, GLenum mode, const std::vector<Vertex>& vertices) {
    if (vertices.empty())
        return;
    const QOpenGLVertexArrayObject::Binder bound(&batch.layout);
    batch.program.bind();
    batch.program.setUniformValue("viewSize", size_);
    batch.program.setUniformValue("pixelRatio", pixelRatio_);
    batch.buffer.bind();
    batch.buffer.allocate(vertices.data(), static_cast<int>(vertices.size() * sizeof(Vertex)));
    glDrawArrays(mode, 0, static_cast<GLsizei>(vertices.size()));
    batch.buffer.release();
}

void Renderer::drawBackground(const Sky& sky, const Camera& camera, double pixelRatio, Color background,
                              Color ink) {
    cover(camera.size(), pixelRatio);
    const QColor ground = QColor::fromRgb(background);
    glClearColor(ground.redF(), ground.greenF(), ground.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (sky.stars == 0 && !sky.hole)
        return;
    if (!sky_)
        sky_.emplace();
    sky_->draw(sky, camera, background, ink);
}

void Renderer::cover(QSizeF size, double pixelRatio) {
    size_ = size;
    pixelRatio_ = static_cast<float>(pixelRatio);
    glViewport(0, 0, qRound(size.width() * pixelRatio), qRound(size.height() * pixelRatio));
    glDisable(GL_DEPTH_TEST);
}

void Renderer::drawSolids(const SolidMesh& solids, const Camera& camera, double pixelRatio) {
    if (solids.empty())
        return;
    cover(camera.size(), pixelRatio);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (!solids_)
        solids_.emplace();
    solids_->drawBehind(solids, camera, (camera.size() * pixelRatio).toSize());
    glDisable(GL_DEPTH_TEST);
}

void Renderer::draw(const DrawList& list, const SolidMesh& solids, const Camera& camera, double pixelRatio) {
    cover(camera.size(), pixelRatio);
    const bool deep = !solids.empty() && !camera.flat();
    if (deep)
        glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw(glows_, GL_TRIANGLES, list.glows);
    draw(lines_, GL_TRIANGLE_STRIP, list.lines);
    draw(sprites_, GL_POINTS, list.points);
    // A translucent solid must not tint a particle in front of it.
    glDepthMask(solids.translucent.empty() ? GL_FALSE : GL_TRUE);
    draw(sprites_, GL_TRIANGLES, list.squares);
    if (deep && solids_)
        solids_->drawInFront();
    glDisable(GL_DEPTH_TEST);
}

} // namespace corpuscle

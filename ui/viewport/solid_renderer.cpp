#include "ui/viewport/solid_renderer.h"

#include "ui/viewport/shaders.h"

namespace corpuscle {
namespace {

/// Smoothing the edges of a larger picture would take gigabytes.
constexpr double mostSmoothedPixels = 2e7;

QVector3D inFloats(const Vec3& v) {
    return {static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])};
}

/// The part of the view that the solids may cover, from −1 to 1.
QVector4D coveredBy(const Bounds& bounds, const Camera& camera) {
    Bounds seen;
    for (unsigned signs = 0; signs < 8; ++signs) {
        Vec3 corner;
        for (unsigned axis = 0; axis < 3; ++axis)
            corner[axis] = (signs >> axis & 1U) != 0 ? bounds.high[axis] : bounds.low[axis];
        const Projection place = camera.project(corner);
        if (place.depth < nearestDepth)
            return {-1, -1, 1, 1};
        seen.add(Vec3{2 * place.point.x() / camera.size().width() - 1,
                      1 - 2 * place.point.y() / camera.size().height(), 0});
    }
    const auto inView = [](double x) { return static_cast<float>(std::clamp(x, -1.0, 1.0)); };
    return {inView(seen.low[0] - 0.01), inView(seen.low[1] - 0.01), inView(seen.high[0] + 0.01),
            inView(seen.high[1] + 0.01)};
}

} // namespace

SolidRenderer::SolidRenderer() {
    initializeOpenGLFunctions();
    buildProgram(lighting_, "solid", "solid");
    buildProgram(copying_, "solid_picture", "solid_picture");
    for (Batch* batch : {&opaque_, &translucent_}) {
        const QOpenGLVertexArrayObject::Binder bound(&batch->layout);
        batch->buffer.create();
        batch->buffer.bind();
        for (const auto& [name, type, offset, count] :
             {std::tuple("place", GL_FLOAT, offsetof(SolidVertex, position), 4),
              std::tuple("normal", GL_BYTE, offsetof(SolidVertex, normal), 3),
              std::tuple("packedColor", GL_UNSIGNED_BYTE, offsetof(SolidVertex, color), 4)}) {
            lighting_.enableAttributeArray(name);
            lighting_.setAttributeBuffer(name, static_cast<GLenum>(type), static_cast<int>(offset), count,
                                         sizeof(SolidVertex));
        }
    }
}

void SolidRenderer::upload(Batch& batch, const std::vector<SolidVertex>& vertices) {
    batch.buffer.bind();
    batch.buffer.allocate(vertices.data(), static_cast<int>(vertices.size() * sizeof(SolidVertex)));
    batch.buffer.release();
    batch.count = static_cast<GLsizei>(vertices.size());
}

/// The same projection as the camera's, with the depths of clipDepthOf().
void SolidRenderer::aim(const Bounds& bounds, const Camera& camera) {
    const ViewFrame view = camera.frame(UnitSystem::Si);
    const Camera::Eye eye = camera.eye();
    const Vec3 right = normalized(eye.across), up = normalized(eye.up);
    const auto row = [&](const Vec3& perMetre, double atTarget) {
        return QVector4D(inFloats(perMetre * bounds.diagonal()),
                         static_cast<float>(dot(bounds.middle() - view.target, perMetre) + atTarget));
    };
    const Vec3 deeper = camera.flat() ? Vec3{} : eye.forward * (2 * length(eye.up) / view.height);
    projection_.setRow(0, row(right * (2 / view.width), 0));
    projection_.setRow(1, row(up * (2 / view.height), 0));
    projection_.setRow(2, row(deeper, 1 - 2 * nearestDepth));
    projection_.setRow(3, row(deeper, 1));
    QMatrix4x4 toView;
    toView.setRow(0, QVector4D(inFloats(right)));
    toView.setRow(1, QVector4D(inFloats(up)));
    toView.setRow(2, QVector4D(inFloats(-eye.forward)));
    lighting_.bind();
    lighting_.setUniformValue("projection", projection_);
    lighting_.setUniformValue("toView", toView.toGenericMatrix<3, 3>());
    lighting_.setUniformValue("lit", camera.flat() ? 0.0F : 1.0F);
}

void SolidRenderer::draw(Batch& batch) {
    const QOpenGLVertexArrayObject::Binder bound(&batch.layout);
    lighting_.bind();
    glEnable(GL_CLIP_DISTANCE0);
    glDrawArrays(GL_TRIANGLES, 0, batch.count);
    glDisable(GL_CLIP_DISTANCE0);
}

void SolidRenderer::drawTranslucent(GLenum culled) {
    glDepthMask(GL_FALSE);
    glEnable(GL_CULL_FACE);
    glCullFace(culled);
    draw(translucent_);
    glDisable(GL_CULL_FACE);
}

void SolidRenderer::makePicture(QSize pixels) {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (!picture_ || !sampled_ || picture_->size() != pixels) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(1.0 * pixels.width() * pixels.height() < mostSmoothedPixels ? 4 : 0);
        sampled_.emplace(pixels, format);
        depths_.destroy();
        depths_.setFormat(QOpenGLTexture::D24S8);
        depths_.setSize(pixels.width(), pixels.height());
        depths_.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
        depths_.allocateStorage(QOpenGLTexture::DepthStencil, QOpenGLTexture::UInt32_D24S8);
        glBindFramebuffer(GL_FRAMEBUFFER, picture_.emplace(pixels).handle());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                               depths_.textureId(), 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_->handle());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glDisable(GL_BLEND);
    glEnable(GL_MULTISAMPLE);
    draw(opaque_);
    glDisable(GL_MULTISAMPLE);
    glEnable(GL_BLEND);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture_->handle());
    glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
    pictured_ = projection_;
}

void SolidRenderer::showPicture(const Bounds& bounds, const Camera& camera) {
    const QOpenGLVertexArrayObject::Binder bound(&opaque_.layout);
    copying_.bind();
    copying_.setUniformValue("box", coveredBy(bounds, camera));
    copying_.setUniformValue("depths", 1);
    depths_.bind(1);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, picture_ ? picture_->texture() : 0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void SolidRenderer::drawBehind(const SolidMesh& mesh, const Camera& camera, QSize pixels) {
    if (std::exchange(serial_, mesh.serial) != mesh.serial) {
        upload(opaque_, mesh.opaque);
        upload(translucent_, mesh.translucent);
        pictured_.reset();
    }
    aim(mesh.bounds, camera);
    if (camera.flat())
        return draw(translucent_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glClearDepthf(1);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (opaque_.count > 0) {
        if (pictured_ != projection_ || !picture_ || picture_->size() != pixels)
            makePicture(pixels);
        showPicture(mesh.bounds, camera);
    }
    drawTranslucent(GL_FRONT);
}

void SolidRenderer::drawInFront() {
    drawTranslucent(GL_BACK);
}

} // namespace corpuscle

#include "ui/viewport/gl_surface.h"

#include "core/base/error.h"
#include "ui/viewport/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>

namespace corpuscle {
namespace {

QSurfaceFormat wantedFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // QPainter fills shapes through the stencil.
    format.setStencilBufferSize(8);
    format.setDepthBufferSize(24);
    return format;
}

} // namespace

GlSurface::GlSurface(Paint paint) : paint_(std::move(paint)) {
    setSurfaceType(OpenGLSurface);
    setFormat(wantedFormat());
    setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    context_.setFormat(wantedFormat());
    pending_.setSingleShot(true);
    connect(&pending_, &QTimer::timeout, this, &GlSurface::drawFrame);
}

GlSurface::~GlSurface() {
    if (!renderer_)
        return;
    // The native window may be gone already.
    QOffscreenSurface spare;
    spare.setFormat(context_.format());
    spare.create();
    context_.makeCurrent(&spare);
    renderer_.reset();
    context_.doneCurrent();
}

bool GlSurface::isSupported() {
    QOpenGLContext context;
    context.setFormat(wantedFormat());
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= wantedFormat().version();
}

Renderer& GlSurface::currentRenderer() {
    // A context is also made anew after the driver has lost it.
    if (!context_.isValid()) {
        renderer_.reset();
        context_.create();
    }
    if (!context_.makeCurrent(this))
        throw RunError(tr("OpenGL 3.3 is not available"));
    if (!renderer_)
        renderer_ = std::make_unique<Renderer>();
    return *renderer_;
}

void GlSurface::drawFrame() {
    pending_.stop();
    if (!isExposed() || broken_)
        return;
    try {
        paint_(currentRenderer());
    } catch (const Error& error) {
        broken_ = !renderer_;
        Q_EMIT failed(messageOf(error));
        return;
    }
    context_.swapBuffers(this);
    Q_EMIT frameShown();
}

QImage GlSurface::drawImage(QSize pixels, const Paint& paint) {
    Renderer& renderer = currentRenderer();
    QOpenGLFramebufferObject target(pixels, QOpenGLFramebufferObject::CombinedDepthStencil);
    if (!target.bind())
        throw RunError(tr("the graphics driver cannot draw an image of this size"));
    paint(renderer);
    QImage image = target.toImage().convertToFormat(QImage::Format_RGB32);
    target.release();
    return image;
}

void GlSurface::exposeEvent(QExposeEvent* /*event*/) {
    drawFrame();
}

} // namespace corpuscle

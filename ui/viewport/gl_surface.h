#pragma once

#include <QOpenGLContext>
#include <QTimer>
#include <QWindow>

namespace corpuscle {

class Renderer;

/// The native window that OpenGL draws into. QOpenGLWidget would compose every frame over the whole main
/// window, which on software OpenGL costs more than drawing the scene. It takes no input: that goes to the
/// widget beneath it.
class GlSurface : public QWindow {
    Q_OBJECT

public:
    using Paint = std::function<void(Renderer&)>;

    explicit GlSurface(Paint paint);
    ~GlSurface() override;

    /// Whether this machine offers OpenGL 3.3.
    static bool isSupported();

    /// Soon, and once for any number of calls.
    void requestFrame() { pending_.start(); }
    void drawFrame();
    /// Draws into an image instead. Throws RunError.
    QImage drawImage(QSize pixels, const Paint& paint);

Q_SIGNALS:
    void frameShown();
    void failed(const QString& reason);

protected:
    void exposeEvent(QExposeEvent* event) override;

private:
    /// Throws RunError.
    Renderer& currentRenderer();

    Paint paint_;
    QTimer pending_;
    QOpenGLContext context_;
    std::unique_ptr<Renderer> renderer_;
    bool broken_ = false;
};

} // namespace corpuscle

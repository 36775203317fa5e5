#pragma once

#include "ui/viewport/draw_list.h"
#include "ui/viewport/layer_stack.h"

#include <QOpenGLWidget>

namespace corpuscle {

class Renderer;
class Tool;
class Workspace;

/// Shows the scene. The left button goes to the current tool; the others and the wheel move the camera.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace, QWidget* parent = nullptr);
    ~Viewport() override;

    /// The format to ask for before the application is made, and whether this machine can give it.
    static QSurfaceFormat surfaceFormat();
    static bool isSupported();

    const Camera& camera() const { return camera_; }
    const DrawList& drawList() const { return drawList_; }
    Color ink() const;

    void setTool(Tool* tool);
    Tool* tool() const { return tool_; }
    void fitAll();
    void zoom(double factor);

Q_SIGNALS:
    void toolChanged();
    /// A frame that shows a later step than the last one has reached the screen.
    void newStateShown();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followSettings();
    void cameraMoved();
    void releaseRenderer();
    void report(const QString& problem);

    Workspace& workspace_;
    Camera camera_;
    LayerStack layers_;
    Primitives primitives_;
    DrawList drawList_;
    std::unique_ptr<Renderer> renderer_;
    QMetaObject::Connection contextWatch_;
    Tool* tool_ = nullptr;
    QPointF lastPointer_;
    std::int64_t paintedStep_ = -1;
    std::int64_t shownStep_ = -1;
};

} // namespace corpuscle

#pragma once

#include "ui/common/part_selection.h"
#include "ui/viewport/scene_painter.h"

#include <QElapsedTimer>
#include <QWidget>

class QSinglePointEvent;

namespace corpuscle {

class GlSurface;

/// Shows the scene. The left button goes to the current tool; the others and the wheel move the camera.
class Viewport : public QWidget {
    Q_OBJECT

public:
    enum class Follow { Nothing, Selected, CentreOfMass };

    static constexpr int largestImage = 10'000;

    explicit Viewport(Workspace& workspace, QWidget* parent = nullptr);

    /// Draws a frame soon, or at once.
    void redraw();
    void redrawNow();
    /// The view as it is on the screen. Throws RunError.
    QImage capture();

    const Camera& camera() const { return camera_; }
    const ScenePainter& painter() const { return painter_; }
    const DrawList& drawList() const { return painter_.drawList(); }
    PartSelection& selection() { return selection_; }
    const PartSelection& selection() const { return selection_; }
    ViewFrame frame() const;
    Color ink() const;
    double frameRate() const { return frameRate_; }

    /// Where the mouse is on the working plane, if it is in the view.
    std::optional<Vec3> pointer() const;
    /// The nearest crossing of the grid, if snapping is on.
    Vec3 snapped(const Vec3& position) const;
    bool snapping() const { return snapping_; }
    void setSnapping(bool snapping) { snapping_ = snapping; }

    void setTool(Tool* tool);
    Tool* tool() const { return tool_; }

    void fitAll();
    /// Changes the camera, and notes it in the document.
    void moveCamera(const std::function<void(Camera&)>& move);
    void setFollowing(Follow follow);
    Follow following() const { return follow_; }
    /// Draws everything larger, for a projector.
    void setMagnification(double factor);

    /// Does some work on another thread, and returns once it has ended. Throws Cancelled if it was stopped.
    using Background = std::function<void(const std::function<void(const std::stop_token&)>&)>;
    /// The present view at any size, without handles. Its fields are summed by `background`, and the run
    /// waits for that. Throws Error.
    QImage exportImage(QSize size, const Background& background);

Q_SIGNALS:
    void toolChanged();
    void followingChanged();
    /// A frame that shows another step than the last one has reached the screen.
    void newStateShown();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followSettings();
    void followParticles();
    void redrawUnlessPlaying();
    void countFrame();
    void paint(Renderer& renderer);
    void report(const QString& problem);
    QPointF pointOf(const QSinglePointEvent* event) const;

    Workspace& workspace_;
    Camera camera_;
    ScenePainter painter_;
    PartSelection selection_;
    GlSurface* surface_;
    QWidget* container_;
    Tool* tool_ = nullptr;
    std::optional<QPointF> pointer_;
    Follow follow_ = Follow::Nothing;
    std::vector<ParticleId> followed_;
    bool snapping_ = false;
    double magnification_ = 1;

    std::int64_t paintedStep_ = -1;
    std::int64_t shownStep_ = -1;
    QElapsedTimer counting_;
    int frames_ = 0;
    double frameRate_ = 0;
};

} // namespace corpuscle

#include "ui/viewport/viewport.h"

#include "core/model/scene/particle_edits.h"
#include "ui/common/workspace.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/gl_surface.h"
#include "ui/viewport/tool.h"

#include <QMouseEvent>

namespace corpuscle {

Viewport::Viewport(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      painter_(workspace),
      selection_(workspace),
      surface_(new GlSurface([this](Renderer& renderer) { paint(renderer); })),
      container_(createWindowContainer(surface_, this)) {
    container_->setAttribute(Qt::WA_TransparentForMouseEvents);
    container_->setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Scene view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    setContextMenuPolicy(Qt::PreventContextMenu);

    connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Replaced) {
            setFollowing(Follow::Nothing);
            camera_.load(workspace_.document.settings().camera);
            painter_.clear();
            followSettings();
        } else if (change != Document::Change::Ran && change != Document::Change::Dragged &&
                   !workspace_.registry.preparations().underWay().isEmpty()) {
            // The field pictures may be waiting for a long solve of the scene as it was.
            painter_.layers().clear();
            followSettings();
        }
        redraw();
    });
    connect(&workspace.document, &Document::settingsChanged, this, &Viewport::followSettings);
    connect(&workspace, &Workspace::pluginsChanged, this, [this] {
        painter_.clear();
        followSettings();
    });
    connect(&selection_, &PartSelection::changed, this, &Viewport::redraw);
    connect(&workspace, &Workspace::keptChanged, this, &Viewport::redraw);
    connect(&workspace.document, &Document::selectionChanged, this, &Viewport::redraw);
    connect(&workspace.player, &Player::snapshotChanged, this, &Viewport::redraw);
    connect(&workspace.player, &Player::playingChanged, this, [this] {
        frames_ = 0;
        frameRate_ = 0;
        counting_.start();
        redraw();
    });
    connect(&painter_.layers(), &LayerStack::failed, this, &Viewport::report);
    connect(&painter_.layers(), &LayerStack::fieldsDrawn, this, &Viewport::redrawUnlessPlaying);
    connect(surface_, &GlSurface::frameShown, this, &Viewport::countFrame);
    connect(surface_, &GlSurface::failed, this, &Viewport::report);
    camera_.load(workspace.document.settings().camera);
    followSettings();
}

void Viewport::redraw() {
    surface_->requestFrame();
}

void Viewport::redrawNow() {
    surface_->drawFrame();
}

Color Viewport::ink() const {
    return palette().window().color().lightness() < 128 ? 0xffffffff : 0xff10141c;
}

void Viewport::setTool(Tool* tool) {
    if (tool_ != nullptr)
        tool_->cancel();
    tool_ = tool;
    setCursor(tool->cursor());
    redraw();
    Q_EMIT toolChanged();
}

ViewFrame Viewport::frame() const {
    return camera_.frame(workspace_.units(), workspace_.document.settings().view.number("grid_spacing"));
}

std::optional<Vec3> Viewport::pointer() const {
    return pointer_ && camera_.placed() ? std::optional(camera_.unproject(*pointer_)) : std::nullopt;
}

Vec3 Viewport::snapped(const Vec3& position) const {
    const double spacing = frame().gridSpacing;
    const auto snap = [&](double x) { return snapping_ ? std::round(x / spacing) * spacing : x; };
    return {snap(position[0]), snap(position[1]), position[2]};
}

void Viewport::followSettings() {
    camera_.setFlat(workspace_.world().dimensions == 2);
    painter_.layers().update(workspace_.document.settings());
    redraw();
}

void Viewport::fitAll() {
    setFollowing(Follow::Nothing);
    const Document& document = workspace_.document;
    const Bounds bounds = boundsOf(document.particles(), document.settings(), workspace_.registry);
    moveCamera([&](Camera& camera) { camera.fit(bounds.low, bounds.high); });
}

void Viewport::moveCamera(const std::function<void(Camera&)>& move) {
    move(camera_);
    workspace_.document.setCamera(camera_.values());
    redraw();
}

void Viewport::setFollowing(Follow follow) {
    follow_ = follow;
    followed_ = workspace_.document.selection();
    redraw();
    Q_EMIT followingChanged();
}

void Viewport::followParticles() {
    // A camera that followed what is being dragged would run away with it.
    if (follow_ == Follow::Nothing || workspace_.document.inGesture())
        return;
    const Particles& particles = workspace_.document.particles();
    if (const auto centre =
            centreOfMass(particles, follow_ == Follow::Selected ? followed_ : particles.id.read(),
                         workspace_.world().kinematics)) {
        camera_.lookAt(*centre);
        workspace_.document.setCamera(camera_.values());
    }
}

void Viewport::setMagnification(double factor) {
    magnification_ = factor;
    camera_.setSize(QSizeF(size()) / factor);
    redraw();
}

void Viewport::redrawUnlessPlaying() {
    // In full play the next frame is about to come anyway, and one in between would only slow it.
    if (frameRate_ < framesPerSecond / 2)
        redraw();
}

void Viewport::countFrame() {
    if (std::exchange(shownStep_, paintedStep_) == paintedStep_)
        return;
    ++frames_;
    if (workspace_.player.playing() && counting_.elapsed() >= 500)
        frameRate_ = 1000.0 * std::exchange(frames_, 0) / static_cast<double>(counting_.restart());
    Q_EMIT newStateShown();
}

void Viewport::report(const QString& problem) {
    // Not from within a paint event, since the notice changes the layout.
    QMetaObject::invokeMethod(
        this, [this, problem] { Q_EMIT workspace_.noticed({problem}); }, Qt::QueuedConnection);
}

void Viewport::paint(Renderer& renderer) {
    if (!camera_.placed())
        fitAll();
    followParticles();
    painter_.paint(renderer, {camera_, devicePixelRatioF() * magnification_, ink(), font(), tool_,
                              painter_.layers().followsPointer() ? pointer() : std::nullopt, frameRate_});
    paintedStep_ = workspace_.document.scene().present.clock.step;
}

QImage Viewport::capture() {
    QImage image =
        surface_->drawImage(size() * devicePixelRatioF(), [this](Renderer& renderer) { paint(renderer); });
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

QImage Viewport::exportImage(QSize size, const Background& background) {
    // Lines and text grow with the image, so that it looks as the view does.
    const double ratio = std::max(size.height() / camera_.size().height(), 0.6);
    Camera camera = camera_;
    camera.setSize(QSizeF(size) / ratio);
    ScenePainter painter(workspace_);
    painter.layers().update(workspace_.document.settings());
    const ScenePainter::Shot shot{camera, ratio, ink(), font()};
    const Player::Pause pause(workspace_.player);
    if (const LatestJob::Job job = painter.fieldJob(shot)) {
        std::function<void()> deliver;
        background([&](const std::stop_token& stop) { deliver = job(stop); });
        deliver();
    }
    return surface_->drawImage(size, [&](Renderer& renderer) { painter.paint(renderer, shot); });
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    setMagnification(magnification_);
    container_->setGeometry(rect());
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

QPointF Viewport::pointOf(const QSinglePointEvent* event) const {
    return event->position() / magnification_;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pointer_ = pointOf(event);
    if (event->button() == Qt::LeftButton && camera_.placed())
        tool_->press(pointOf(event), event->modifiers());
    redraw();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = pointOf(event) - pointer_.value_or(pointOf(event));
    pointer_ = pointOf(event);
    if (!camera_.placed())
        return;
    if (!event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        tool_->move(pointOf(event), event->modifiers());
        redrawUnlessPlaying();
    } else if (event->buttons().testFlag(Qt::RightButton) && !camera_.flat() &&
               !event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveCamera([moved](Camera& camera) { camera.orbit(moved); });
    } else {
        setFollowing(Follow::Nothing);
        moveCamera([moved](Camera& camera) { camera.pan(moved); });
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        tool_->release(pointOf(event), event->modifiers());
    redraw();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (camera_.placed())
        moveCamera([&](Camera& camera) {
            camera.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), pointOf(event));
        });
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 30;
    static const QMap<int, QPointF> arrows{{Qt::Key_Left, {stride, 0}},
                                           {Qt::Key_Right, {-stride, 0}},
                                           {Qt::Key_Up, {0, stride}},
                                           {Qt::Key_Down, {0, -stride}}};
    if (event->key() == Qt::Key_Escape &&
        (tool_->cancel() || !workspace_.document.selection().empty() || selection_.part())) {
        workspace_.document.select({});
        selection_.select({});
        redraw();
    } else if (arrows.contains(event->key())) {
        const bool orbits = event->modifiers().testFlag(Qt::ShiftModifier);
        moveCamera([&](Camera& camera) {
            orbits ? camera.orbit(arrows[event->key()]) : camera.pan(arrows[event->key()]);
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    tool_->leave();
    redraw();
}

} // namespace corpuscle

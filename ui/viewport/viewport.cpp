#include "ui/viewport/viewport.h"

#include "core/model/error.h"
#include "ui/tools/tool.h"
#include "ui/viewport/overlay.h"
#include "ui/viewport/renderer.h"
#include "ui/workspace.h"

#include <QMouseEvent>
#include <QOpenGLPaintDevice>
#include <QPainter>

namespace corpuscle {
namespace {

/// The corners of a box around the particles, with some room.
std::pair<Vec3, Vec3> boundsOf(const Particles& particles, const World& world) {
    Vec3 low{}, high{};
    double largest = 0;
    for (std::size_t axis = 0; axis < world.dimensions && particles.size() > 0; ++axis) {
        const auto [least, most] = std::ranges::minmax(particles.position[axis].read());
        low[axis] = least;
        high[axis] = most;
        largest = std::max(largest, most - least);
    }
    for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
        const double room =
            largest > 0 ? 0.15 * largest + std::ranges::max(particles.radius.read()) : world.size[axis] / 2;
        low[axis] -= room;
        high[axis] += room;
    }
    return {low, high};
}

} // namespace

Viewport::Viewport(Workspace& workspace, QWidget* parent)
    : QOpenGLWidget(parent),
      workspace_(workspace),
      layers_(workspace.registry, [this](const QString& problem) { report(problem); }) {
    setAccessibleName(tr("Scene view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    setContextMenuPolicy(Qt::PreventContextMenu);

    connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Replaced)
            camera_.load(workspace_.document.settings().camera);
        update();
    });
    connect(&workspace.document, &Document::settingsChanged, this, &Viewport::followSettings);
    connect(&workspace, &Workspace::pluginsChanged, this, &Viewport::followSettings);
    connect(&workspace.document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.player, &Player::snapshotChanged, this, qOverload<>(&QWidget::update));
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        if (std::exchange(shownStep_, paintedStep_) != paintedStep_)
            Q_EMIT newStateShown();
    });
    camera_.load(workspace.document.settings().camera);
    followSettings();
}

Viewport::~Viewport() {
    releaseRenderer();
}

QSurfaceFormat Viewport::surfaceFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

bool Viewport::isSupported() {
    QOpenGLContext context;
    context.setFormat(surfaceFormat());
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= surfaceFormat().version();
}

Color Viewport::ink() const {
    return palette().window().color().lightness() < 128 ? 0xffffffff : 0xff10141c;
}

void Viewport::setTool(Tool* tool) {
    if (tool_ != nullptr)
        tool_->cancel();
    tool_ = tool;
    setCursor(tool->cursor());
    update();
    Q_EMIT toolChanged();
}

void Viewport::followSettings() {
    camera_.setFlat(workspace_.world().dimensions == 2);
    layers_.update(workspace_.document.settings());
    update();
}

void Viewport::fitAll() {
    const auto [low, high] = boundsOf(workspace_.document.particles(), workspace_.world());
    camera_.fit(low, high);
    cameraMoved();
}

void Viewport::zoom(double factor) {
    camera_.zoom(factor, QRectF(rect()).center());
    cameraMoved();
}

void Viewport::cameraMoved() {
    workspace_.document.setCamera(camera_.values());
    update();
}

void Viewport::report(const QString& problem) {
    // Not from within a paint event, since the notice changes the layout.
    QMetaObject::invokeMethod(
        this, [this, problem] { Q_EMIT workspace_.noticed({problem}); }, Qt::QueuedConnection);
}

/// Runs again when the widget moves to another window, which remakes its context.
void Viewport::initializeGL() {
    contextWatch_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const Error& error) {
        report(messageOf(error));
    }
}

void Viewport::releaseRenderer() {
    disconnect(contextWatch_);
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::paintGL() {
    if (!renderer_)
        return;
    if (!camera_.placed())
        fitAll();
    const Document& document = workspace_.document;
    const Picture picture{document.particles(),
                          document.scene().present.clock.time,
                          workspace_.forces(),
                          document.selection(),
                          workspace_.player.snapshot().past,
                          paceOf(document.settings()),
                          camera_.frame(workspace_.units()),
                          workspace_.units(),
                          ink()};
    primitives_.clear();
    layers_.draw(picture, primitives_);
    if (tool_ != nullptr)
        tool_->draw(primitives_);
    drawList_.build(primitives_, camera_);
    renderer_->draw(drawList_, size(), devicePixelRatioF(), ink() == 0xffffffff ? 0xff0d1118 : 0xfffafbfd);

    // A painter on the widget itself would be redirected, and lost, while the window is being grabbed.
    QOpenGLPaintDevice surface(size() * devicePixelRatioF());
    surface.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&surface);
    painter.setFont(font());
    overlay::paintLabels(painter, drawList_);
    overlay::paintScaleBar(painter, size(), picture.view, picture.units, ink());
    if (!camera_.flat())
        overlay::paintAxes(painter, camera_, picture.view, ink());
    if (tool_ != nullptr)
        tool_->paint(painter);
    paintedStep_ = document.scene().present.clock.step;
}

void Viewport::resizeEvent(QResizeEvent* event) {
    camera_.setSize(size());
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    if (event->button() == Qt::LeftButton && tool_ != nullptr && camera_.placed())
        tool_->press(event->position(), event->modifiers());
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPointer_, event->position());
    if (!camera_.placed())
        return;
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        const bool orbits = event->buttons().testFlag(Qt::RightButton) && !camera_.flat() &&
                            !event->modifiers().testFlag(Qt::ShiftModifier);
        if (orbits)
            camera_.orbit(moved);
        else
            camera_.pan(moved);
        cameraMoved();
    } else if (tool_ != nullptr) {
        tool_->move(event->position(), event->modifiers());
        update();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && tool_ != nullptr)
        tool_->release(event->position(), event->modifiers());
    update();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (!camera_.placed())
        return;
    camera_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    cameraMoved();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 30;
    static const QMap<int, QPointF> arrows{{Qt::Key_Left, {stride, 0}},
                                           {Qt::Key_Right, {-stride, 0}},
                                           {Qt::Key_Up, {0, stride}},
                                           {Qt::Key_Down, {0, -stride}}};
    if (event->key() == Qt::Key_Escape) {
        if (tool_ == nullptr || !tool_->cancel())
            workspace_.document.select({});
        update();
    } else if (arrows.contains(event->key())) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            camera_.orbit(arrows[event->key()]);
        else
            camera_.pan(arrows[event->key()]);
        cameraMoved();
    } else {
        QOpenGLWidget::keyPressEvent(event);
    }
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (tool_ != nullptr)
        tool_->leave();
    update();
}

} // namespace corpuscle

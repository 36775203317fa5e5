#include "ui/viewport/scene_painter.h"

#include "core/base/stopwatch.h"
#include "core/run/edits/part_edits.h"
#include "ui/common/workspace.h"
#include "ui/viewport/overlay.h"
#include "ui/viewport/renderer.h"
#include "ui/viewport/tool.h"

#include <QOpenGLPaintDevice>
#include <QPainter>

namespace corpuscle {

ScenePainter::ScenePainter(Workspace& workspace) : workspace_(workspace), layers_(workspace.registry) {}

void ScenePainter::clear() {
    layers_.clear();
    solids_ = SolidParts();
    sketchedFor_.reset();
}

void ScenePainter::sketchApparatus(const Canvas& canvas) {
    const Settings& settings = workspace_.document.settings();
    if (const std::tuple<Physics, Color, double> now(settings, canvas.ink, canvas.metresPerPixel);
        std::exchange(sketchedFor_, now) != now) {
        sketches_.clear();
        for (const Apparatus& part : apparatusIn(settings, workspace_.registry))
            sketchPart(*part.extension, part.in(settings).values, canvas, sketches_);
    }
    primitives_.append(sketches_);
    if (sketches_.sky.hole)
        primitives_.sky.hole = sketches_.sky.hole;
}

Viewing ScenePainter::viewingOf(const Shot& shot) const {
    const Settings& settings = workspace_.document.settings();
    return {shot.camera.frame(workspace_.units(), settings.view.number("grid_spacing")),
            workspace_.units(),
            shot.ink,
            settings.probes,
            settings.rulers,
            shot.pointer};
}

LatestJob::Job ScenePainter::fieldJob(const Shot& shot) {
    return layers_.fieldJob(workspace_.document.scene().present, viewingOf(shot));
}

void ScenePainter::gather(const Shot& shot, const Viewing& viewing) {
    const Document& document = workspace_.document;
    const Settings& settings = document.settings();
    const State& present = document.scene().present;
    const Snapshot& snapshot = workspace_.player.snapshot();
    const Picture picture{
        viewing,
        present.particles,
        present.clock.time,
        workspace_.forces(),
        shot.tool != nullptr ? std::span(document.selection()) : std::span<const ParticleId>(),
        snapshot.past,
        workspace_.kept.footprints,
        paceOf(settings),
        snapshot.totals,
        {shot.framesPerSecond, workspace_.player.speed(), snapshot.seconds, layers_.fieldSeconds(), seconds_},
        document.scene().events,
        settings.hidden};
    if (shot.tool != nullptr)
        layers_.requestFields(present, picture);
    primitives_.clear();
    layers_.draw(picture, primitives_);
    sketchApparatus({workspace_.world(), shot.ink, viewing.view.metresPerPixel});
    links_.draw(settings, present.particles, withOpacity(shot.ink, 0.55), primitives_);
    solids_.update(settings, workspace_.registry, primitives_.facets, shot.camera, shot.ink);
    primitives_.lines.insert(primitives_.lines.end(), solids_.lines().begin(), solids_.lines().end());
    inScene_ = {primitives_.sprites.size(), primitives_.lines.size(), primitives_.arrows.size()};
    if (shot.tool != nullptr)
        shot.tool->draw(primitives_);
}

void ScenePainter::paint(Renderer& renderer, const Shot& shot) {
    QElapsedTimer timer;
    timer.start();
    const Camera& camera = shot.camera;
    const Viewing viewing = viewingOf(shot);
    const ViewFrame& view = viewing.view;
    gather(shot, viewing);
    drawList_.build(primitives_, camera, inScene_);

    QOpenGLPaintDevice surface((camera.size() * shot.pixelRatio).toSize());
    QPainter painter(&surface);
    painter.scale(shot.pixelRatio, shot.pixelRatio);
    // This also gives the view a font engine of its own. Qt Charts keeps one alive past the application's
    // end, which crashes if it holds OpenGL's glyphs.
    QFont font = shot.font;
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.beginNativePainting();
    renderer.drawBackground(primitives_.sky, camera, shot.pixelRatio, backgroundFor(shot.ink), shot.ink);
    painter.endNativePainting();
    overlay::paintImages(painter, primitives_.images, camera);
    painter.beginNativePainting();
    renderer.drawSolids(solids_.mesh(), camera, shot.pixelRatio);
    painter.endNativePainting();
    painter.drawImage(QPointF(), drawList_.swarm.image());
    painter.beginNativePainting();
    renderer.draw(drawList_, solids_.mesh(), camera, shot.pixelRatio);
    painter.endNativePainting();

    const overlay::Colors colors{QColor::fromRgba(withOpacity(shot.ink, 0.8)),
                                 QColor::fromRgba(withOpacity(backgroundFor(shot.ink), 0.8))};
    overlay::paintLabels(painter, drawList_, camera.size(), colors);
    overlay::paintKeys(painter, primitives_.keys, camera.size(), colors);
    overlay::paintScaleBar(painter, camera.size(), view, workspace_.units(), colors);
    if (!camera.flat())
        overlay::paintAxes(painter, camera, view, colors);
    if (shot.tool != nullptr)
        shot.tool->paint(painter);
    seconds_ = secondsOn(timer);
}

} // namespace corpuscle

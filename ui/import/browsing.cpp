#include "ui/import/browsing.h"

#include <QScopedValueRollback>

namespace corpuscle {
namespace {

constexpr int millisecondsPerFrame = 40;

void keepView(Settings& next, const Settings& now) {
    next.view = now.view;
    next.layers = now.layers;
    next.charts = now.charts;
    next.probes = now.probes;
    next.rulers = now.rulers;
    next.hidden = now.hidden;
    next.placement = now.placement;
}

bool differsOnlyInView(const Scene& a, const Scene& b) {
    return samePhysics(a.settings, b.settings) && a.settings.about == b.settings.about &&
           a.present.particles == b.present.particles && a.start.clock == b.start.clock;
}

} // namespace

Browsing::Browsing(Workspace& workspace, const Reading& opened, std::function<bool()> mayDiscard,
                   QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      archive_(opened.archive),
      overrides_(opened.overrides),
      mayDiscard_(std::move(mayDiscard)),
      shown_(resolveIndex(opened.index, archive_->size())),
      wanted_(shown_),
      field_(workspace.document.settings().forces.value(0).values["B"][2].toDouble()),
      seen_(workspace.document.scene()),
      said_(opened.remarks.begin(), opened.remarks.end()) {
    connect(&workspace.document, &Document::changed, this, &Browsing::follow);
    connect(&workspace.player, &Player::playingChanged, this, [this](bool running) {
        if (running && !ofEvents())
            setPlaying(false);
    });
    connect(&metronome_, &QTimer::timeout, this, &Browsing::tick);
    drawTracks();
}

bool Browsing::mayReplace() {
    if (atRisk_ && !mayDiscard_()) {
        setPlaying(false);
        return false;
    }
    atRisk_ = false;
    return true;
}

void Browsing::show(std::size_t index) {
    if (index >= archive_->size() || !mayReplace())
        return;
    workspace_.player.setPlaying(false);
    wanted_ = index;
    Q_EMIT changed();
    job_.submit([this, index, reading = Reading{workspace_.registry, overrides_}](
                    const std::stop_token& /*stop*/) mutable -> std::function<void()> {
        try {
            Scene scene = sceneOf(*archive_, index, reading);
            return [this, index, scene, remarks = reading.remarks] { present(scene, index, remarks); };
        } catch (const std::exception& error) {
            return [this, problem = messageOf(error)] {
                metronome_.stop();
                Q_EMIT changed();
                Q_EMIT workspace_.noticed(
                    {tr("The scene is unchanged, since this cannot be read: %1").arg(problem)});
            };
        }
    });
}

void Browsing::present(Scene scene, std::size_t index, const QStringList& remarks) {
    const Settings& now = workspace_.document.settings();
    keepView(scene.settings, now);
    scene.settings.about.set("title", now.about["title"]);
    // Another event has another size, but is seen from the same side.
    if (!ofEvents() || index == shown_)
        scene.settings.camera = now.camera;
    for (const char* key : {"azimuth", "elevation"})
        scene.settings.camera.set(key, now.camera[key]);
    shown_ = index;
    {
        const QScopedValueRollback ours(replacing_, true);
        workspace_.document.replace(std::move(scene));
    }
    drawTracks();
    QStringList news = remarks;
    news.removeIf([this](const QString& remark) { return said_.contains(remark); });
    said_ += QSet(news.begin(), news.end());
    if (!news.isEmpty())
        Q_EMIT workspace_.noticed({news.join("; ")});
}

void Browsing::drawTracks() {
    if (ofEvents())
        workspace_.player.playUntil(crossingTime(workspace_.document.settings()));
}

void Browsing::follow(Document::Change change) {
    const Scene before = std::exchange(seen_, workspace_.document.scene());
    if (replacing_)
        return;
    if (change == Document::Change::Replaced) {
        setPlaying(false);
        job_.cancel();
        Q_EMIT ended();
        return;
    }
    const bool edited = change != Document::Change::Ran && !differsOnlyInView(before, seen_);
    if (!edited && workspace_.document.path().isEmpty())
        return;
    // An entry that is on its way must not land on the new work.
    atRisk_ = true;
    job_.cancel();
    wanted_ = shown_;
    setPlaying(false);
}

void Browsing::setField(double field) {
    if (!mayReplace())
        return;
    field_ = field;
    const Override change = withEventField(field);
    overrides_.removeIf([&](const Override& former) { return former.path == change.path; });
    overrides_ << change;
    show(wanted_);
}

void Browsing::setPlaying(bool playing) {
    if (!playing) {
        metronome_.stop();
    } else if (mayReplace()) {
        metronome_.start(millisecondsPerFrame);
        if (wanted_ + 1 == archive_->size())
            show(0);
    }
    Q_EMIT changed();
}

/// A frame that takes long to read slows the playback; none is skipped.
void Browsing::tick() {
    if (job_.busy())
        return;
    if (wanted_ + 1 < archive_->size())
        show(wanted_ + 1);
    else
        setPlaying(false);
}

} // namespace corpuscle

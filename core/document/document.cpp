#include "core/document/document.h"

#include "core/base/error.h"

namespace corpuscle {

namespace {

bool samePhysicsAndState(const Scene& a, const Scene& b) {
    return samePhysics(a.settings, b.settings) && a.present == b.present;
}

} // namespace

Document::Document(Scene scene, std::size_t historyBudget)
    : now_{std::move(scene)},
      history_([this](Moment& other) { exchange(other); }, historyBudget),
      announced_(settings()) {
    now_.timeline = Timeline(now_.scene);
    connect(&history_.stack(), &QUndoStack::cleanChanged, this, &Document::savedStateChanged);
}

void Document::setFollower(Edit follow) {
    follow_ = std::move(follow);
    if (now_.scene.atStart() && stepFollowsScene(settings()))
        replace(now_.scene);
}

void Document::replace(Scene scene) {
    if (follow_ && scene.atStart())
        follow_(scene);
    now_ = {std::move(scene)};
    now_.timeline = Timeline(now_.scene);
    path_.clear();
    gesture_.reset();
    runIsOpen_ = false;
    everEdited_ = false;
    history_.stack().clear();
    announce(Change::Replaced);
    Q_EMIT chartsChanged();
    Q_EMIT selectionChanged();
    Q_EMIT savedStateChanged();
}

void Document::recover(Scene scene, const QString& path) {
    replace(std::move(scene));
    path_ = path;
    everEdited_ = true;
    history_.stack().resetClean();
    Q_EMIT savedStateChanged();
}

void Document::markSaved(const QString& path) {
    path_ = path;
    closeRun();
    history_.stack().setClean();
    Q_EMIT savedStateChanged();
}

bool Document::hasUnsavedWork() const {
    return !history_.stack().isClean() && (everEdited_ || !path_.isEmpty());
}

bool Document::apply(const Edit& edit) {
    try {
        const Scene before = std::exchange(now_.scene, edited(now_.scene, edit));
        if (!samePhysicsAndState(before, now_.scene)) {
            // Under the hand that drags or slides, the pace must not change.
            if (follow_ && !gesture_)
                follow_(now_.scene);
            now_.timeline.branch(now_.scene);
            if (gesture_)
                gesture_->hasBranched = true;
        }
        return true;
    } catch (const std::exception& error) {
        Q_EMIT refused(messageOf(error));
        return false;
    }
}

void Document::record(const QString& text, Moment before) {
    keepCameraAndCharts(before.scene.settings);
    if (before.scene == now_.scene)
        return;
    closeRun();
    everEdited_ = true;
    history_.record(text, std::move(before), now_);
    announce(Change::Edited);
    Q_EMIT savedStateChanged();
}

bool Document::edit(const QString& text, const Edit& edit) {
    endGesture();
    Moment before = now_;
    if (!apply(edit))
        return false;
    record(text, std::move(before));
    return true;
}

void Document::beginGesture(const QString& text) {
    endGesture();
    gesture_ = Gesture{text, now_, {}, now_.timeline};
    closeRun();
}

void Document::updateGesture(const Edit& edit) {
    if (!gesture_ || !apply(edit))
        return;
    gesture_->edit = edit;
    announce(Change::Dragged);
}

void Document::endGesture() {
    auto gesture = std::exchange(gesture_, {});
    if (!gesture)
        return;
    if (follow_ && gesture->edit && !samePhysicsAndState(gesture->before.scene, now_.scene))
        apply(follow_);
    record(gesture->text, std::move(gesture->before));
}

void Document::cancelGesture() {
    if (auto gesture = std::exchange(gesture_, {})) {
        keepCameraAndCharts(gesture->before.scene.settings);
        now_.scene = std::move(gesture->before.scene);
        now_.timeline = std::move(gesture->before.timeline);
        announce(Change::Edited);
    }
}

void Document::advance(const State& state, const Series& series, const EventHistory& events,
                       std::optional<double> seconds) {
    std::optional<Moment> before = runIsOpen_ || gesture_ ? std::nullopt : std::optional(now_);
    now_.scene.present = state;
    now_.scene.series = series;
    now_.scene.events = events;
    if (gesture_)
        now_.timeline = gesture_->timeline;
    if (seconds && !(gesture_ && gesture_->hasBranched))
        now_.timeline.extend(now_.scene, *seconds);
    else
        now_.timeline.branch(now_.scene);
    recordRun(tr("Run to %1"), std::move(before));
}

void Document::forgetOtherMoments() {
    now_.scene.present.memory = {};
    now_.timeline = Timeline(now_.scene);
    announce(Change::Edited);
}

void Document::visit(Scene scene) {
    std::optional<Moment> before = runIsOpen_ || gesture_ ? std::nullopt : std::optional(now_);
    scene.settings = withPhysicsOf(settings(), scene.settings);
    now_.scene = std::move(scene);
    recordRun(tr("Go to %1"), std::move(before));
}

void Document::recordRun(const QString& text, std::optional<Moment> before) {
    if (gesture_) {
        if (gesture_->edit && !apply(gesture_->edit))
            gesture_->edit = {};
        gesture_->timeline = now_.timeline;
        gesture_->hasBranched = false;
    } else {
        const QString named =
            text.arg(formatQuantity(now_.scene.present.clock.time, dimension::time, unitsOf(settings())));
        if (before)
            history_.record(named, std::move(*before), now_);
        else
            history_.renameLast(named);
        runIsOpen_ = true;
    }
    announce(Change::Ran);
}

void Document::reset() {
    const bool wasEdited = everEdited_;
    edit(tr("Reset"), [](Scene& scene) { scene.present = scene.atStart() ? scene.present : scene.start; });
    everEdited_ = wasEdited;
    Q_EMIT savedStateChanged();
}

bool Document::hasLateParticles() const {
    const State& present = scene().present;
    return present.particles.nextId - scene().start.particles.nextId > present.ledger.births;
}

void Document::makeThisTheStart() {
    edit(tr("Make this the start"), [](Scene& scene) { scene.beginHere(); });
}

std::vector<std::size_t> Document::selectedRows() const {
    std::vector<std::size_t> rows;
    rows.reserve(selection().size());
    for (const ParticleId id : selection())
        if (const auto row = particles().indexOf(id))
            rows.push_back(*row);
    return rows;
}

void Document::select(Selection selection) {
    // A great selection comes mostly in order.
    const auto unsorted = std::ranges::is_sorted_until(selection);
    std::sort(unsorted, selection.end());
    std::ranges::inplace_merge(selection, unsorted);
    selection.erase(std::unique(selection.begin(), selection.end()), selection.end());
    if (selection == now_.selection)
        return;
    now_.selection = std::move(selection);
    Q_EMIT selectionChanged();
}

void Document::exchange(Moment& other) {
    // An undo in the middle of a drag drops the drag.
    if (auto gesture = std::exchange(gesture_, {})) {
        now_.scene = std::move(gesture->before.scene);
        now_.timeline = std::move(gesture->before.timeline);
    }
    keepCameraAndCharts(other.scene.settings);
    std::swap(now_, other);
    closeRun();
    announce(Change::Travelled);
    Q_EMIT selectionChanged();
}

void Document::keepCameraAndCharts(Settings& other) const {
    other.camera = settings().camera;
    other.charts = settings().charts;
}

void Document::setCharts(const Values& charts) {
    now_.scene.settings.charts = charts;
    Q_EMIT chartsChanged();
}

void Document::announce(Change change) {
    bool lostSome = false;
    if (!particles().id.sharesWith(checkedIds_) || change == Change::Travelled)
        lostSome =
            std::erase_if(now_.selection, [this](ParticleId id) { return !particles().indexOf(id); }) > 0;
    checkedIds_ = particles().id;
    keepCameraAndCharts(announced_);
    if (std::exchange(announced_, settings()) != settings())
        Q_EMIT settingsChanged();
    Q_EMIT changed(change);
    if (lostSome)
        Q_EMIT selectionChanged();
}

} // namespace corpuscle

#include "ui/common/workspace.h"

#include "core/base/text.h"
#include "core/model/scene/particle_edits.h"
#include "core/run/edits/apparatus.h"
#include "core/run/scene_step.h"

#include <QEvent>
#include <QFileInfo>
#include <QScopeGuard>
#include <QWidget>

namespace corpuscle {
namespace {

/// Goes off once for any number of changes, and when its widget is shown.
class RefreshTimer : public QTimer {
public:
    explicit RefreshTimer(QWidget* widget) : QTimer(widget) {
        setSingleShot(true);
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
            start(0);
        return false;
    }
};

/// Undo and the timeline bring back moments from before a plugin was loaded, in which nothing says which of
/// its values are links. Saying so changes no value, and so makes no undo entry.
void restoreDeclarations(Document& document, const Registry& registry) {
    for (const Apparatus& part : apparatusIn(document.settings(), registry)) {
        const Component& component = part.in(document.settings());
        const Parameters& declared = part.extension->parameters;
        try {
            if (component.declared.isEmpty() &&
                readValues(declared, component.values.json()) == component.values)
                document.edit({}, [&](Scene& scene) { part.in(scene.settings).declared = declared; });
        } catch (const InputError&) {
            // The run reports it.
        }
    }
}

} // namespace

Workspace::Workspace(Registry& plugins, Scene scene)
    : registry(plugins), document(std::move(scene)), player(document, plugins) {
    document.setFollower([this](Scene& edited) { followScene(edited, registry); });
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Replaced)
            keepRun({});
        else if (!document.inGesture())
            restoreDeclarations(document, registry);
    });
}

void Workspace::keepRun(KeptRun run) {
    kept = std::move(run);
    Q_EMIT keptChanged();
}

Presentation Workspace::presentation() const {
    const Settings& settings = document.settings();
    return {units(), world().dimensions, settings.catalogue, settings.files,
            [this] { return document.selection(); }};
}

ConstVectors Workspace::forces() const {
    const Snapshot& snapshot = player.snapshot();
    const bool known =
        player.upToDate() && snapshot.measured && snapshot.state.particles.id == document.particles().id;
    return known ? read(snapshot.force) : ConstVectors{};
}

Edit Workspace::forSelected(const std::function<void(Particle&)>& change) const {
    return [change, ids = document.selection()](Scene& scene) { changeParticles(scene, ids, change); };
}

void Workspace::keepFresh(QWidget* widget, int milliseconds, const std::function<void()>& refresh) {
    auto* timer = new RefreshTimer(widget);
    connect(timer, &QTimer::timeout, widget, [widget, refresh] {
        if (widget->isVisible())
            refresh();
    });
    const auto soon = [this, timer, milliseconds] {
        if (!player.playing())
            timer->start(0);
        else if (!timer->isActive())
            timer->start(milliseconds);
    };
    connect(&document, &Document::changed, timer, [timer, soon](Document::Change change) {
        if (change == Document::Change::Ran || change == Document::Change::Dragged)
            soon();
        else
            timer->start(0);
    });
    const auto now = [timer] { timer->start(0); };
    connect(&document, &Document::selectionChanged, timer, now);
    connect(&document, &Document::chartsChanged, timer, now);
    connect(this, &Workspace::keptChanged, timer, now);
    connect(this, &Workspace::resultArrived, timer, soon);
    connect(&player, &Player::snapshotChanged, timer, soon);
    connect(&player, &Player::playingChanged, timer, soon);
}

void Workspace::reloadPlugin(const QString& path) {
    registry.reload(path);
    Q_EMIT pluginsChanged();
    document.edit(Text::tr("Reload %1").arg(QFileInfo(path).fileName()), [this](Scene& scene) {
        registry.dropUndeclared(scene.settings);
        addDeclaredColumns(scene, registry);
    });
    document.forgetOtherMoments();
    player.reload();
}

void Workspace::loadPlugin(const QString& path) {
    const auto announce = qScopeGuard([this] { Q_EMIT pluginsChanged(); });
    registry.load(path);
    // What the scene already held of this plugin can only now be checked, and its links be followed.
    document.edit(Text::tr("Load %1").arg(QFileInfo(path).fileName()), [this](Scene& scene) {
        Settings completed = scene.settings;
        completed.layers.clear();
        registry.complete(completed);
        static_cast<Physics&>(scene.settings) = completed;
        addDeclaredColumns(scene, registry);
    });
    player.reload();
}

QStringList Workspace::pluginArguments() const {
    QStringList arguments;
    for (const QString& path : registry.addedPaths())
        arguments << "--plugin" << path;
    return arguments;
}

} // namespace corpuscle

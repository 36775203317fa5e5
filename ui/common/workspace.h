#pragma once

#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/document/player.h"
#include "ui/common/presentation.h"

class QWidget;

namespace corpuscle {

/// A message for the bar above the viewport, perhaps with a remedy that one click applies.
struct Notice {
    QString text;
    QString remedyLabel;
    std::function<void()> remedy;
    /// It goes away by itself.
    bool fleeting = false;
};

/// An earlier run, shown as ghost trails and dashed curves to compare with.
struct KeptRun {
    Series series;
    std::vector<Footprint> footprints;
};

/// What every part of the window works on.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Registry& plugins, Scene scene);

    World world() const { return worldOf(document.settings()); }
    UnitSystem units() const { return unitsOf(document.settings()); }
    QString format(double value, Dimension dimension) const {
        return formatQuantity(value, dimension, units());
    }

    Presentation presentation() const;

    /// The force on each particle, or empty columns while it is being worked out.
    ConstVectors forces() const;

    /// Changes each selected particle, as an Edit.
    Edit forSelected(const std::function<void(Particle&)>& change) const;

    /// Calls `refresh` when the scene or the selection has changed, but only while `widget` is visible, and
    /// at most once in `milliseconds` while the scene plays.
    void keepFresh(QWidget* widget, int milliseconds, const std::function<void()>& refresh);

    void keepRun(KeptRun run);

    /// Loads a library, and lets the open scene use it. Throws InputError.
    void loadPlugin(const QString& path);
    /// The same for one that has been rebuilt. The timeline then begins anew, since no replay would be the
    /// same.
    void reloadPlugin(const QString& path);

    /// What would have either program load the same plugins.
    QStringList pluginArguments() const;

    Registry& registry;
    Document document;
    Player player;
    KeptRun kept;

Q_SIGNALS:
    void noticed(const corpuscle::Notice& notice);
    void pluginsChanged();
    void keptChanged();
    /// Work on another thread has brought something new to show.
    void resultArrived();
};

} // namespace corpuscle

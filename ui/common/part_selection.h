#pragma once

#include "core/run/edits/apparatus.h"

#include <QObject>

namespace corpuscle {

class Workspace;

/// The one part that is selected. Selecting it lets go of the particles, and the other way round.
class PartSelection : public QObject {
    Q_OBJECT

public:
    explicit PartSelection(Workspace& workspace);

    const std::optional<Apparatus>& part() const { return part_; }
    void select(const std::optional<Apparatus>& part);

Q_SIGNALS:
    void changed();

private:
    void followSettings();

    Workspace& workspace_;
    std::optional<Apparatus> part_;
    /// The list that it stands in, as last seen.
    QList<Component> list_;
};

} // namespace corpuscle

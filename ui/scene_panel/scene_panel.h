#pragma once

#include <QScrollArea>

namespace corpuscle {

class Workspace;

/// The dock with all of a scene's settings.
class ScenePanel : public QScrollArea {
public:
    explicit ScenePanel(Workspace& workspace);

    QSize sizeHint() const override { return {262, 600}; }
};

} // namespace corpuscle

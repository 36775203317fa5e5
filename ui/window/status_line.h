#pragma once

#include <QStatusBar>

class QLabel;

namespace corpuscle {

class Viewport;
class Workspace;

/// The clock, the count, the solver, the drift, the frame rate, and a hint for the current tool.
class StatusLine : public QStatusBar {
public:
    StatusLine(Workspace& workspace, const Viewport& viewport);

private:
    void refresh();

    Workspace& workspace_;
    const Viewport& viewport_;
    QLabel* readings_;
    QLabel* hint_;
};

} // namespace corpuscle

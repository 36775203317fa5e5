#pragma once

#include <QElapsedTimer>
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
    void countFrame();

    Workspace& workspace_;
    QLabel* readings_;
    QLabel* hint_;
    QElapsedTimer counting_;
    int frames_ = 0;
    double frameRate_ = 0;
};

} // namespace corpuscle

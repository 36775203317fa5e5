#pragma once

#include <QElapsedTimer>
#include <QSize>
#include <QTimer>

namespace corpuscle {

class MainWindow;

/// Plays a window for `--frames`, then saves its pictures, prints what it measured and ends the program.
class FrameMeter : public QObject {
public:
    struct Pictures {
        QString screenshot;
        QString image;
        QSize imageSize;
    };

    FrameMeter(MainWindow& window, qint64 frames, Pictures pictures);

private:
    void countFrame();
    void finish();

    MainWindow& window_;
    qint64 wanted_;
    Pictures pictures_;
    qint64 frames_ = -1;
    std::int64_t firstStep_;
    QElapsedTimer playing_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    qint64 longestStall_ = 0;
};

} // namespace corpuscle

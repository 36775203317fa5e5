#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace corpuscle {

class MainWindow;

/// Plays a window for `--frames`, then saves its picture, prints what it measured and ends the program.
class FrameMeter : public QObject {
public:
    FrameMeter(MainWindow& window, qint64 frames, QString screenshot);

private:
    void countFrame();
    void finish();

    MainWindow& window_;
    qint64 wanted_;
    QString screenshot_;
    qint64 frames_ = -1;
    std::int64_t firstStep_;
    QElapsedTimer playing_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    qint64 longestStall_ = 0;
};

} // namespace corpuscle

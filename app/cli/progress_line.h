#pragma once

#include <QElapsedTimer>
#include <QString>

namespace corpuscle {

/// A line on the terminal that is rewritten a few times a second.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Never, unless standard error is a terminal.
    bool isDue() const { return terminal_ && sinceShown_.hasExpired(250); }
    void show(const QString& text);

private:
    bool terminal_;
    bool shown_ = false;
    QElapsedTimer sinceShown_;
};

} // namespace corpuscle

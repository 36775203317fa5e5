#include "app/cli/progress_line.h"

#include <QTextStream>
#include <unistd.h>

namespace corpuscle {

ProgressLine::ProgressLine() : terminal_(isatty(STDERR_FILENO) != 0) {
    sinceShown_.start();
}

ProgressLine::~ProgressLine() {
    if (shown_)
        QTextStream(stderr) << "\r\033[K";
}

void ProgressLine::show(const QString& text) {
    QTextStream(stderr) << '\r' << text << "\033[K";
    shown_ = true;
    sinceShown_.start();
}

} // namespace corpuscle

#include "core/io/text/shell.h"

#include <QRegularExpression>

namespace corpuscle {

QString shellCommand(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=+-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

} // namespace corpuscle

#include "core/base/error.h"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j < row.size(); ++j) {
            const qsizetype replace = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

InputError unknownName(const QString& kind, const QString& name, const QStringList& known) {
    const QString shown = name.left(80);
    if (known.isEmpty())
        return InputError(Text::tr("unknown %1 “%2”").arg(kind, shown));
    // Letter case only breaks a tie.
    const auto nearest = std::ranges::min_element(known, {}, [&shown](const QString& other) {
        return std::pair(editDistance(shown.toLower(), other.toLower()), editDistance(shown, other));
    });
    return InputError(Text::tr("unknown %1 “%2”; the nearest known one is “%3”").arg(kind, shown, *nearest));
}

} // namespace corpuscle

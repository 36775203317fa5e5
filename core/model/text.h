#pragma once

#include <QCoreApplication>

namespace corpuscle {

/// `Text::tr()` translates for code that is not in a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(corpuscle::Text)
};

} // namespace corpuscle

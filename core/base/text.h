#pragma once

#include <QCoreApplication>

namespace corpuscle {

/// `Text::tr()` translates for code that is not in a QObject.
struct Text {
    // Without the namespace, since that is what lupdate assumes where it fails to find this header.
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    /// For a text from our own presets or catalogue.
    static QString ofData(const QString& text) {
        return QCoreApplication::translate("data", text.toUtf8().constData());
    }
};

} // namespace corpuscle

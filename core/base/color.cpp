#include "core/base/color.h"

#include "core/base/error.h"

#include <QMap>
#include <QRegularExpression>

namespace corpuscle {

Color parseColor(const QString& text) {
    static const QMap<QString, Color> named{
        {"black", 0x000000}, {"white", 0xffffff},   {"grey", 0x808080},   {"gray", 0x808080},
        {"red", 0xff0000},   {"green", 0x008000},   {"blue", 0x0000ff},   {"yellow", 0xffff00},
        {"cyan", 0x00ffff},  {"magenta", 0xff00ff}, {"orange", 0xffa500}, {"purple", 0x800080},
        {"brown", 0xa52a2a}, {"pink", 0xffc0cb},    {"gold", 0xffd700},   {"silver", 0xc0c0c0}};
    static const QRegularExpression hexadecimal("^#([0-9a-f]{3}){1,2}$");
    QString name = text.trimmed().toLower();
    if (name.isEmpty())
        return 0;
    if (named.contains(name))
        return withOpacity(named[name], 1);
    if (!hexadecimal.match(name).hasMatch())
        throw InputError(Text::tr("“%1” is not a colour; write one like #ff8800").arg(text.left(80)));
    if (name.size() == 4)
        name.replace(QRegularExpression("(\\w)"), "\\1\\1");
    return withOpacity(name.mid(1).toUInt(nullptr, 16), 1);
}

QString colorText(Color color) {
    return color == 0 ? QString() : QString::asprintf("#%06x", color & 0xffffffU);
}

} // namespace corpuscle

#include "ui/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace corpuscle {
namespace {

struct Colors {
    QRgb window, base, stripe, button, line, text, faint, accent;
};

constexpr Colors dark{0x232832, 0x171b23, 0x1d222b, 0x2f3541, 0x343b49, 0xe2e6ee, 0x8d96a6, 0x3574c4};
constexpr Colors light{0xeceef2, 0xffffff, 0xf4f6f9, 0xf3f4f7, 0xd9dde4, 0x1b2029, 0x6d7685, 0x2b6cc0};

/// Fusion outlines a check box in a shade of the window's colour, which is lost on a dark one.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("fusion") { setObjectName("corpuscle"); }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

Theme savedTheme() {
    return QSettings().value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

QPalette paletteOf(Theme theme) {
    const Colors& colors = theme == Theme::Light ? light : dark;
    QPalette palette{QColor(colors.button), QColor(colors.window)};
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.stripe);
    palette.setColor(QPalette::Light, colors.line);
    palette.setColor(QPalette::Midlight, colors.line);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(colors.accent).lighter(theme == Theme::Dark ? 150 : 100));
    palette.setColor(QPalette::ToolTipBase, colors.base);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role,
                         QColor(colors.faint).darker(theme == Theme::Dark ? 130 : 70));
    }
    return palette;
}

void useTheme(Theme theme) {
    if (theme != savedTheme())
        QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    const QPalette palette = paletteOf(theme);
    if (QApplication::style()->objectName() != "corpuscle")
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace corpuscle

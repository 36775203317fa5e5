#include "ui/editors/quantity_edit.h"

#include "core/base/error.h"

#include <QKeyEvent>
#include <QTimer>
#include <QToolTip>

namespace corpuscle {

CommittingEdit::CommittingEdit(QWidget* parent) : QLineEdit(parent) {
    setMinimumWidth(40);
}

QSize CommittingEdit::sizeHint() const {
    return {60, QLineEdit::sizeHint().height()};
}

void CommittingEdit::present(const QString& text) {
    shown_ = text;
    if (!isModified() && text != this->text())
        revert();
}

void CommittingEdit::revert() {
    setText(shown_);
    setPalette({});
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

void CommittingEdit::commit() {
    if (!isModified())
        return;
    try {
        onCommit(text());
        revert();
    } catch (const InputError& error) {
        QPalette warning = palette();
        warning.setColor(QPalette::Text, QColor(0xf0, 0x50, 0x50));
        setPalette(warning);
        QToolTip::showText(mapToGlobal(QPoint(0, height() / 2)), "<qt>" + messageOf(error).toHtmlEscaped(),
                           nullptr, {}, 6000);
    }
}

bool CommittingEdit::event(QEvent* event) {
    // With nothing typed, undo and redo belong to the document.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void CommittingEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified())
        revert();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && isModified())
        commit();
    else
        QLineEdit::keyPressEvent(event);
}

void CommittingEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // After the click that brought the focus, so that typing replaces the old value.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, [this] {
            if (!isModified())
                selectAll();
        });
}

void CommittingEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    commit();
    revert();
}

QuantityEdit::QuantityEdit(const Parameter& parameter, QWidget* parent)
    : CommittingEdit(parent), parameter_(parameter) {
    if (parameter_.kind == Parameter::Kind::Vector)
        parameter_.kind = Parameter::Kind::Number;
    onCommit = [this](const QString& text) {
        Q_EMIT committed(parameter_.read(parseQuantity(text, parameter_.dimension, QLocale())).toDouble());
    };
}

void QuantityEdit::presentValue(const QJsonValue& value, UnitSystem units, double magnitude) {
    setPlaceholderText(value.isDouble() ? QString() : tr("mixed"));
    const int digits = parameter_.kind == Parameter::Kind::Integer ? 16 : 4;
    const DisplayUnit shown =
        displayUnit(std::max(magnitude, std::abs(value.toDouble())), parameter_.dimension, units);
    present(value.isDouble() ? shown.format(value.toDouble(), digits) : QString());
}

} // namespace corpuscle

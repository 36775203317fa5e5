#pragma once

#include "core/base/display_units.h"
#include "core/model/parameters/parameter.h"

#include <QLineEdit>

namespace corpuscle {

/// A line that reports what was typed into it only if something was, so passing through changes no bit.
class CommittingEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit CommittingEdit(QWidget* parent = nullptr);

    /// Leaves alone what the user is typing.
    void present(const QString& text);

    /// Receives the typed text. If it throws InputError, the line shows why and keeps the text.
    std::function<void(const QString&)> onCommit;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void commit();
    void revert();

    QString shown_;
};

/// A number with its unit. It takes any unit of the right dimension, and a bare number is SI.
class QuantityEdit : public CommittingEdit {
    Q_OBJECT

public:
    explicit QuantityEdit(const Parameter& parameter, QWidget* parent = nullptr);

    /// Anything but a number stands for several values that differ. A vector's components share the unit
    /// that suits its `magnitude`.
    void presentValue(const QJsonValue& value, UnitSystem units, double magnitude = 0);

Q_SIGNALS:
    void committed(double value);

private:
    Parameter parameter_;
};

} // namespace corpuscle

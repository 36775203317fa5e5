#pragma once

#include "ui/editors/value_editors.h"

#include <QWidget>

class QFormLayout;

namespace corpuscle {

/// Editors for some parameters, made from their declarations. Each has its parameter's key as its object
/// name.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(const Parameters& parameters, QWidget* parent = nullptr);

    /// With `sparingFocus`, the editor that has the focus keeps still.
    void present(const Values& values, const Presentation& how, bool sparingFocus = false);
    void setEditable(const QString& key, bool editable);

Q_SIGNALS:
    /// Pass `value` through merged().
    void edited(const corpuscle::Parameter& parameter, const QJsonValue& value);
    /// The edits in between come from one drag of a slider.
    void slideBegan(const corpuscle::Parameter& parameter);
    void slideEnded();
    /// The edit that comes next names this file.
    void fileRead(const QString& name, const QByteArray& content);

private:
    void addSlider(QFormLayout* layout, const Parameter& parameter);

    QList<std::pair<QString, ValueEditor>> editors_;
};

/// A layout whose labels line up with those of every other form.
QFormLayout* makeFormLayout(QWidget* parent);
void addFormRow(QFormLayout* layout, const QString& label, QWidget* field);

/// The parameters with these keys, in this order.
Parameters only(const Parameters& parameters, const QStringList& keys);

} // namespace corpuscle

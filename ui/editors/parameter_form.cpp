#include "ui/editors/parameter_form.h"

#include "ui/common/plain_tool_tip.h"
#include "ui/editors/compound_edit.h"
#include "ui/editors/strength_slider.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>

namespace corpuscle {
namespace {

QLabel* labelFor(const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setToolTip(field->toolTip());
    label->setMinimumWidth(label->fontMetrics().averageCharWidth() * 14);
    field->setAccessibleName(text);
    return label;
}

} // namespace

QFormLayout* makeFormLayout(QWidget* parent) {
    auto* layout = new QFormLayout(parent);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

void addFormRow(QFormLayout* layout, const QString& label, QWidget* field) {
    layout->addRow(labelFor(label, field), field);
}

Parameters only(const Parameters& parameters, const QStringList& keys) {
    Parameters chosen;
    for (const QString& key : keys)
        chosen << findParameter(parameters, key);
    return chosen;
}

ParameterForm::ParameterForm(const Parameters& parameters, QWidget* parent) : QWidget(parent) {
    QFormLayout* layout = makeFormLayout(this);
    for (const Parameter& parameter : parameters) {
        const ValueEditor editor = makeEditor(
            parameter, [this, parameter](const QJsonValue& value) { Q_EMIT edited(parameter, value); });
        editor.widget->setObjectName(parameter.key);
        editor.widget->setToolTip(plainToolTip(parameter.help));
        editor.widget->setAccessibleName(parameter.label);
        if (editor.wide && !editor.labelled)
            layout->addRow(labelFor(parameter.label, editor.widget));
        if (editor.wide || editor.labelled)
            layout->addRow(editor.widget);
        else
            addFormRow(layout, parameter.label, editor.widget);
        editors_.append({parameter.key, editor});
        if (parameter.slides &&
            (parameter.kind == Parameter::Kind::Number || parameter.kind == Parameter::Kind::Vector))
            addSlider(layout, parameter);
        if (const auto* compound = qobject_cast<CompoundEdit*>(editor.widget)) {
            connect(compound, &CompoundEdit::slideBegan, this,
                    [this, parameter] { Q_EMIT slideBegan(parameter); });
            connect(compound, &CompoundEdit::slideEnded, this, &ParameterForm::slideEnded);
            connect(compound, &CompoundEdit::fileRead, this, &ParameterForm::fileRead);
        }
    }
}

void ParameterForm::addSlider(QFormLayout* layout, const Parameter& parameter) {
    auto* slider = new StrengthSlider(
        parameter, [this, parameter](const QJsonValue& value) { Q_EMIT edited(parameter, value); });
    connect(slider, &QSlider::sliderPressed, this, [this, parameter] { Q_EMIT slideBegan(parameter); });
    connect(slider, &QSlider::sliderReleased, this, &ParameterForm::slideEnded);
    layout->addRow(slider);
    editors_.append({parameter.key, {slider, [slider](const QJsonValue& value, const Presentation& how) {
                                         slider->present(value, how.telling);
                                     }}});
}

void ParameterForm::setEditable(const QString& key, bool editable) {
    for (const auto& [its, editor] : std::as_const(editors_))
        if (its == key)
            editor.widget->setEnabled(editable);
}

void ParameterForm::present(const Values& values, const Presentation& how, bool sparingFocus) {
    const QWidget* focus = QApplication::focusWidget();
    Presentation withConstants = how;
    if (values.contains("constants"))
        withConstants.constants = Values(values["constants"].toObject());
    for (const auto& [key, editor] : std::as_const(editors_))
        if (!sparingFocus || !editor.widget->isAncestorOf(focus))
            editor.present(values[key], withConstants);
}

} // namespace corpuscle

#include "ui/editors/constants_edit.h"

#include "core/base/units.h"
#include "ui/editors/quantity_edit.h"
#include "ui/editors/strength_slider.h"

#include <QFormLayout>

namespace corpuscle {
namespace {

/// Enough to read; the value itself keeps all its digits unless it is typed over.
QString shown(const QJsonValue& value) {
    return formatNumber(value.toDouble(), 6);
}

} // namespace

ConstantsEdit::ConstantsEdit(const Parameter& parameter, Commit commit)
    : commit_(std::move(commit)), line_(new CommittingEdit) {
    line_->setObjectName(parameter.key + "-text");
    line_->setAccessibleName(parameter.label);
    line_->setPlaceholderText("k = 2; L = 1 nm");
    line_->onCommit = [this, parameter](const QString& text) {
        QJsonObject typed = parameter.read(text).toObject();
        for (const QString& name : typed.keys())
            if (constants_.contains(name) &&
                typed.value(name) == parseAnyQuantity(shown(constants_.value(name))))
                typed[name] = constants_.value(name);
        commit_(typed);
    };
    setFocusProxy(line_);
    column()->addWidget(line_);
}

void ConstantsEdit::makeSliders() {
    delete std::exchange(rows_, new QWidget);
    sliders_.clear();
    auto* rows = new QFormLayout(rows_);
    rows->setContentsMargins({});
    for (const QString& name : constants_.keys()) {
        auto* slider = sliders_[name] = new StrengthSlider(
            parameter::number({name, name}, dimension::none, 1), [this, name](const QJsonValue& value) {
                QJsonObject changed = constants_;
                changed[name] = value;
                commit_(changed);
            });
        connect(slider, &QSlider::sliderPressed, this, &ConstantsEdit::slideBegan);
        connect(slider, &QSlider::sliderReleased, this, &ConstantsEdit::slideEnded);
        rows->addRow(name, slider);
    }
    column()->addWidget(rows_);
}

void ConstantsEdit::present(const QJsonValue& value, const Presentation& /*how*/) {
    const QJsonObject constants = value.toObject();
    constants_ = constants;
    if (sliders_.keys() != constants.keys())
        makeSliders();
    QStringList definitions;
    for (const auto& [name, slider] : sliders_.asKeyValueRange()) {
        definitions << name + " = " + shown(constants[name]);
        slider->present(constants[name], [](Dimension) { return 1; });
    }
    line_->present(definitions.join("; "));
}

} // namespace corpuscle

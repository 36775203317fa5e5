#include "ui/editors/compound_edit.h"

#include "ui/editors/parameter_form.h"

#include <QVBoxLayout>

namespace corpuscle {

CompoundEdit::CompoundEdit() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
}

ValueEditor CompoundEdit::asEditor(bool wide, bool labelled) {
    return {this, std::bind_front(&CompoundEdit::present, this), wide, labelled};
}

ParameterForm* CompoundEdit::addForm(const Parameters& parameters,
                                     const std::function<void(const QString&, const QJsonValue&)>& edited) {
    auto* form = new ParameterForm(parameters);
    connect(form, &ParameterForm::edited, this,
            [edited](const Parameter& parameter, const QJsonValue& value) { edited(parameter.key, value); });
    connect(form, &ParameterForm::slideBegan, this, &CompoundEdit::slideBegan);
    connect(form, &ParameterForm::slideEnded, this, &CompoundEdit::slideEnded);
    connect(form, &ParameterForm::fileRead, this, &CompoundEdit::fileRead);
    column_->addWidget(form);
    return form;
}

} // namespace corpuscle

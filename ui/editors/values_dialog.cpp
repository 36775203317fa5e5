#include "ui/editors/values_dialog.h"

#include "ui/editors/parameter_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace corpuscle {

std::optional<Values> askForValues(QWidget* parent, const QString& name, const QString& title,
                                   const Parameters& parameters) {
    Values values = readValues(parameters);
    QDialog dialog(parent);
    dialog.setObjectName(name);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(280);
    auto* form = new ParameterForm(parameters);
    form->present(values, {});
    QObject::connect(form, &ParameterForm::edited, form,
                     [&](const Parameter& parameter, const QJsonValue& value) {
                         values.set(parameter.key, value);
                         form->present(values, {});
                     });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return values;
}

} // namespace corpuscle

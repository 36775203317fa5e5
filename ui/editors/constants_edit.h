#pragma once

#include "ui/editors/value_editors.h"

#include <QWidget>

namespace corpuscle {

class CommittingEdit;
class StrengthSlider;

/// A line that names the constants of some formulas, and a slider for each.
class ConstantsEdit : public QWidget {
    Q_OBJECT

public:
    ConstantsEdit(const Parameter& parameter, std::function<void(const QJsonValue&)> commit);

    void present(const QJsonObject& constants);

Q_SIGNALS:
    void slideBegan();
    void slideEnded();

private:
    void makeSliders();

    std::function<void(const QJsonValue&)> commit_;
    QJsonObject constants_;
    CommittingEdit* line_;
    QWidget* rows_ = nullptr;
    QMap<QString, StrengthSlider*> sliders_;
};

} // namespace corpuscle

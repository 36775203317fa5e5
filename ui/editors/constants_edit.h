#pragma once

#include "ui/editors/compound_edit.h"

namespace corpuscle {

class CommittingEdit;
class StrengthSlider;

/// A line that names the constants of some formulas, and a slider for each.
class ConstantsEdit : public CompoundEdit {
public:
    ConstantsEdit(const Parameter& parameter, Commit commit);

    void present(const QJsonValue& value, const Presentation& how) override;

private:
    void makeSliders();

    Commit commit_;
    QJsonObject constants_;
    CommittingEdit* line_;
    QWidget* rows_ = nullptr;
    QMap<QString, StrengthSlider*> sliders_;
};

} // namespace corpuscle

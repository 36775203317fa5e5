#pragma once

#include "core/model/parameters/parameter.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace corpuscle {

class FamilyView;
class ParameterForm;
class PartSelection;
class Workspace;

/// Shows and edits the selected particles or part, and the particle that the place tool will make.
class Inspector : public QScrollArea {
public:
    Inspector(Workspace& workspace, const PartSelection& part);

    void setPlacing(bool placing);
    QSize sizeHint() const override { return {280, 360}; }

private:
    void refresh();
    void showFacts();
    /// Makes the form anew when plugins have added other columns.
    void followColumns();
    void change(const Parameter& parameter, const QJsonValue& value);

    Workspace& workspace_;
    const PartSelection& part_;
    bool placing_ = false;
    QWidget* placement_;
    QLabel* heading_;
    QLabel* advice_;
    QWidget* details_;
    FamilyView* family_;
    ParameterForm* form_ = nullptr;
    Parameters added_;
    QFormLayout* facts_ = nullptr;
};

} // namespace corpuscle

#include "ui/inspector/inspector.h"

#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "ui/common/part_selection.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"
#include "ui/editors/placement_form.h"
#include "ui/inspector/added_columns.h"
#include "ui/inspector/body_palette.h"
#include "ui/inspector/family_view.h"
#include "ui/inspector/part_inspector.h"
#include "ui/inspector/selection_facts.h"

#include <QFormLayout>
#include <QLabel>

namespace corpuscle {
namespace {

QLabel* boldLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QWidget* column(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return holder;
}

/// What is changed most often comes first, and then every other property.
Parameters builtInFields() {
    QStringList keys{"species", "charge", "mass", "radius", "position", "velocity", "momentum"};
    for (const ParticleColumn& declared : builtInColumns())
        if (declared.role == ColumnRole::Property && !keys.contains(declared.parameter.key))
            keys << declared.parameter.key;
    return only(particleParameters(), keys);
}

} // namespace

Inspector::Inspector(Workspace& workspace, const PartSelection& part)
    : workspace_(workspace),
      part_(part),
      placement_(column({boldLabel(Text::tr("Next particle")), bodyPalette(workspace),
                         placementForm(workspace, {"species", "charge", "mass", "radius", "energy",
                                                   "momentum", "fixed", "tracer"})})),
      heading_(boldLabel()),
      advice_(new QLabel(
          Text::tr("Click a particle or a part to see and change it, or choose Place to add a particle."))),
      details_(new QWidget),
      family_(new FamilyView(workspace)) {
    placement_->setObjectName("placement");
    advice_->setWordWrap(true);
    advice_->setForegroundRole(QPalette::PlaceholderText);
    facts_ = makeFormLayout(details_);

    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(8, 6, 8, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{placement_, partInspector(workspace, part),
                                                           heading_, advice_, details_, family_})
        layout->addWidget(widget);
    layout->addStretch();
    setWidget(contents);
    makeScrollingColumn(*this);
    setMinimumWidth(230);

    connect(&part, &PartSelection::changed, this, &Inspector::refresh);
    workspace.keepFresh(this, 150, [this] { refresh(); });
    refresh();
}

void Inspector::setPlacing(bool placing) {
    placing_ = placing;
    refresh();
}

void Inspector::followColumns() {
    const Parameters added = addedColumnsOf(workspace_.document.particles());
    if (form_ != nullptr && sameColumns(added, added_))
        return;
    added_ = added;
    if (form_ != nullptr) {
        form_->hide();
        form_->deleteLater();
    }
    form_ = new ParameterForm(builtInFields() + added);
    form_->setObjectName("selection");
    connect(form_, &ParameterForm::edited, this, &Inspector::change);
    auto* layout = static_cast<QVBoxLayout*>(widget()->layout());
    layout->insertWidget(layout->indexOf(family_) + 1, form_);
}

void Inspector::refresh() {
    followColumns();
    const Selection& selection = workspace_.document.selection();
    family_->refresh();
    placement_->setVisible(placing_);
    advice_->setVisible(selection.empty() && !placing_ && !part_.part());
    for (QWidget* widget : std::initializer_list<QWidget*>{heading_, details_, form_})
        widget->setVisible(!selection.empty());
    if (selection.empty())
        return;
    heading_->setText(titleOfSelection(workspace_));
    form_->present(commonValues(workspace_), workspace_.presentation(), workspace_.player.playing());
    showFacts();
}

void Inspector::showFacts() {
    const QList<Fact> facts = factsAboutSelection(workspace_);
    while (facts_->rowCount() > facts.size())
        facts_->removeRow(0);
    while (facts_->rowCount() < facts.size()) {
        auto* value = new QLabel;
        value->setTextFormat(Qt::PlainText);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        addFormRow(facts_, " ", value);
    }
    const auto cell = [this](int row, QFormLayout::ItemRole role) {
        return static_cast<QLabel*>(facts_->itemAt(row, role)->widget());
    };
    for (int row = 0; row < facts.size(); ++row) {
        cell(row, QFormLayout::LabelRole)->setText(facts[row].label);
        cell(row, QFormLayout::FieldRole)->setText(facts[row].value);
        cell(row, QFormLayout::FieldRole)->setAccessibleName(facts[row].label);
    }
}

void Inspector::change(const Parameter& parameter, const QJsonValue& value) {
    workspace_.document.edit(Text::tr("Change “%1”").arg(parameter.label), [&](Scene& scene) {
        workspace_.forSelected(ParticleChange(Values({{parameter.key, value}}), workspace_.world(),
                                              scene.present.particles))(scene);
    });
    form_->present(commonValues(workspace_), workspace_.presentation());
}

} // namespace corpuscle

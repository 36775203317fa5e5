#include "ui/scene_panel/scene_panel.h"

#include "core/base/text.h"
#include "ui/commands/step_advice.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/workspace.h"
#include "ui/editors/settings_form.h"
#include "ui/scene_panel/component_sections.h"

#include <QBoxLayout>
#include <QPushButton>

namespace corpuscle {
namespace {

Section* notesSection(Workspace& workspace) {
    auto* section = new Section(Text::tr("Notes"), Section::Level::Main, true);
    section->add(new SettingsForm(workspace, only(aboutParameters(), {"notes"}), &Settings::about));
    return section;
}

Section* worldSection(Workspace& workspace) {
    auto* section = new Section(Text::tr("World"), Section::Level::Main, false);
    section->add(new SettingsForm(workspace, only(aboutParameters(), {"title"}), &Settings::about));
    section->add(new SettingsForm(workspace, worldParameters(), &Settings::world));
    section->add(
        new SettingsForm(workspace, only(viewParameters(), {"units", "grid_spacing"}), &Settings::view));
    section->add(new SettingsForm(workspace, softeningParameters(), &Settings::softening));
    section->add(new SettingsForm(workspace, generalParameters(), &Settings::general));
    return section;
}

Section* constantsSection(Workspace& workspace) {
    auto* section = new Section(Text::tr("Constants"), Section::Level::Main, false);
    section->add(new SettingsForm(workspace, constantParameters(), &Settings::constants));
    return section;
}

Section* integratorSection(Workspace& workspace) {
    auto* section = new Section(Text::tr("Integrator"), Section::Level::Main, true);
    section->add(componentChooser(workspace, Family::Integrator, &Settings::integrator, Text::tr("Method")));
    section->add(new SettingsForm(workspace, only(viewParameters(), {"steps_per_frame"}), &Settings::view));
    auto* suggest = new QPushButton(Text::tr("Suggest a Time Step"));
    suggest->setObjectName("suggest");
    suggest->setFocusPolicy(Qt::TabFocus);
    QObject::connect(suggest, &QPushButton::clicked, suggest,
                     [suggest, &workspace] { useSuggestedStep(suggest, workspace); });
    section->add(suggest);
    return section;
}

Section* solverSection(Workspace& workspace) {
    auto* section = new Section(Text::tr("Solver"), Section::Level::Main, false);
    section->add(componentChooser(workspace, Family::Solver, &Settings::solver, Text::tr("Method")));
    return section;
}

} // namespace

ScenePanel::ScenePanel(Workspace& workspace) {
    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(2, 2, 4, 2);
    layout->setSpacing(1);
    for (Section* section : {notesSection(workspace), worldSection(workspace), constantsSection(workspace),
                             componentList(workspace, Family::Force, &Settings::forces, Text::tr("Forces"),
                                           Text::tr("Add a force")),
                             componentList(workspace, Family::Process, &Settings::processes,
                                           Text::tr("Processes"), Text::tr("Add a process")),
                             integratorSection(workspace), solverSection(workspace), layerList(workspace)})
        layout->addWidget(section);
    layout->addStretch();
    setWidget(contents);
    makeScrollingColumn(*this);
    setMinimumWidth(230);
}

} // namespace corpuscle

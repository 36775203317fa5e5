#include "ui/scene_panel/component_sections.h"

#include "core/api/family.h"
#include "core/base/error.h"
#include "ui/commands/apparatus_commands.h"
#include "ui/common/actions.h"
#include "ui/common/choice_box.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/workspace.h"
#include "ui/editors/settings_form.h"
#include "ui/viewport/layer_stack.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace corpuscle {
namespace {

/// Calls `rebuild` now, when plugins are loaded, and whenever `shape` gives another answer.
void rebuildOnChange(Workspace& workspace, QObject* owner, const std::function<QStringList()>& shape,
                     const std::function<void()>& rebuild) {
    const auto built = std::make_shared<QStringList>(shape());
    QObject::connect(&workspace.document, &Document::settingsChanged, owner, [=] {
        if (std::exchange(*built, shape()) != shape())
            rebuild();
    });
    QObject::connect(&workspace, &Workspace::pluginsChanged, owner, rebuild);
    rebuild();
}

QWidget* missingNote() {
    auto* note = new QLabel(Text::tr("Its plugin is not loaded. Its settings are kept."));
    note->setWordWrap(true);
    return note;
}

/// A component whose plugin came after the scene has values that were never completed.
Values* completed(Component& component, const Extension& extension) {
    if (component.type != extension.name)
        return nullptr;
    try {
        component.values = readValues(extension.parameters, component.values.json());
        component.declared = extension.parameters;
    } catch (const InputError&) {
        // The run reports the fault; the editor must still let it be mended.
    }
    return &component.values;
}

QWidget* formFor(Workspace& workspace, const Extension* extension,
                 const std::function<Component*(Settings&)>& find) {
    if (extension == nullptr)
        return missingNote();
    Parameters parameters = extension->parameters;
    parameters.removeIf(
        [](const Parameter& parameter) { return parameter.key == "enabled" || parameter.key == "scene_dt"; });
    return new SettingsForm(workspace, parameters, [extension, find](Settings& settings) {
        Component* component = find(settings);
        return component != nullptr ? completed(*component, *extension) : nullptr;
    });
}

void chooseComponent(Workspace& workspace, Component Settings::*slot, const Extension& extension) {
    workspace.document.edit(Text::tr("Use %1").arg(extension.label), [&](Scene& scene) {
        Component& component = scene.settings.*slot;
        if (component.type == extension.name)
            return;
        QJsonObject kept;
        for (const Parameter& common : commonParameters(extension))
            kept.insert(common.key, component.values[common.key]);
        if (extension.family == Family::Integrator)
            kept["dt"] = stepOf(scene.settings);
        component = {extension.name, readValues(extension.parameters, kept), extension.parameters};
    });
}

QCheckBox* switchFor(Workspace& workspace, const QString& name,
                     const std::function<bool(const Settings&)>& isOn, const std::function<void(bool)>& set) {
    auto* box = new QCheckBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, set);
    const auto follow = [&workspace, box, isOn] { box->setChecked(isOn(workspace.document.settings())); };
    QObject::connect(&workspace.document, &Document::settingsChanged, box, follow);
    follow();
    return box;
}

/// What tells two of a kind apart: the first species that each is set to, or its name.
QString distinctionOf(const Component& component, const Catalogue& catalogue) {
    const Values& values = component.values;
    const auto choice = std::ranges::find(component.declared, Parameter::Kind::Species, &Parameter::kind);
    try {
        const Species* species =
            choice != component.declared.end() ? catalogue.chosen(values[choice->key]) : nullptr;
        return species != nullptr ? species->symbol : values["name"].toString().left(14);
    } catch (const InputError&) {
        return {};
    }
}

Section* listItem(Workspace& workspace, Family family, QList<Component> Settings::*list, qsizetype index,
                  bool open) {
    const QString type = (workspace.document.settings().*list)[index].type;
    const Extension* extension = workspace.registry.find(family, type);
    const QString label = extension != nullptr ? extension->label : type;
    const bool hasOwnSettings =
        extension == nullptr || extension->parameters.size() > commonParameters(*extension).size();
    auto* item = new Section(label, Section::Level::Item, open && hasOwnSettings);
    item->setObjectName(type);
    const auto retitle = [&workspace, item, label, list, index] {
        const Settings& settings = workspace.document.settings();
        const QString which = distinctionOf((settings.*list).value(index), settings.catalogue);
        item->setTitle(which.isEmpty() || which.compare(label, Qt::CaseInsensitive) == 0
                           ? label
                           : Text::tr("%1: %2").arg(label, which));
    };
    QObject::connect(&workspace.document, &Document::settingsChanged, item, retitle);
    retitle();
    item->setToolTip(extension != nullptr ? plainToolTip(extension->help) : QString());
    item->add(formFor(workspace, extension, [list, index](Settings& settings) {
        return index < (settings.*list).size() ? &(settings.*list)[index] : nullptr;
    }));
    item->addToHeading(switchFor(
        workspace, Text::tr("Use %1").arg(label),
        [list, index](const Settings& settings) { return (settings.*list).value(index).enabled(); },
        [&workspace, list, index, label](bool on) {
            workspace.document.edit(
                (on ? Text::tr("Switch on %1") : Text::tr("Switch off %1")).arg(label),
                [&](Scene& scene) { (scene.settings.*list)[index].values.set("enabled", on); });
        }));
    QToolButton* remove = headingButton("close", Text::tr("Remove %1").arg(label));
    QObject::connect(remove, &QToolButton::clicked, item, [&workspace, list, index, remove] {
        workspace.document.edit(remove->accessibleName(),
                                [&](Scene& scene) { (scene.settings.*list).removeAt(index); });
    });
    item->addToHeading(remove);
    return item;
}

void offerMembers(QMenu* menu, Workspace& workspace, Family family, QList<Component> Settings::*list) {
    menu->clear();
    for (const Extension* extension : workspace.registry.extensions(family)) {
        const Component fresh = workspace.registry.component(family, extension->name);
        QAction* action = menu->addAction(literal(extension->label), menu,
                                          [&workspace, extension] { addApparatus(workspace, *extension); });
        action->setToolTip(plainToolTip(extension->help));
        // A second, identical force would only double the first.
        action->setEnabled(!(workspace.document.settings().*list).contains(fresh));
    }
}

} // namespace

QWidget* componentChooser(Workspace& workspace, Family family, Component Settings::*slot,
                          const QString& label) {
    auto* widget = new QWidget;
    QFormLayout* layout = makeFormLayout(widget);
    auto* box = new ChoiceBox;
    box->setObjectName(infoOf(family).key);
    addFormRow(layout, label, box);
    QObject::connect(box, &QComboBox::activated, box, [&workspace, family, slot, box] {
        if (const Extension* extension = workspace.registry.find(family, box->currentData().toString()))
            chooseComponent(workspace, slot, *extension);
    });

    const auto type = [&workspace, slot] { return QStringList{(workspace.document.settings().*slot).type}; };
    rebuildOnChange(workspace, widget, type, [&workspace, family, slot, box, layout, type] {
        const Extension* chosen = workspace.registry.find(family, type().first());
        box->clear();
        for (const Extension* extension : workspace.registry.extensions(family)) {
            box->addItem(extension->label, extension->name);
            box->setItemData(box->count() - 1, plainToolTip(extension->help), Qt::ToolTipRole);
        }
        if (chosen == nullptr)
            box->addItem(type().first(), type().first());
        box->setCurrentIndex(box->findData(type().first()));
        box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
        if (layout->rowCount() > 1)
            layout->removeRow(1);
        layout->addRow(formFor(workspace, chosen, [slot](Settings& settings) { return &(settings.*slot); }));
    });
    return widget;
}

Section* componentList(Workspace& workspace, Family family, QList<Component> Settings::*list,
                       const QString& title, const QString& addLabel) {
    auto* section = new Section(title, Section::Level::Main, true);
    QToolButton* add = headingButton("plus", addLabel);
    add->setObjectName("add-" + infoOf(family).key);
    QObject::connect(add, &QToolButton::clicked, section, [&workspace, family, list, add, section] {
        auto* menu = new QMenu(add);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        offerMembers(menu, workspace, family, list);
        section->setOpen(true);
        menu->popup(add->mapToGlobal(QPoint(0, add->height())));
    });
    section->addToHeading(add);

    const auto types = [&workspace, list] {
        QStringList names;
        for (const Component& component : workspace.document.settings().*list)
            names << component.type;
        return names;
    };
    rebuildOnChange(workspace, section, types, [&workspace, family, list, section] {
        section->clear();
        const qsizetype count = (workspace.document.settings().*list).size();
        for (qsizetype index = 0; index < count; ++index)
            section->add(listItem(workspace, family, list, index, index == count - 1));
    });
    return section;
}

void showLayer(Workspace& workspace, const Extension& layer, bool visible) {
    workspace.document.edit(
        (visible ? Text::tr("Show %1") : Text::tr("Hide %1")).arg(layer.label),
        [&](Scene& scene) { layerValues(scene.settings, layer).set("visible", visible); });
}

Section* layerList(Workspace& workspace) {
    auto* section = new Section(Text::tr("Layers"), Section::Level::Main, true);
    const auto constant = [] { return QStringList(); };
    rebuildOnChange(workspace, section, constant, [&workspace, section] {
        section->clear();
        for (const Extension* layer : workspace.registry.extensions(Family::Visualization)) {
            auto* item = new Section(layer->label, Section::Level::Item, false);
            item->setObjectName(layer->name);
            item->setToolTip(plainToolTip(layer->help));
            Parameters parameters = layer->parameters;
            parameters.removeIf([](const Parameter& parameter) { return parameter.key == "visible"; });
            item->add(new SettingsForm(workspace, parameters, [layer](Settings& settings) {
                return &layerValues(settings, *layer);
            }));

            item->addToHeading(switchFor(
                workspace, Text::tr("Show %1").arg(layer->label),
                [layer](const Settings& settings) {
                    return layerIn(settings, *layer).values["visible"].toBool();
                },
                [&workspace, layer](bool on) { showLayer(workspace, *layer, on); }));
            section->add(item);
        }
    });
    return section;
}

} // namespace corpuscle

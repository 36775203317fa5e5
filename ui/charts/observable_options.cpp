#include "ui/charts/observable_options.h"

#include "core/base/text.h"
#include "core/model/scene/observable.h"
#include "ui/common/choice_box.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/settings_form.h"

#include <QBoxLayout>
#include <QToolButton>

namespace corpuscle {
namespace {

void show(Document& document, qsizetype index) {
    Values charts = document.settings().charts;
    charts.set("observable", index);
    document.setCharts(charts);
}

} // namespace

qsizetype shownObservable(const Workspace& workspace) {
    const Settings& settings = workspace.document.settings();
    return std::min<qsizetype>(settings.charts.integer("observable"), settings.observables.size() - 1);
}

QWidget* observableOptions(Workspace& workspace) {
    Document& document = workspace.document;
    auto* box = new ChoiceBox;
    box->setObjectName("observable");
    box->setAccessibleName(Text::tr("Observable"));
    QToolButton* add = headingButton("plus", Text::tr("Add an observable"));
    add->setObjectName("add-observable");
    QToolButton* remove = headingButton("close", Text::tr("Remove this observable"));
    remove->setObjectName("remove-observable");
    auto* form = new SettingsForm(workspace, Observable::parameters(), [&workspace](Settings& settings) {
        const qsizetype index = shownObservable(workspace);
        return index >= 0 && index < settings.observables.size() ? &settings.observables[index] : nullptr;
    });

    QObject::connect(box, &QComboBox::activated, box, [&document](int index) { show(document, index); });
    QObject::connect(add, &QToolButton::clicked, box, [&document, add] {
        document.edit(add->accessibleName(), [](Scene& scene) {
            scene.settings.observables << readValues(Observable::parameters());
        });
        show(document, document.settings().observables.size() - 1);
    });
    QObject::connect(remove, &QToolButton::clicked, box, [&workspace, remove] {
        workspace.document.edit(remove->accessibleName(), [index = shownObservable(workspace)](Scene& scene) {
            scene.settings.observables.removeAt(index);
        });
    });

    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    auto* row = new QHBoxLayout;
    layout->setContentsMargins(4, 6, 4, 4);
    row->addWidget(box, 1);
    row->addWidget(add);
    row->addWidget(remove);
    layout->addLayout(row);
    layout->addWidget(form);
    layout->addStretch();
    workspace.keepFresh(contents, 60'000, [&workspace, box, add, remove, form] {
        const QList<Values>& all = workspace.document.settings().observables;
        const qsizetype shown = shownObservable(workspace);
        box->clear();
        for (const Values& definition : all)
            box->addItem(Observable(definition).label);
        box->setCurrentIndex(static_cast<int>(shown));
        add->setEnabled(std::cmp_less(all.size(), mostObservables));
        remove->setEnabled(shown >= 0);
        form->setVisible(shown >= 0);
        if (shown >= 0) {
            form->present(all[shown], workspace.presentation());
            form->setEditable("formula", Observable(all[shown]).kind >= Observable::Kind::Sum);
        }
    });
    return contents;
}

} // namespace corpuscle

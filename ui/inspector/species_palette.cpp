#include "ui/inspector/species_palette.h"

#include "core/model/scene/placement.h"
#include "ui/commands/spawn_commands.h"
#include "ui/common/actions.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/placement_form.h"
#include "ui/editors/species_box.h"
#include "ui/editors/species_dialog.h"
#include "ui/inspector/plain_tree.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace corpuscle {
namespace {

class SpeciesPalette : public QWidget {
public:
    SpeciesPalette(Workspace& workspace, std::function<void()> chosen)
        : workspace_(workspace),
          chosen_(std::move(chosen)),
          search_(new QLineEdit),
          list_(new PlainTree(Text::tr("Species"), 2)),
          summary_(new QLabel) {
        search_->setObjectName("species-search");
        search_->setAccessibleName(Text::tr("Search the species"));
        search_->setPlaceholderText(Text::tr("Search…"));
        search_->setClearButtonEnabled(true);
        list_->setObjectName("species-list");
        list_->setRootIsDecorated(false);
        summary_->setTextFormat(Qt::PlainText);
        summary_->setWordWrap(true);

        auto* top = new QHBoxLayout;
        top->addWidget(search_);
        top->addWidget(wired(headingButton("plus", Text::tr("Define a species of your own")), "new-species",
                             [this] { showSpeciesDialog(this, workspace_, 0); }));
        auto* own = new QHBoxLayout(own_);
        own->setContentsMargins({});
        own->addWidget(wired(new QPushButton(Text::tr("Change…")), "change-species",
                             [this] { showSpeciesDialog(this, workspace_, placed()); }));
        own->addWidget(wired(new QPushButton(Text::tr("Remove")), "remove-species",
                             [this] { removeSpecies(workspace_, placed()); }));
        auto* spawners = new QHBoxLayout;
        const auto addSpawner = [&](const QString& name, const QString& text, const QString& help,
                                    void (*spawn)(Workspace&)) {
            QAbstractButton* button =
                wired(new QPushButton(text), name, [this, spawn] { spawn(workspace_); });
            button->setToolTip(help);
            button->setMinimumWidth(40);
            spawners->addWidget(button);
        };
        addSpawner("spawn-one", Text::tr("One"), Text::tr("Add one in the middle of the view"), spawnOne);
        addSpawner("spawn-burst", Text::tr("Burst"),
                   Text::tr("Add many from one point, half of them antiparticles"), spawnBurst);
        addSpawner("spawn-collision", Text::tr("p + p̄"),
                   Text::tr("Add a proton and an antiproton, head-on (C)"), spawnCollision);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 4, 6, 6);
        layout->addLayout(top);
        layout->addWidget(list_, 1);
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 summary_, own_, placementForm(workspace, {"energy", "momentum", "radius"})})
            layout->addWidget(widget);
        layout->addLayout(spawners);

        connect(search_, &QLineEdit::textChanged, this, &SpeciesPalette::filter);
        connect(search_, &QLineEdit::returnPressed, this, [this] { choose(list_->itemAt(0, 0)); });
        connect(list_, &QTreeWidget::itemClicked, this, &SpeciesPalette::choose);
        connect(list_, &QTreeWidget::itemActivated, this, &SpeciesPalette::choose);
        workspace.keepFresh(this, 60'000, [this] { refresh(); });
    }

private:
    QAbstractButton* wired(QAbstractButton* button, const QString& name,
                           const std::function<void()>& clicked) {
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QAbstractButton::clicked, this, finishTyping);
        connect(button, &QAbstractButton::clicked, this, clicked);
        return button;
    }

    const Catalogue& catalogue() const { return workspace_.document.settings().catalogue; }
    SpeciesCode placed() const {
        return catalogue().codeOf(workspace_.document.settings().placement["species"]);
    }

    void choose(const QTreeWidgetItem* item) {
        if (item == nullptr)
            return;
        const Species& species = *catalogue().find(item->data(0, Qt::UserRole).toInt());
        workspace_.document.edit(Text::tr("Choose %1").arg(species.label), [&](Scene& scene) {
            changePlacement(scene.settings, "species", species.code);
        });
        chosen_();
    }

    /// A whole name or a code shows just that species.
    void filter() {
        const QString text = search_->text().trimmed();
        const auto wordsOf = [](const QTreeWidgetItem* item) {
            return item->data(1, Qt::UserRole).toStringList();
        };
        const QList<QTreeWidgetItem*> items = list_->findItems({}, Qt::MatchContains);
        const bool exact = text.size() > 1 && std::ranges::any_of(items, [&](const auto* item) {
                               return wordsOf(item).contains(text);
                           });
        for (QTreeWidgetItem* item : items)
            item->setHidden(exact ? !wordsOf(item).contains(text)
                                  : wordsOf(item).filter(text, Qt::CaseInsensitive).isEmpty());
    }

    void refresh() {
        if (std::exchange(listed_, catalogue()) != catalogue()) {
            list_->clear();
            for (const Species* species : catalogue().all()) {
                auto* item = new QTreeWidgetItem(list_, {species->symbol, species->label});
                item->setIcon(0, iconOf(species));
                item->setData(0, Qt::UserRole, species->code);
                item->setData(1, Qt::UserRole,
                              QStringList{species->name, species->symbol, species->label,
                                          QString::number(species->code)});
                item->setToolTip(1, plainToolTip(summaryOf(*species)));
            }
            list_->resizeColumnToContents(0);
            filter();
        }
        for (QTreeWidgetItem* item : list_->findItems({}, Qt::MatchContains))
            item->setSelected(item->data(0, Qt::UserRole) == placed());
        const Species* species = catalogue().find(placed());
        summary_->setText(species != nullptr
                              ? summaryOf(*species)
                              : Text::tr("Choose a species, then click in the view, or drag to aim."));
        own_->setVisible(isOwnSpecies(catalogue(), placed()));
    }

    Workspace& workspace_;
    std::function<void()> chosen_;
    QLineEdit* search_;
    PlainTree* list_;
    QLabel* summary_;
    QWidget* own_ = new QWidget;
    std::optional<Catalogue> listed_;
};

} // namespace

QWidget* speciesPalette(Workspace& workspace, const std::function<void()>& chosen) {
    return new SpeciesPalette(workspace, chosen);
}

} // namespace corpuscle

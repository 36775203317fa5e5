#include "ui/inspector/family_view.h"

#include "core/base/error.h"
#include "core/model/events/event_text.h"
#include "ui/common/workspace.h"
#include "ui/editors/species_box.h"

#include <QHeaderView>

namespace corpuscle {

FamilyView::FamilyView(Workspace& workspace) : PlainTree(Text::tr("Decay tree"), 1), workspace_(workspace) {
    setObjectName("decay-tree");
    setItemsExpandable(false);
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    hide();
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const ParticleId id = item->data(0, Qt::UserRole).toLongLong();
            workspace_.document.particles().indexOf(id))
            workspace_.document.select({id});
    });
}

void FamilyView::refresh() {
    const Document& document = workspace_.document;
    const auto row = document.selection().size() == 1 ? document.particles().indexOf(document.selection()[0])
                                                      : std::nullopt;
    const std::pair now(row ? document.selection()[0] : noParticle, document.scene().events.size());
    const auto before = std::exchange(shown_, now);
    if (before.first != now.first) {
        job_.cancel();
        hide();
    }
    if (!row || before == now)
        return;
    job_.submit([this, particle = document.particles()[*row], history = document.scene().events,
                 living = document.particles()](const std::stop_token& stop) -> std::function<void()> {
        try {
            return [this, tree = familyOf(particle, history, living, stop), id = particle.id] {
                present(tree, id);
            };
        } catch (const std::exception& error) {
            return [this, problem = messageOf(error)] { Q_EMIT workspace_.noticed({problem}); };
        }
    });
}

void FamilyView::present(const FamilyTree& tree, ParticleId selected) {
    const Catalogue& catalogue = workspace_.document.settings().catalogue;
    const auto when = [this](const Event& event) {
        return Text::tr("%1 at %2")
            .arg(kindOf(event.type).label, workspace_.format(event.time, dimension::time));
    };
    clear();
    QTreeWidgetItem* root = invisibleRootItem();
    if (tree.origin) {
        QStringList parents;
        for (const Particle& parent : tree.origin->in)
            parents << symbolOf(parent, catalogue);
        root = new QTreeWidgetItem(root, {(parents.join(" + ") + "  " + when(*tree.origin)).trimmed()});
    }
    std::vector<QTreeWidgetItem*> items;
    for (const auto& [particle, parent, end] : tree.members) {
        const QString fate = end ? when(*end) : '#' + QString::number(particle.id);
        auto* item = items.emplace_back(new QTreeWidgetItem(parent ? items[*parent] : root,
                                                            {symbolOf(particle, catalogue) + "  " + fate}));
        item->setIcon(0, iconOf(catalogue.find(particle.species), particle.charge));
        item->setData(0, Qt::UserRole, qint64{particle.id});
        if (end)
            item->setForeground(0, palette().placeholderText());
        if (particle.id == selected) {
            QFont bold = font();
            bold.setBold(true);
            item->setFont(0, bold);
            setCurrentItem(item);
        }
    }
    expandAll();
    const int rows = static_cast<int>(items.size()) + (tree.origin ? 1 : 0);
    setFixedHeight(std::min(rows, 10) * sizeHintForRow(0) + 2);
    setVisible(rows > 1);
    scrollToItem(currentItem());
}

} // namespace corpuscle

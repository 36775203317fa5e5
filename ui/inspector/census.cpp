#include "ui/inspector/census.h"

#include "ui/common/workspace.h"
#include "ui/editors/species_box.h"
#include "ui/inspector/plain_tree.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace corpuscle {
namespace {

using Rows = QList<QStringList>;

QString countText(double count) {
    return QLocale().toString(count, 'f', 0);
}

/// Lighter species first, and each beside its antiparticle.
QList<std::pair<SpeciesCode, qint64>> countSpecies(const Particles& particles,
                                                   const QList<SpeciesCode>& always) {
    QHash<SpeciesCode, qint64> counts;
    for (const SpeciesCode code : always)
        counts[code] = 0;
    for (auto rest = particles.species.read(); !rest.empty();) {
        const auto run =
            std::ranges::find_if(rest, [&](SpeciesCode code) { return code != rest[0]; }) - rest.begin();
        counts[rest[0]] += run;
        rest = rest.subspan(static_cast<std::size_t>(run));
    }
    QList<std::pair<SpeciesCode, qint64>> list(counts.keyValueBegin(), counts.keyValueEnd());
    std::ranges::sort(list, {},
                      [](const auto& entry) { return std::pair(std::abs(entry.first), -entry.first); });
    return list;
}

class Census : public PlainTree {
public:
    explicit Census(Workspace& workspace) : PlainTree(Text::tr("Census"), 2), workspace_(workspace) {
        setObjectName("census");
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        setSelectionMode(NoSelection);
        for (const QString& title : {Text::tr("Particles"), Text::tr("Conserved"), Text::tr("Events"),
                                     Text::tr("Hits and their energy"), Text::tr("Energy removed")}) {
            auto* group = new QTreeWidgetItem(this, {title});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            group->setExpanded(true);
        }
        connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            if (!refreshing_ && item->parent() == topLevelItem(0))
                showSpecies(workspace_, item->data(0, Qt::UserRole).toInt(),
                            item->checkState(0) == Qt::Checked);
        });
        connect(this, &QTreeWidget::itemActivated, this, &Census::selectSpecies);
        workspace.keepFresh(this, 250, [this] { refresh(); });
    }

private:
    void selectSpecies(const QTreeWidgetItem* item) {
        if (item->parent() != topLevelItem(0))
            return;
        const Particles& particles = workspace_.document.particles();
        const SpeciesCode code = item->data(0, Qt::UserRole).toInt();
        Selection ids;
        for (std::size_t i = 0; i < particles.size(); ++i)
            if (particles.species[i] == code)
                ids.push_back(particles.id[i]);
        workspace_.document.select(ids);
    }

    void fill(int group, const Rows& rows) {
        QTreeWidgetItem* parent = topLevelItem(group);
        for (int row = 0; row < rows.size(); ++row) {
            QTreeWidgetItem* item = rowUnder(parent, row);
            item->setText(0, rows[row][0]);
            item->setText(1, rows[row][1]);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        keepChildren(parent, static_cast<int>(rows.size()));
        parent->setHidden(rows.isEmpty() && group > 0);
    }

    QuantumNumbers showParticles() {
        const Settings& settings = workspace_.document.settings();
        const auto counts = countSpecies(workspace_.document.particles(), settings.hidden);
        QuantumNumbers total;
        Rows rows;
        for (const auto& [code, count] : counts) {
            const Species* species = settings.catalogue.find(code);
            const QString name = code == 0 ? Text::tr("No species") : settings.catalogue.symbolOf(code);
            rows.append({species != nullptr && species->label != name ? name + "  " + species->label : name,
                         countText(static_cast<double>(count))});
            total.add(species != nullptr ? species->numbers : QuantumNumbers(), static_cast<int>(count));
        }
        fill(0, rows);
        topLevelItem(0)->setText(1, countText(static_cast<double>(workspace_.document.particles().size())));
        for (int row = 0; row < counts.size(); ++row) {
            QTreeWidgetItem* item = topLevelItem(0)->child(row);
            const SpeciesCode code = counts[row].first;
            if (!item->data(0, Qt::UserRole).isValid() || item->data(0, Qt::UserRole) != code ||
                !workspace_.player.playing())
                item->setIcon(0, iconOf(settings.catalogue.find(code)));
            item->setData(0, Qt::UserRole, code);
            item->setToolTip(0, Text::tr("The box shows or hides them. A double click selects them."));
            item->setCheckState(0, settings.hidden.contains(code) ? Qt::Unchecked : Qt::Checked);
        }
        return total;
    }

    void refresh() {
        const QScopedValueRollback guard(refreshing_, true);
        const QuantumNumbers total = showParticles();
        double charge = 0, largest = 0;
        for (const double each : workspace_.document.particles().charge.read()) {
            charge += each;
            largest = std::max(largest, std::abs(each));
        }
        fill(1, {{Text::tr("Charge"),
                  workspace_.format(std::abs(charge) > 1e-7 * largest ? charge : 0, dimension::charge)},
                 {Text::tr("Baryon number"), countText(total.baryon)},
                 {Text::tr("Leptons: e, μ, τ"),
                  Text::tr("%1, %2, %3").arg(total.electron).arg(total.muon).arg(total.tau)}});

        const Ledger& ledger = workspace_.document.scene().present.ledger;
        Rows events, hits, removed;
        for (const EventType type : ledger.events.types())
            if (ledger.events[type] > 0)
                events.append({kindOf(type).label, countText(static_cast<double>(ledger.events[type]))});
        for (const auto& [place, tally] : ledger.tallies.asKeyValueRange())
            hits.append({place, Text::tr("%1 · %2").arg(
                                    countText(static_cast<double>(tally.hits)),
                                    formatQuantity(tally.energy, dimension::energy, workspace_.units(), 3))});
        // Elastic bounces leave only rounding.
        double scale = workspace_.player.snapshot().totals.kinetic;
        for (const Amount& amount : ledger.removed)
            scale += std::abs(amount.energy);
        for (const auto& [cause, amount] : ledger.removed.asKeyValueRange())
            if (std::abs(amount.energy) > 1e-9 * scale)
                removed.append({workspace_.registry.causeLabel(cause),
                                workspace_.format(amount.energy, dimension::energy)});
        fill(2, events);
        fill(3, hits);
        fill(4, removed);
    }

    Workspace& workspace_;
    bool refreshing_ = false;
};

} // namespace

QWidget* censusView(Workspace& workspace) {
    return new Census(workspace);
}

void showSpecies(Workspace& workspace, SpeciesCode code, bool shown) {
    const QString name = code == 0 ? Text::tr("particles of no species")
                                   : workspace.document.settings().catalogue.symbolOf(code);
    workspace.document.edit((shown ? Text::tr("Show %1") : Text::tr("Hide %1")).arg(name), [&](Scene& scene) {
        scene.settings.hidden.removeAll(code);
        if (!shown)
            scene.settings.hidden << code;
    });
}

} // namespace corpuscle

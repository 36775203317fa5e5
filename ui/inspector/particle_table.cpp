#include "ui/inspector/particle_table.h"

#include "core/base/text.h"
#include "ui/common/workspace.h"
#include "ui/inspector/particle_table_model.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace corpuscle {

ParticleTable::ParticleTable(Workspace& workspace)
    : workspace_(workspace), model_(new ParticleTableModel(this)) {
    setAccessibleName(Text::tr("Particles"));
    setObjectName("particle-table");
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setResizeContentsPrecision(12);
    // The header would ask of every row whether it is selected.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model_, this));
    sortByColumn(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    fitColumns();

    connect(model_, &QAbstractItemModel::modelReset, this, &ParticleTable::showSelection);
    connect(model_, &QAbstractItemModel::modelReset, this, &ParticleTable::fitColumns);
    connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
        // Another scene may have the same ids, but needs its own order and widths.
        if (change == Document::Change::Replaced)
            model_->present({}, workspace_.document.settings());
    });
    workspace.keepFresh(this, 250, [this] { refresh(); });
}

void ParticleTable::refresh() {
    model_->present(workspace_.document.particles(), workspace_.document.settings());
    if (shown_ == workspace_.document.selection())
        return;
    showSelection();
    if (const QItemSelection rows = selectionModel()->selection(); !rows.isEmpty())
        scrollTo(model_->index(rows.first().top(), std::max(0, columnAt(0))));
}

void ParticleTable::fitColumns() {
    // With room to spare, since the numbers will change. Only the first rows are measured, and ids grow.
    const int idWidth =
        4 + static_cast<int>(QString::number(workspace_.document.particles().nextId).size()) * 3 / 2;
    for (int column = 0; column < model_->columnCount(); ++column)
        setColumnWidth(column, std::max(std::max(sizeHintForColumn(column) + 10,
                                                 horizontalHeader()->sectionSizeHint(column) - 10),
                                        fontMetrics().averageCharWidth() * (column == 0 ? idWidth : 11)));
}

void ParticleTable::showSelection() {
    // Qt takes time that grows as the square of the number of ranges, and no one scrolls through so many.
    constexpr qsizetype mostRanges = 500;
    shown_ = workspace_.document.selection();
    const std::vector<bool> chosen = model_->flagsFor(shown_);
    const int count = model_->rowCount();
    const auto isSelected = [&](int row) { return row < count && chosen[static_cast<std::size_t>(row)]; };
    QItemSelection rows;
    for (int row = 0; row < count && !shown_.empty() && rows.size() < mostRanges; ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            rows.select(model_->index(first, 0), model_->index(row - 1, model_->columnCount() - 1));
    }
    const QScopedValueRollback guard(following_, true);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void ParticleTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (following_)
        return;
    Selection ids;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(model_->idAt(row));
    workspace_.document.select(ids);
    shown_ = workspace_.document.selection();
}

} // namespace corpuscle

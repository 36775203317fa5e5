#pragma once

#include "core/document/history.h"

#include <QTableView>

namespace corpuscle {

class ParticleTableModel;
class Workspace;

/// The sortable table of particles. Its selection is the document's.
class ParticleTable : public QTableView {
public:
    explicit ParticleTable(Workspace& workspace);

    QSize sizeHint() const override { return {280, 300}; }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    /// Letters and Space are the window's shortcuts, not a search.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    void refresh();
    void fitColumns();
    void showSelection();

    Workspace& workspace_;
    ParticleTableModel* model_;
    Selection shown_;
    bool following_ = false;
};

} // namespace corpuscle

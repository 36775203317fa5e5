#pragma once

#include "core/model/particles/particles.h"
#include "core/model/scene/settings.h"

#include <QAbstractTableModel>

namespace corpuscle {

/// A row for each particle. A sort holds until particles come or go, so rows keep still during a run.
class ParticleTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const Particles& particles, const Settings& settings);

    /// For each row, whether it is one of these.
    std::vector<bool> flagsFor(std::span<const ParticleId> ids) const;
    ParticleId idAt(int row) const { return particles_.id[order_[static_cast<std::size_t>(row)]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder direction) override;

private:
    /// The columns that plugins have added follow these.
    enum Heading { Id, Group = 8, FirstAdded };

    const AddedColumn& addedIn(int column) const { return particles_.added[column - FirstAdded]; }
    void arrange();

    Particles particles_;
    Kinematics kinematics_;
    Catalogue catalogue_;
    UnitSystem units_ = UnitSystem::Si;
    std::vector<std::size_t> order_;
    int sortColumn_ = Id;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace corpuscle

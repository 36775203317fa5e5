#include "ui/inspector/particle_table_model.h"

#include "core/model/particle_quantities.h"
#include "core/model/text.h"

#include <numeric>

namespace corpuscle {
namespace {

/// Of the columns between the id and the group.
const ParticleQuantity& quantityIn(int column) {
    static const QStringList keys{"charge", "mass", "speed", "energy", "x", "y", "z"};
    return *findQuantity(keys[column - 1]);
}

} // namespace

void ParticleTableModel::present(const Particles& particles, const Settings& settings) {
    kinematics_ = worldOf(settings).kinematics;
    units_ = unitsOf(settings);
    catalogue_ = settings.catalogue;
    if (particles.id == particles_.id) {
        particles_ = particles;
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, Count - 1), {Qt::DisplayRole});
        return;
    }
    beginResetModel();
    particles_ = particles;
    arrange();
    endResetModel();
}

void ParticleTableModel::sort(int column, Qt::SortOrder direction) {
    beginResetModel();
    sortColumn_ = column;
    direction_ = direction;
    arrange();
    endResetModel();
}

void ParticleTableModel::arrange() {
    order_.resize(particles_.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (sortColumn_ == Group) {
        std::ranges::stable_sort(order_, {},
                                 [this](std::size_t i) -> const QString& { return particles_.group[i]; });
    } else if (sortColumn_ != Id) {
        const ParticleQuantity& quantity = quantityIn(sortColumn_);
        std::vector<double> keys(order_.size());
        std::ranges::transform(order_, keys.begin(),
                               [&](std::size_t i) { return quantity.of(particles_, i, kinematics_); });
        std::ranges::stable_sort(order_, {}, [&](std::size_t i) { return keys[i]; });
    }
    if (direction_ == Qt::DescendingOrder)
        std::ranges::reverse(order_);
}

int ParticleTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int ParticleTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Count;
}

QVariant ParticleTableModel::data(const QModelIndex& index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (column == Id || column == Group ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    if (role != Qt::DisplayRole)
        return {};
    const std::size_t particle = order_[static_cast<std::size_t>(index.row())];
    if (column == Id)
        return QString("%1 %2")
            .arg(particles_.id[particle])
            .arg(particles_.name[particle].isEmpty() && particles_.species[particle] != 0
                     ? catalogue_.symbolOf(particles_.species[particle])
                     : particles_.name[particle])
            .trimmed();
    if (column == Group)
        return particles_.group[particle];
    return formatQuantity(quantityIn(column).of(particles_, particle, kinematics_),
                          quantityIn(column).dimension, units_, 3);
}

QVariant ParticleTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == Id || section == Group)
        return section == Id ? Text::tr("Id") : Text::tr("Group");
    return quantityIn(section).label;
}

} // namespace corpuscle

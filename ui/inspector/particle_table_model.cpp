#include "ui/inspector/particle_table_model.h"

#include "core/base/text.h"
#include "core/model/particles/particle_quantities.h"
#include "ui/inspector/added_columns.h"

#include <numeric>

namespace corpuscle {
namespace {

/// Of the columns between the id and the group.
const ParticleQuantity& quantityIn(int column) {
    static const QStringList keys{"charge", "mass", "speed", "energy", "x", "y", "z"};
    return *findQuantity(keys[column - 1]);
}

/// Rows of equal keys keep their order. Two halves on two threads keep a million within a blink.
void sortRows(std::vector<std::size_t>& rows, const std::function<double(std::size_t)>& keyOf) {
    std::vector<std::pair<double, std::size_t>> keyed(rows.size());
    const std::array edges{keyed.begin(), keyed.begin() + std::ssize(keyed) / 2, keyed.end()};
    parallelFor(2, [&](std::size_t half) {
        for (auto entry = edges.at(half); entry != edges.at(half + 1); ++entry)
            *entry = {keyOf(static_cast<std::size_t>(entry - keyed.begin())), entry - keyed.begin()};
        std::sort(edges.at(half), edges.at(half + 1));
    });
    std::inplace_merge(edges[0], edges[1], edges[2]);
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

void ParticleTableModel::present(const Particles& particles, const Settings& settings) {
    kinematics_ = worldOf(settings).kinematics;
    units_ = unitsOf(settings);
    catalogue_ = settings.catalogue;
    if (particles.id == particles_.id && sameColumns(addedColumnsOf(particles), addedColumnsOf(particles_))) {
        particles_ = particles;
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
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
        if (particles_.group.anyText())
            std::ranges::stable_sort(order_, {},
                                     [this](std::size_t i) -> const QString& { return particles_.group[i]; });
    } else if (sortColumn_ >= FirstAdded) {
        // It may have gone with its scene.
        if (sortColumn_ < columnCount())
            sortRows(order_,
                     [&values = addedIn(sortColumn_).values](std::size_t row) { return values[row]; });
    } else if (sortColumn_ != Id) {
        const ParticleQuantity& quantity = quantityIn(sortColumn_);
        sortRows(order_, [&](std::size_t row) { return quantity.of(particles_, row, kinematics_); });
    }
    if (direction_ == Qt::DescendingOrder)
        std::ranges::reverse(order_);
}

std::vector<bool> ParticleTableModel::flagsFor(std::span<const ParticleId> ids) const {
    std::vector<bool> byParticle(order_.size()), byRow(order_.size());
    for (const ParticleId id : ids)
        if (const auto index = particles_.indexOf(id))
            byParticle[*index] = true;
    for (std::size_t row = 0; row < order_.size() && !ids.empty(); ++row)
        byRow[row] = byParticle[order_[row]];
    return byRow;
}

int ParticleTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int ParticleTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstAdded + static_cast<int>(particles_.added.size());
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
    if (column >= FirstAdded)
        return formatQuantity(addedIn(column).values[particle], addedIn(column).parameter.dimension, units_,
                              3);
    return formatQuantity(quantityIn(column).of(particles_, particle, kinematics_),
                          quantityIn(column).dimension, units_, 3);
}

QVariant ParticleTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    if (section == Id || section == Group)
        return section == Id ? Text::tr("Id") : Text::tr("Group");
    return section >= FirstAdded ? addedIn(section).parameter.label : quantityIn(section).label;
}

} // namespace corpuscle

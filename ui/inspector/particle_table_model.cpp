#include "ui/inspector/particle_table_model.h"

#include "core/model/text.h"

#include <numeric>

namespace corpuscle {

void ParticleTableModel::present(const Particles& particles, const Settings& settings) {
    kinematics_ = worldOf(settings).kinematics;
    units_ = unitsOf(settings);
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
        std::vector<double> keys(order_.size());
        std::ranges::transform(order_, keys.begin(),
                               [this](std::size_t i) { return numberAt(i, sortColumn_); });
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

double ParticleTableModel::numberAt(std::size_t particle, int column) const {
    const double mass = particles_.mass[particle];
    switch (column) {
    case Charge:
        return particles_.charge[particle];
    case Mass:
        return mass;
    case Speed:
        return length(kinematics_.velocity(mass, vectorAt(particles_.momentum, particle)));
    case Energy:
        return kinematics_.kineticEnergy(mass, vectorAt(particles_.momentum, particle));
    default:
        return particles_.position.at(static_cast<std::size_t>(column - X))[particle];
    }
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
        return QString("%1 %2").arg(particles_.id[particle]).arg(particles_.name[particle]).trimmed();
    if (column == Group)
        return particles_.group[particle];
    constexpr std::array dimensions{dimension::charge, dimension::mass, dimension::velocity,
                                    dimension::energy, dimension::length};
    return formatQuantity(numberAt(particle, column),
                          dimensions.at(static_cast<std::size_t>(std::min<int>(column, X) - Charge)), units_,
                          3);
}

QVariant ParticleTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Text::tr("Id"),    Text::tr("Charge"), Text::tr("Mass"),
                       Text::tr("Speed"), Text::tr("Energy"), Text::tr("x"),
                       Text::tr("y"),     Text::tr("z"),      Text::tr("Group")}
        .value(section);
}

} // namespace corpuscle

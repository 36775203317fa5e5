#include "ui/import/import_lists.h"

#include "core/base/constants.h"
#include "core/model/scene/scene.h"

#include <QHeaderView>

namespace corpuscle {
namespace {

void setUp(QTreeWidget& list, const QString& name, const QString& title, const QStringList& headings) {
    list.setObjectName(name);
    list.setAccessibleName(title);
    list.setHeaderLabels(headings);
    list.setRootIsDecorated(false);
    list.setAlternatingRowColors(true);
    list.setSelectionMode(QTreeWidget::NoSelection);
    list.setFocusPolicy(Qt::TabFocus);
    list.header()->setMinimumSectionSize(list.fontMetrics().averageCharWidth() * 14);
    list.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

/// An import's scene is often in SI only because nothing has chosen other units for it.
UnitSystem unitsToShow(const Scene& scene, const Particle& particle) {
    if (const UnitSystem chosen = unitsOf(scene.settings); chosen != UnitSystem::Si)
        return chosen;
    if (particle.mass < 1e6 * si::atomicMass)
        return UnitSystem::Particle;
    return particle.mass > 1e-6 * si::earthMass ? UnitSystem::Astronomy : UnitSystem::Si;
}

} // namespace

ColumnList::ColumnList() {
    setUp(*this, "table-columns", Text::tr("Columns"),
          {Text::tr("Column"), Text::tr("Read as"), Text::tr("Unit"), Text::tr("First cell"),
           Text::tr("Which is")});
}

void ColumnList::list(const QList<ColumnReading>& columns) {
    clear();
    for (const ColumnReading& column : columns) {
        if (column.heading.isEmpty() && column.cell.isEmpty())
            continue;
        const bool ignored = column.meaning.isEmpty();
        auto* item = new QTreeWidgetItem(
            this, {column.heading, ignored ? Text::tr("ignored") : column.meaning,
                   column.unitAssumed ? Text::tr("%1 (assumed)").arg(column.unit) : column.unit,
                   column.cell.simplified(), column.value.simplified()});
        for (int at = 0; ignored && at < columnCount(); ++at)
            item->setForeground(at, palette().placeholderText());
    }
}

SampleList::SampleList() {
    setUp(*this, "import-sample", Text::tr("Particles"),
          {Text::tr("Particle"), "x", "y", "z", Text::tr("Speed"), Text::tr("Momentum"), Text::tr("Mass"),
           Text::tr("Charge")});
}

void SampleList::list(const Scene& scene) {
    constexpr std::size_t mostRows = 100;
    clear();
    const World world = worldOf(scene.settings);
    const Particles& particles = scene.present.particles;
    for (std::size_t i = 0; i < std::min(particles.size(), mostRows); ++i) {
        const Particle particle = particles[i];
        const auto shown = [units = unitsToShow(scene, particle)](double value, Dimension dimension) {
            return value == 0 ? QString("0") : formatQuantity(value, dimension, units);
        };
        QStringList cells{particle.name.simplified()};
        if (cells[0].isEmpty())
            cells[0] = particle.species != 0 ? world.catalogue.symbolOf(particle.species)
                                             : QString::number(particle.id);
        for (const double coordinate : particle.position)
            cells << shown(coordinate, dimension::length);
        const double speed = length(world.kinematics.velocity(particle.mass, particle.momentum));
        const double daltons = particle.mass / si::atomicMass;
        const bool isAtom = daltons > 1 && daltons < 1e6 && speed < 1e-3 * si::lightSpeed;
        cells << shown(speed, dimension::velocity) << shown(length(particle.momentum), dimension::momentum)
              << (isAtom ? formatNumber(daltons, 4) + " u" : shown(particle.mass, dimension::mass))
              << shown(particle.charge, dimension::charge);
        addTopLevelItem(new QTreeWidgetItem(cells));
    }
}

} // namespace corpuscle

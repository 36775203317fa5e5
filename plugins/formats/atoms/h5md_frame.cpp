#include "plugins/formats/atoms/h5md_frame.h"

#include "core/io/recording/h5md_layout.h"

#include "core/base/constants.h"
#include "plugins/formats/atoms/foreign_units.h"

#include <numeric>

namespace corpuscle {
namespace {

/// A file whose unit of length is below this, in metres, is about atoms.
constexpr double molecularUnit = 1e-7;

/// Whether particles can have this kinetic energy, by Newton's laws or Einstein's, given that their
/// velocities are in single precision. If all masses are the same, their order does not matter, and any
/// energy will do.
bool canHaveEnergy(const std::vector<double>& masses, const VectorColumn& velocities, double energy) {
    constexpr double rounding = 1e-6;
    const Kinematics einstein{1 / si::lightSpeed};
    double least = 0, most = 0, lightest = HUGE_VAL, heaviest = 0;
    for (std::size_t slot = 0; slot < masses.size(); ++slot) {
        const double mass = masses[slot];
        if (std::isnan(mass))
            continue;
        const Vec3 velocity = vectorAt(velocities, slot);
        const double fastest =
            einstein.kineticEnergy(mass, einstein.momentum(mass, velocity * (1 + rounding)));
        least += mass * squaredLength(velocity * (1 - rounding)) / 2;
        most += std::isfinite(fastest) ? fastest : HUGE_VAL;
        lightest = std::min(lightest, mass);
        heaviest = std::max(heaviest, mass);
    }
    return lightest == heaviest || (energy >= least && energy <= most);
}

class FrameReader {
public:
    FrameReader(const H5mdGroup& group, std::size_t row, const ImportOptions& options)
        : group_(group), row_(row), slots_(group.position.slots()), options_(options), units_(options) {}

    AtomFrame read(NumberedLabels species) {
        frame_.remarks = group_.remarks;
        length_ = within(group_.path() + "/position", [this] {
            return unitOf(group_.position.unit(), NamedUnit{"m", {dimension::length}});
        });
        particles_.position = vectorsOf(group_.position.readSi(row_, slots_, length_.unit));
        forEachColumn([this](auto& column) { column.resize(slots_); }, particles_);
        readClock();
        readIds();
        readCell();
        readMasses();
        use("charge", Sampling::Lasting, [this](const H5mdElement& element, std::size_t row) {
            particles_.charge = columnOf(readFinite(element, row, usualUnit(dimension::charge)));
        });
        readMotion();
        if (group_.recorded && !hasMasses_)
            tryReading(frame_.remarks, [this] { readRecordedMasses(*group_.recorded); });
        dropUnfitMasses();
        readSpecies();

        const bool strays =
            std::ranges::any_of(particles_.position[0].read(), [](double x) { return std::isnan(x); });
        if (strays && group_.find("id") == nullptr)
            frame_.remarks << Text::tr("left out the particles whose position is not a number");
        h5md::keepTakenSlots(particles_);
        // The names have gone through the sorting with their rows.
        const TextColumn labels = particles_.name;
        identifyAtoms(frame_, labels, species, usualUnit(dimension::mass));
        checkScale();
        frame_.remarks = units_.remarks() + frame_.remarks;
        return std::move(frame_);
    }

private:
    /// Elements may be written at different intervals. A lasting one keeps its last value.
    enum class Sampling { Lasting, Fleeting };

    bool isMolecular() const { return length_.unit.toSi(1) < molecularUnit; }

    NamedUnit unitOf(const QString& named, const NamedUnit& usual) {
        const Dimension dimension = usual.unit.dimension;
        if (!named.isEmpty())
            return {named, parseForeignUnit(named, dimension, options_)};
        const Unit unit = units_.unit(numbersOf(dimension), usual);
        return {units_.nameFor(numbersOf(dimension)), unit};
    }

    /// What goes with the units of the positions and of their times.
    NamedUnit usualUnit(Dimension dimension) const {
        static const UnitSet atoms("time=ps,mass=u,charge=e"), si("si");
        if (dimension != dimension::velocity && dimension != dimension::momentum)
            return options_.units.find(dimension).value_or(*(isMolecular() ? atoms : si).find(dimension));
        const NamedUnit time = time_.value_or(usualUnit(dimension::time));
        const NamedUnit mass = usualUnit(dimension::mass);
        const QString name = length_.name + '/' + time.name;
        const double speed = length_.unit.toSi(1) / time.unit.toSi(1);
        return dimension == dimension::velocity
                   ? NamedUnit{name, {dimension, speed}}
                   : NamedUnit{mass.name + '*' + name, {dimension, mass.unit.toSi(speed)}};
    }

    std::optional<std::size_t> rowOf(const H5mdElement& element, Sampling sampling) const {
        if (!element.changes())
            return 0;
        if (row_ < element.frames() && (!step_ || element.stepOf(row_) == *step_))
            return row_;
        const auto row = step_ ? element.frameAt(*step_) : std::nullopt;
        return row && sampling == Sampling::Fleeting && element.stepOf(*row) != *step_ ? std::nullopt : row;
    }

    /// Calls `take` with the element and its row for this frame. Returns whether there is one, and it was
    /// fit.
    bool use(const QString& key, Sampling sampling,
             const std::function<void(const H5mdElement&, std::size_t)>& take) {
        const H5mdElement* element = group_.find(key);
        return element != nullptr && tryReading(frame_.remarks, [&] {
                   const auto row = rowOf(*element, sampling);
                   if (!row)
                       throw faultOf(*element, Text::tr("it has no row for the step of this frame"));
                   take(*element, *row);
               });
    }

    static InputError faultOf(const H5mdElement& element, const QString& cause) {
        return InputError(Text::tr("%1: %2").arg(element.path(), cause));
    }

    bool isTaken(std::size_t slot) const {
        return particles_.id[slot] >= 0 && !std::isnan(particles_.position[0][slot]);
    }

    std::vector<double> readSi(const H5mdElement& element, std::size_t row, const NamedUnit& usual) {
        return element.readSi(row, slots_,
                              within(element.path(), [&] { return unitOf(element.unit(), usual).unit; }));
    }

    /// With 0 in empty slots, and in place of what is not a number.
    std::vector<double> readFinite(const H5mdElement& element, std::size_t row, const NamedUnit& usual) {
        std::vector<double> values = readSi(element, row, usual);
        bool mended = false;
        for (std::size_t at = 0; at < values.size(); ++at)
            if (const bool taken = isTaken(at / (values.size() / slots_));
                !taken || !std::isfinite(values[at])) {
                values[at] = 0;
                mended = mended || taken;
            }
        if (mended)
            frame_.remarks << Text::tr("%1 has values that are not numbers, and 0 stands in for them")
                                  .arg(element.path());
        return values;
    }

    void readClock() {
        tryReading(frame_.remarks, [this] { step_ = group_.position.stepOf(row_); });
        frame_.description["progress"] = QJsonObject{{"step", std::max<qint64>(step_.value_or(0), 0)}};
        tryReading(frame_.remarks, [this] {
            if (const auto stored = group_.position.storedTimeOf(row_))
                within(group_.position.path() + "/time", [&] {
                    time_ = unitOf(group_.position.timeUnit(), usualUnit(dimension::time));
                    if (!std::isfinite(time_->unit.toSi(*stored)))
                        throw InputError(Text::tr("“%1” is not a number").arg(*stored));
                    frame_.description["time"] = time_->unit.toSi(*stored);
                });
        });
    }

    /// A slot whose id is the dataset's fill value is empty.
    void readIds() {
        std::iota(particles_.id.edit().begin(), particles_.id.edit().end(), 1);
        use("id", Sampling::Lasting, [this](const H5mdElement& element, std::size_t row) {
            std::vector<ParticleId> ids = element.read<ParticleId>(row, slots_), taken;
            const auto fill = within(element.path(), [&] { return element.values().fillValue(); });
            bool strays = false;
            for (std::size_t slot = 0; slot < slots_; ++slot) {
                const bool empty = ids[slot] == fill, unfit = ids[slot] < 0 || !isTaken(slot);
                strays = strays || (!empty && unfit);
                if (empty || unfit)
                    ids[slot] = noParticle;
                else
                    taken.push_back(ids[slot]);
            }
            particles_.id = columnOf(ids);
            if (strays)
                frame_.remarks << Text::tr(
                    "left out the particles whose id is negative, or whose position is not a number");
            std::ranges::sort(taken);
            if (std::ranges::adjacent_find(taken) == taken.end() &&
                (taken.empty() || taken.back() < ParticleId{1} << 52U))
                return;
            for (std::size_t slot = 0; slot < slots_; ++slot)
                if (ids[slot] != noParticle)
                    particles_.id.set(slot, static_cast<ParticleId>(slot) + 1);
            throw faultOf(element, Text::tr("its ids are not unique, or too large"));
        });
    }

    void readCell() {
        const bool hasEdges = group_.find("box/edges") != nullptr;
        if (group_.periodic ? *group_.periodic == std::array{false, false, false}
                            : !hasEdges && !group_.boxIsUnfit)
            return;
        Cell& cell = frame_.cell.emplace();
        cell.periodic = group_.periodic.value_or(cell.periodic);
        if (!group_.periodic && hasEdges)
            frame_.remarks << Text::tr(
                "took the cell to be periodic; for open space, use --set world.boundary=open");
        if (!use("box/edges", Sampling::Lasting,
                 [&](const H5mdElement& edges, std::size_t row) { readEdges(cell, edges, row); }))
            return;
        // Programs write zeros where they have no cell.
        if (cell.vectors == std::array<Vec3, 3>{})
            cell.periodic = {};
        // H5MD's absolute position is position + image · edges, along the periodic axes.
        use("image", Sampling::Fleeting, [&](const H5mdElement& element, std::size_t row) {
            const std::vector<double> images = element.read<double>(row, slots_);
            frame_.wrapped = particles_.position;
            const Vectors position = edit(particles_.position);
            for (std::size_t at = 0; at < images.size(); ++at)
                if (cell.periodic[at % 3] && std::isfinite(images[at]))
                    addVectorAt(position, at / 3, cell.vectors[at % 3] * images[at]);
        });
    }

    void readEdges(Cell& cell, const H5mdElement& edges, std::size_t row) const {
        const std::size_t count = edges.slots();
        if (count != 2 && count != 3)
            throw faultOf(edges, Text::tr("expected a list of two or three numbers"));
        const std::vector<double> numbers =
            edges.readSi(row, count, within(edges.path(), [&] {
                             return edges.unit().isEmpty()
                                        ? length_.unit
                                        : parseForeignUnit(edges.unit(), dimension::length, options_);
                         }));
        std::array<Vec3, 3> vectors{};
        for (std::size_t axis = 0; axis < count; ++axis) {
            const Vec3 edge = numbers.size() == count
                                  ? unitVector(axis) * numbers[axis]
                                  : Vec3{numbers[3 * axis], numbers[3 * axis + 1], numbers[3 * axis + 2]};
            // Along an axis that is not periodic, the edge is only a placeholder.
            if (isFinite(edge))
                vectors[axis] = edge;
            else if (cell.periodic[axis])
                throw faultOf(edges, Text::tr("expected numbers"));
        }
        cell.vectors = vectors;
        cell.periodic[2] = cell.periodic[2] && count == 3;
    }

    /// NaN stands for a mass that is not known.
    void readMasses() {
        std::ranges::fill(particles_.mass.edit(), qQNaN());
        hasMasses_ = use("mass", Sampling::Lasting, [this](const H5mdElement& element, std::size_t row) {
            particles_.mass = columnOf(readSi(element, row, usualUnit(dimension::mass)));
        });
    }

    void readMotion() {
        // Without masses, a momentum would not give the right velocity.
        const QStringList keys =
            hasMasses_ ? QStringList{"momentum", "velocity"} : QStringList{"velocity", "momentum"};
        const bool moves = std::ranges::any_of(keys, [this](const QString& key) {
            return use(key, Sampling::Fleeting, [&](const H5mdElement& element, std::size_t row) {
                takeMotion(element, row, key == "velocity");
            });
        });
        if (!moves)
            frame_.remarks << Text::tr("this frame has no velocities, so its particles are at rest");
    }

    /// MDAnalysis copies the list as it is, even if it writes the atoms in another order.
    void readRecordedMasses(const H5mdGroup::Recorded& recorded) {
        const std::vector<double> masses = recorded.masses.readSi(row_, slots_, dimension::mass);
        const double energy = within("/observables/kinetic_energy",
                                     [&] { return recorded.kineticEnergies.read<double>({row_}, {1})[0]; });
        if (frame_.byVelocity && !canHaveEnergy(masses, particles_.momentum, energy))
            throw faultOf(recorded.masses, Text::tr("with these velocities it does not give the recorded "
                                                    "kinetic energy; were the atoms reordered?"));
        particles_.mass = columnOf(masses);
        hasMasses_ = true;
        frame_.remarks << Text::tr("took the masses from /observables/mass, in kg and in the order in which "
                                   "they were recorded");
    }

    void dropUnfitMasses() {
        bool unfit = false;
        for (std::size_t slot = 0; slot < slots_ && hasMasses_; ++slot) {
            const double mass = particles_.mass[slot];
            const bool isLight =
                mass == 0 && !frame_.byVelocity && vectorAt(particles_.momentum, slot) != Vec3{};
            if (!isLight && !(mass > 0 && std::isfinite(mass))) {
                particles_.mass.set(slot, qQNaN());
                unfit = unfit || isTaken(slot);
            }
        }
        if (unfit)
            frame_.remarks << Text::tr("left out the masses that are not above 0");
    }

    void takeMotion(const H5mdElement& element, std::size_t row, bool byVelocity) {
        std::vector<double> numbers =
            readFinite(element, row, usualUnit(byVelocity ? dimension::velocity : dimension::momentum));
        // ZnH5MD writes ASE's get_velocities() under this label, and reads them back unconverted.
        if (byVelocity && group_.fromZnH5md && element.unit() == u"Angstrom/fs") {
            constexpr double labelled = 1e5;
            const double correction = aseMomentumUnit().unit.toSi(1) / si::atomicMass / labelled;
            for (double& number : numbers)
                number *= correction;
            frame_.remarks << Text::tr("ZnH5MD labels velocities as Å/fs, but writes them in ASE's unit of "
                                       "0.0982 Å/fs, so they are read in that");
        }
        const VectorColumn motion = vectorsOf(numbers);
        // If the unit is to blame, and is our guess, checkScale() refuses the frame.
        for (std::size_t slot = 0;
             slot < slots_ && byVelocity && !units_.isAssumed(numbersOf(dimension::velocity)); ++slot)
            if (length(vectorAt(motion, slot)) >= si::lightSpeed)
                throw faultOf(element, Text::tr("it has speeds that are not below that of light"));
        particles_.momentum = motion;
        frame_.byVelocity = byVelocity;
    }

    void readSpecies() {
        constexpr qsizetype longestName = 80;
        for (std::size_t slot = 0; const QString& name : group_.speciesNames)
            particles_.name.set(slot++, name.trimmed().left(longestName));
        use("species", Sampling::Lasting, [this](const H5mdElement& element, std::size_t row) {
            const auto names = within(element.path(), [&] { return element.values().enumerators(); });
            for (std::size_t slot = 0; const std::int64_t number : element.read<std::int64_t>(row, slots_)) {
                const auto name = names.find(number);
                particles_.name.set(slot++, name == names.end() ? QString::number(number)
                                                                : name->trimmed().left(longestName));
            }
        });
    }

    void checkScale() const {
        // No file of atoms spans so many metres.
        constexpr double largestSample = 1e-3;
        if (isMolecular())
            return checkAtomicScale(frame_, units_);
        const QString positions = numbersOf(dimension::length), velocities = numbersOf(dimension::velocity);
        for (std::size_t i = 0; i < particles_.size(); ++i) {
            if (!hasMasses_ && particles_.mass[i] < 1000 * si::atomicMass)
                units_.checkPlausible(positions, largestComponent(vectorAt(particles_.position, i)), 0,
                                      largestSample);
            if (frame_.byVelocity)
                units_.checkPlausible(velocities, length(vectorAt(particles_.momentum, i)), 0,
                                      si::lightSpeed);
        }
    }

    const H5mdGroup& group_;
    std::size_t row_, slots_;
    const ImportOptions& options_;
    AssumedUnits units_;
    AtomFrame frame_;
    Particles& particles_ = frame_.particles;
    NamedUnit length_;
    std::optional<NamedUnit> time_;
    /// Nothing if it cannot be read. The rows of all elements are then taken to match.
    std::optional<std::int64_t> step_;
    bool hasMasses_ = false;
};

} // namespace

AtomFrame readH5mdFrame(const H5mdGroup& group, std::size_t row, const ImportOptions& options,
                        NumberedLabels species) {
    return FrameReader(group, row, options).read(species);
}

} // namespace corpuscle

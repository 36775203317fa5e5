#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/hdf5/hdf5_columns.h"
#include "core/io/import/event_builder.h"

namespace corpuscle {
namespace {

/// The datasets at a file's root, by their names in any case. They all have as many rows as the first.
class Datasets {
public:
    explicit Datasets(const hdf5::Reader& file) : file_(file), unread_(file.members("/")) {}

    bool has(const QString& name) const { return unread_.contains(name, Qt::CaseInsensitive); }
    std::size_t rows() const { return rows_.value_or(0); }

    /// The first of these names that the file has, or else the last.
    QString firstOf(const QStringList& names) const {
        const auto found = std::ranges::find_if(names, [this](const QString& name) { return has(name); });
        return found == names.end() ? names.last() : *found;
    }

    /// `assume` gives the unit of numbers that name none.
    template <class AnyColumn = Column<double>>
    AnyColumn take(const QString& name, Dimension dimension = {}, const std::function<Unit()>& assume = {}) {
        const auto found =
            std::ranges::find(unread_, name.toLower(), [](const QString& n) { return n.toLower(); });
        const QString path = found == unread_.end() ? name : *found;
        unread_.removeOne(path);
        const hdf5::Dataset dataset = file_.open(path);
        rows_ = rows_.value_or(dataset.rows());
        checkParticleCount(*rows_);
        AnyColumn column;
        readColumn(file_, path, *rows_, column, dimension);
        if (assume && dataset.unit().isEmpty())
            scale(column, assume().toSi(1));
        return column;
    }

    void reportRest(ArchiveEntry& entry) const {
        if (!unread_.isEmpty())
            entry.remarks << Text::tr("ignored these datasets: %1").arg(unread_.join(", "));
    }

private:
    static void scale(Column<double>& column, double factor) {
        for (double& value : column.edit())
            value *= factor;
    }
    static void scale(VectorColumn& column, double factor) {
        for (Column<double>& axis : column)
            scale(axis, factor);
    }

    const hdf5::Reader& file_;
    QStringList unread_;
    std::optional<std::size_t> rows_;
};

ArchiveEntry readEventTable(Datasets& datasets, const ImportOptions& options) {
    AssumedUnits units(options, usualEventUnits);
    const auto take = [&](const QString& name, const QString& what, Dimension dimension) {
        return datasets.take(name, dimension, [&] { return units.unit(what, dimension); });
    };
    const auto takeIfAny = [&](const QStringList& names, const QString& what, Dimension dimension) {
        const QString name = datasets.firstOf(names);
        return datasets.has(name) ? take(name, what, dimension) : Column<double>();
    };
    VectorColumn momentum, vertex;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QChar name = QString("xyz")[static_cast<qsizetype>(axis)];
        momentum.at(axis) = take(QString('p') + name, Text::tr("momenta"), dimension::momentum);
        vertex.at(axis) = takeIfAny({QString('v') + name}, Text::tr("vertices"), dimension::length);
        vertex.at(axis).resize(datasets.rows());
    }
    const Column<double> codes = datasets.take(datasets.firstOf({"pdgId", "pid", "pdgId"})),
                         masses = takeIfAny({"mass", "m"}, Text::tr("masses"), dimension::mass),
                         energies = takeIfAny({"energy", "e"}, Text::tr("energies"), dimension::energy),
                         charges = takeIfAny({"charge", "q"}, Text::tr("charges"), dimension::charge);
    EventBuilder builder;
    for (std::size_t i = 0; i < datasets.rows(); ++i) {
        const auto given = [i](const Column<double>& column) {
            return column.size() > 0 ? std::optional(column[i]) : std::nullopt;
        };
        checkEventMomentum(units, vectorAt(momentum, i));
        builder.add({speciesCodeOf(codes[i]), vectorAt(vertex, i), vectorAt(momentum, i), given(masses),
                     given(energies), given(charges)});
    }
    ArchiveEntry event = std::move(builder).finish();
    event.remarks.prepend(Text::tr("read as one event, with vx, vy, vz as the vertex"));
    event.remarks += units.remarks();
    datasets.reportRest(event);
    return event;
}

/// The species that a type stands for, if it has this charge.
const Species* sandboxSpecies(double type, double charge) {
    constexpr std::array codes{11,   -11,  13,   -13,  15,   -15,  12,   -12,   14,   -14,
                               16,   -16,  22,   24,   -24,  23,   21,   25,    211,  -211,
                               111,  321,  -321, 310,  221,  113,  2212, -2212, 2112, -2112,
                               3122, 3222, 3112, 3312, 3334, 2224, 443,  421,   521,  511};
    if (!(type >= 0 && type < codes.size()))
        return nullptr;
    const Species* species = Catalogue().find(codes.at(static_cast<std::size_t>(type)));
    return species != nullptr && std::abs(species->charge - charge) < 0.01 * si::elementaryCharge ? species
                                                                                                  : nullptr;
}

ArchiveEntry readSandboxExport(Datasets& datasets, const ImportOptions& options) {
    constexpr double theirLightSpeed = 30;
    /// For what the Sandbox lets reach the speed of light, or keeps at rest though it has no mass.
    constexpr double fastest = 0.999;
    AssumedUnits units(options, "charge=e");
    const NamedUnit protonMass{Text::tr("proton masses"),
                               {dimension::mass, Catalogue().find(pdg::proton)->mass}};
    const auto position = datasets.take<VectorColumn>(
        "positions", dimension::length, [&] { return units.unit("positions", dimension::length); });
    const auto velocity = datasets.take<VectorColumn>("velocities");
    const auto mass =
        datasets.take("masses", dimension::mass, [&] { return units.unit("masses", protonMass); });
    const auto charge =
        datasets.take("charges", dimension::charge, [&] { return units.unit("charges", dimension::charge); });
    const auto type = datasets.has("types") ? datasets.take("types") : Column<double>();

    ArchiveEntry frame;
    const Kinematics kinematics{1 / si::lightSpeed};
    std::size_t strangers = 0, slowed = 0, massless = 0;
    for (std::size_t i = 0; i < datasets.rows(); ++i) {
        Particle particle{.position = vectorAt(position, i), .mass = mass[i], .charge = charge[i]};
        const Vec3 beta = vectorAt(velocity, i) * (1 / theirLightSpeed);
        const double speed = length(beta);
        const Species* species = type.size() > 0 ? sandboxSpecies(type[i], charge[i]) : nullptr;
        strangers += species == nullptr ? 1 : 0;
        if (species != nullptr) {
            particle.species = species->code;
            particle.charge = species->charge;
            // The file's masses are rounded.
            if (species->mass == 0 || mass[i] == 0 || std::abs(mass[i] / species->mass - 1) < 1e-3)
                particle.mass = species->mass;
        }
        if (particle.mass == 0) {
            ++massless;
            particle.momentum = speed > 0 ? beta * (gevOverC / speed) : Vec3{gevOverC, 0, 0};
        } else {
            slowed += speed >= 1 ? 1 : 0;
            particle.momentum = kinematics.momentum(
                particle.mass, beta * (si::lightSpeed * (speed >= 1 ? fastest / speed : 1)));
        }
        frame.particles.add(particle);
    }
    frame.remarks << Text::tr("read as a Sandbox export, in which a speed of 30 is that of light");
    frame.remarks += units.remarks();
    if (strangers > 0)
        frame.remarks
            << Text::tr("particles of no species, since no type fits their charge: %1").arg(strangers);
    if (slowed > 0)
        frame.remarks
            << Text::tr("particles slowed from the speed of light to %1 c: %2").arg(fastest).arg(slowed);
    if (massless > 0)
        frame.remarks
            << Text::tr("massless particles given 1 GeV/c, since the file has no momenta: %1").arg(massless);
    datasets.reportRest(frame);
    frame.description = {{"integrator", QJsonObject{{"dt", "20 ps"}}},
                         {"view", QJsonObject{{"units", "particle"}}}};
    return frame;
}

class Hdf5TableFormat : public Format {
public:
    static Description describe() {
        return {.name = "hdf5-table",
                .label = Text::tr("HDF5 table"),
                .help = Text::tr("Datasets at the root of an HDF5 file: one event, or an export of the "
                                 "Quantum Collider Sandbox."),
                // It refuses what it does not know, so every other format is asked first.
                .order = 1000,
                .fileExtensions = {"h5", "hdf5", "h5md"}};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        const hdf5::Reader reader(file.path());
        Datasets datasets(reader);
        if (datasets.has("px"))
            return archiveOf(readEventTable(datasets, file.options()), Archive::Kind::Events);
        if (datasets.has("positions"))
            return archiveOf(readSandboxExport(datasets, file.options()));
        throw InputError(
            Text::tr("this HDF5 file is not a Corpuscle scene, nor H5MD, an event table with px, py, "
                     "pz and pdgId, or a Sandbox export"));
    }
};

const Offer<Hdf5TableFormat> offer;

} // namespace
} // namespace corpuscle

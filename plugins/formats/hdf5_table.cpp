#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/hdf5/hdf5_columns.h"
#include "core/io/import/pdg_codes.h"

namespace corpuscle {
namespace {

/// The datasets at a file's root, by their names in any case. They all have as many rows as the first.
class Datasets {
public:
    explicit Datasets(const hdf5::Reader& file) : file_(file), unread_(file.members("/")) {}

    bool has(const QString& name) const { return unread_.contains(name, Qt::CaseInsensitive); }
    std::size_t rows() const { return rows_.value_or(0); }

    /// `usual` converts numbers that name no unit.
    template <class AnyColumn = Column<double>>
    AnyColumn take(const QString& name, Dimension dimension = {}, double usual = 1) {
        const auto found =
            std::ranges::find(unread_, name.toLower(), [](const QString& n) { return n.toLower(); });
        const QString path = found == unread_.end() ? name : *found;
        unread_.removeOne(path);
        const hdf5::Dataset dataset = file_.open(path);
        rows_ = rows_.value_or(dataset.rows());
        checkParticleCount(*rows_);
        AnyColumn column;
        readColumn(file_, path, *rows_, column, dimension);
        if constexpr (std::is_same_v<AnyColumn, Column<double>>)
            if (dataset.unit().isEmpty())
                for (double& value : column.edit())
                    value *= usual;
        return column;
    }

    Column<double> takeOrZeros(const QString& name, Dimension dimension) {
        Column<double> zeros;
        zeros.resize(rows());
        return has(name) ? take(name, dimension) : zeros;
    }

    void reportRest(ArchiveEntry& entry) const {
        if (!unread_.isEmpty())
            entry.remarks << Text::tr("ignored these datasets: %1").arg(unread_.join(", "));
    }

private:
    const hdf5::Reader& file_;
    QStringList unread_;
    std::optional<std::size_t> rows_;
};

ArchiveEntry readEventTable(Datasets& datasets) {
    ArchiveEntry event{
        .remarks = {Text::tr("read as one event: momenta in GeV/c, and vx, vy, vz as the vertex in metres")}};
    VectorColumn momentum, vertex;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QChar name = QString("xyz")[static_cast<qsizetype>(axis)];
        momentum.at(axis) = datasets.take(QString('p') + name, dimension::momentum, gevOverC);
        vertex.at(axis) = datasets.takeOrZeros(QString('v') + name, dimension::length);
    }
    const Column<double> codes =
        datasets.take(datasets.has("pid") && !datasets.has("pdgId") ? "pid" : "pdgId");
    const Column<double> masses =
        datasets.has("mass") ? datasets.take("mass", dimension::mass, gevOverC2) : Column<double>();
    for (std::size_t i = 0; i < datasets.rows(); ++i)
        addParticleOfCode(event, speciesCodeOf(codes[i]), vectorAt(vertex, i), vectorAt(momentum, i),
                          masses.size() > 0 ? std::optional(masses[i]) : std::nullopt);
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

ArchiveEntry readSandboxExport(Datasets& datasets) {
    constexpr double theirLightSpeed = 30;
    /// For what the Sandbox lets reach the speed of light, or keeps at rest though it has no mass.
    constexpr double fastest = 0.999;
    const auto position = datasets.take<VectorColumn>("positions", dimension::length);
    const auto velocity = datasets.take<VectorColumn>("velocities");
    const auto mass = datasets.take("masses", dimension::mass, Catalogue().find(pdg::proton)->mass);
    const auto charge = datasets.take("charges", dimension::charge, si::elementaryCharge);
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
    frame.remarks << Text::tr(
        "read as a Sandbox export: metres, proton masses, and a speed of 30 as that of light");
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
            return archiveOf(readEventTable(datasets), Archive::Kind::Events);
        if (datasets.has("positions"))
            return archiveOf(readSandboxExport(datasets));
        throw InputError(
            Text::tr("this HDF5 file is not a Corpuscle scene, nor H5MD, an event table with px, py, "
                     "pz and pdgId, or a Sandbox export"));
    }
};

const Offer<Hdf5TableFormat> offer;

} // namespace
} // namespace corpuscle

#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/base/constants.h"
#include "plugins/formats/elements.h"
#include "plugins/formats/h5md_element.h"
#include "plugins/formats/h5md_recording.h"

#include <map>
#include <numeric>

namespace corpuscle {
namespace {

/// What every H5MD file has: a group of particles in slots, some of which may be empty.
class Trajectory : public Archive {
public:
    Trajectory(const hdf5::Reader& file, const QString& group, const QStringList& scalars) {
        const QStringList vectors{"position", "velocity", "momentum"};
        for (const QString& name : vectors + scalars + QStringList{"id"})
            if (name == "position" || file.has(group + '/' + name))
                elements_.try_emplace(name, file, group + '/' + name, vectors.contains(name));
        checkEntryCount(position().frames());
    }

    Kind kind() const override { return Kind::Frames; }
    std::size_t size() const override { return position().frames(); }

    ArchiveEntry read(std::size_t index) const override {
        const std::size_t slots = position().slots();
        ArchiveEntry frame;
        Particles& particles = frame.particles;
        particles.position = vectorsOf(position().readSi(index, slots, dimension::length));
        forEachColumn([slots](auto& column) { column.resize(slots); }, particles);
        std::iota(particles.id.edit().begin(), particles.id.edit().end(), 1);
        fill(frame, index);
        frame.description["time"] = position().timeOf(index).value_or(0);
        frame.description["progress"] = QJsonObject{{"step", std::max<qint64>(position().stepOf(index), 0)}};

        keepTakenSlots(particles);
        return frame;
    }

protected:
    /// Gives every slot of the frame what the file has besides its position.
    virtual void fill(ArchiveEntry& frame, std::size_t index) const = 0;

    const H5mdElement& position() const { return elements_.at("position"); }
    const H5mdElement* find(const QString& name) const {
        const auto found = elements_.find(name);
        return found == elements_.end() ? nullptr : &found->second;
    }

private:
    std::map<QString, H5mdElement> elements_;
};

/// Another program's, whose species are numbers or names of its own.
class ForeignTrajectory : public Trajectory {
public:
    ForeignTrajectory(const hdf5::Reader& file, const QString& group, const QStringList& remarks)
        : Trajectory(file, group,
                     namesSpecies(file, group) ? QStringList{"mass", "charge"}
                                               : QStringList{"mass", "charge", "species"}),
          names_(namesSpecies(file, group) ? file.open(group + "/species").readTexts() : QStringList()),
          remarks_(remarks) {}

private:
    static bool namesSpecies(const hdf5::Reader& file, const QString& group) {
        const QString path = group + "/species";
        return file.has(path) && !file.isGroup(path) && file.openArray(path).holdsText();
    }

    /// Elements may be written at different intervals. One that was not written at this very step keeps its
    /// last value, unless it is `fleeting`.
    std::optional<std::size_t> frameOf(const QString& name, std::size_t index, bool fleeting = false) const {
        const H5mdElement* element = find(name);
        if (element == nullptr)
            return std::nullopt;
        const std::int64_t step = position().stepOf(index);
        if (element->changes() && index < element->frames() && element->stepOf(index) == step)
            return index;
        const auto frame = element->frameAt(step);
        return frame && fleeting && element->changes() && element->stepOf(*frame) != step ? std::nullopt
                                                                                          : frame;
    }

    void fill(ArchiveEntry& frame, std::size_t index) const override {
        Particles& particles = frame.particles;
        const std::size_t slots = particles.size();
        const bool hasUnits = !position().unit().isEmpty();
        frame.remarks = remarks_;
        if (!hasUnits)
            frame.remarks << Text::tr("the file names no units, so its numbers are SI");
        const auto quantity = [&](const QString& name, std::size_t row, Dimension dimension,
                                  const QString& usual) {
            if (!hasUnits || !find(name)->unit().isEmpty())
                return find(name)->readSi(row, slots, dimension);
            frame.remarks << Text::tr("%1 names no unit, so it is in %2").arg(name, usual);
            return find(name)->readSi(row, slots, dimension, parseUnit(usual).toSi(1));
        };
        if (const auto row = frameOf("id", index))
            particles.id = columnOf(find("id")->read<std::int64_t>(*row, slots));
        frame.byVelocity = !frameOf("momentum", index, true);
        if (const auto row = frameOf(frame.byVelocity ? "velocity" : "momentum", index, true))
            particles.momentum =
                vectorsOf(frame.byVelocity ? quantity("velocity", *row, dimension::velocity, "m/s")
                                           : quantity("momentum", *row, dimension::momentum, "kg*m/s"));
        else
            frame.remarks << Text::tr("this frame has no velocities, so its particles are at rest");
        if (const auto row = frameOf("charge", index))
            particles.charge = columnOf(quantity("charge", *row, dimension::charge, "e"));
        std::ranges::fill(particles.mass.edit(), hasUnits ? si::atomicMass : 1);
        fillSpecies(frame, index);
        if (const auto row = frameOf("mass", index))
            particles.mass = columnOf(quantity("mass", *row, dimension::mass, "u"));
        else if (names_.isEmpty())
            frame.remarks << Text::tr("there are no masses, so each is 1 %1").arg(hasUnits ? "u" : "kg");
        else
            frame.remarks << Text::tr("masses are those of the elements");
    }

    void fillSpecies(ArchiveEntry& frame, std::size_t index) const {
        Particles& particles = frame.particles;
        if (const auto row = frameOf("species", index)) {
            std::size_t slot = 0;
            for (const double type : find("species")->read<double>(*row, particles.size()))
                particles.group.set(slot++, QString::number(type));
            frame.remarks << Text::tr("the file's species are groups here, not PDG codes");
        }
        for (std::size_t slot = 0; slot < std::min<std::size_t>(particles.size(), names_.size()); ++slot) {
            const QString name = names_[static_cast<qsizetype>(slot)].trimmed().left(80);
            particles.name.set(slot, name);
            if (const Element* element = findElement(name)) {
                particles.mass.set(slot, element->mass);
                particles.color.set(slot, element->color);
            }
        }
    }

    QStringList names_, remarks_;
};

std::shared_ptr<Archive> openForeign(const hdf5::Reader& file) {
    // Groups often overlap, as "all" and "solute" do, so only the largest is taken.
    QString largest;
    std::size_t most = 0;
    QStringList groups = file.members("/particles");
    for (const QString& name : std::as_const(groups))
        if (const QString group = "/particles/" + name; file.isGroup(group) && file.has(group + "/position"))
            if (const std::size_t slots = H5mdElement(file, group + "/position", true).slots();
                largest.isEmpty() || slots > most)
                std::tie(largest, most) = std::pair(name, slots);
    if (largest.isEmpty())
        throw InputError(Text::tr("no group under /particles has positions"));
    groups.removeOne(largest);
    QStringList remarks;
    if (!groups.isEmpty())
        remarks << Text::tr("read the group “%1”, and ignored %2").arg(largest, groups.join(", "));
    if (file.has("/particles/" + largest + "/box/edges"))
        remarks << Text::tr("the box is left out, so space is open");
    return std::make_shared<ForeignTrajectory>(file, "/particles/" + largest, remarks);
}

class H5mdFormat : public Format {
public:
    static Description describe() {
        return {.name = "h5md",
                .label = Text::tr("H5MD"),
                .help = Text::tr("The frames of a recording, or of another program's trajectory."),
                .fileExtensions = {"h5md", "h5", "hdf5"}};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        const hdf5::Reader reader(file.path());
        if (!reader.members("/").contains("h5md", Qt::CaseInsensitive))
            return nullptr;
        if (auto recording = openRecording(reader))
            return recording;
        return openForeign(reader);
    }
};

const Offer<H5mdFormat> offer;

} // namespace
} // namespace corpuscle

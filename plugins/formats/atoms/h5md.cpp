#include "core/api/offer.h"
#include "core/base/constants.h"
#include "core/io/recording/h5md_reader.h"
#include "plugins/formats/atoms/h5md_frame.h"

#include <list>

namespace corpuscle {
namespace {

/// The groups that have positions, with the largest first. Throws InputError if there is none.
std::list<H5mdGroup> groupsIn(const hdf5::Reader& file, QStringList& remarks) {
    std::list<H5mdGroup> groups;
    QStringList ignored;
    std::optional<InputError> firstFault;
    for (const QString& name : file.members("/particles"))
        try {
            if (const QString path = "/particles/" + name; file.isGroup(path) && file.has(path + "/position"))
                groups.emplace_back(file, name);
            else
                ignored << path;
        } catch (const InputError& error) {
            firstFault = firstFault.value_or(error);
            remarks << Text::tr("left out %1").arg(messageOf(error));
        }
    if (groups.empty())
        throw firstFault.value_or(InputError(Text::tr("no group under /particles has positions")));
    const auto rank = [](const H5mdGroup& group) {
        return std::tuple(group.position.frames() > 0, group.position.changes(), group.position.slots(),
                          group.name == "all");
    };
    groups.sort([&](const H5mdGroup& a, const H5mdGroup& b) { return rank(a) > rank(b); });
    // Groups may overlap, and the others are surely parts of one that is named so.
    if (const QString first = groups.front().name;
        (first == "all" || first == "system") && groups.size() > 1) {
        QStringList parts;
        for (; groups.size() > 1; groups.pop_back())
            parts.prepend(groups.back().name);
        remarks << Text::tr("read the group “%1”, and ignored %2").arg(first, parts.join(", ").left(200));
    }
    if (file.members("/").contains("connectivity"))
        ignored << "/connectivity";
    if (!ignored.isEmpty())
        remarks << Text::tr("ignored these parts of the file: %1").arg(ignored.join(", ").left(200));
    return groups;
}

/// H5MD leaves the numbers of species to each program. ZnH5MD, which serves ASE, writes atomic numbers.
NumberedLabels speciesNumbersIn(const hdf5::Reader& file) {
    return isWrittenBy(file, "ZnH5MD") ? NumberedLabels::AtomicNumbers : NumberedLabels::Types;
}

bool anyCoincide(const Particles& particles) {
    std::vector<std::array<double, 3>> places;
    places.reserve(particles.size());
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const Vec3 place = vectorAt(particles.position, i); isFinite(place))
            places.push_back({place[0], place[1], place[2]});
    std::ranges::sort(places);
    return std::ranges::adjacent_find(places) != places.end();
}

void convertToMomenta(AtomFrame& frame) {
    const Kinematics kinematics{1 / si::lightSpeed};
    Particles& particles = frame.particles;
    for (std::size_t i = 0; i < particles.size() && frame.byVelocity; ++i)
        setVectorAt(edit(particles.momentum), i,
                    kinematics.momentum(particles.mass[i], vectorAt(particles.momentum, i)));
    frame.byVelocity = false;
}

void joinWrapped(AtomFrame& frame, const AtomFrame& part) {
    if (!frame.wrapped && !part.wrapped)
        return;
    if (!frame.wrapped)
        frame.wrapped = frame.particles.position;
    const VectorColumn& more = part.wrapped ? *part.wrapped : part.particles.position;
    for (std::size_t axis = 0; axis < 3; ++axis)
        for (const double coordinate : more[axis].read())
            (*frame.wrapped)[axis].append(coordinate);
}

/// Another program's file. Its frames are those of its first group.
class Trajectory : public AtomArchive {
public:
    Trajectory(const hdf5::Reader& file, ImportOptions options)
        : options_(std::move(options)), groups_(groupsIn(file, remarks_)), species_(speciesNumbersIn(file)) {
        checkEntryCount(groups_.front().position.frames());
        std::size_t slots = 0;
        for (const H5mdGroup& group : groups_)
            checkParticleCount(slots += group.position.slots());
    }

    std::size_t size() const override { return groups_.front().position.frames(); }

private:
    AtomFrame readFrame(std::size_t index) const override {
        AtomFrame frame = readH5mdFrame(groups_.front(), index, options_, species_);
        if (groups_.size() > 1)
            addOtherGroups(frame, index);
        frame.remarks += remarks_;
        frame.remarks.removeDuplicates();
        return frame;
    }

    std::size_t matchingRow(const H5mdElement& position, std::size_t index) const {
        const std::int64_t step = groups_.front().position.stepOf(index);
        const auto row = position.frameAt(step);
        if (!row || (position.changes() && position.stepOf(*row) != step))
            throw InputError(Text::tr("%1: %2").arg(position.path(),
                                                    Text::tr("it has no row for the step of this frame")));
        return *row;
    }

    /// An id is unique only within its group. The same id at the same place is one particle in two groups.
    void addOtherGroups(AtomFrame& frame, std::size_t index) const {
        Particles& all = frame.particles;
        for (std::size_t i = 0; i < all.size(); ++i)
            all.group.set(i, groupNameOf(groups_.front()));
        frame.remarks << Text::tr("put the file's groups together; each is a group here");
        for (auto group = std::next(groups_.begin()); group != groups_.end(); ++group) {
            std::size_t row = 0;
            if (!tryReading(frame.remarks, [&] { row = matchingRow(group->position, index); }))
                continue;
            AtomFrame part = readH5mdFrame(*group, row, options_, species_);
            frame.remarks += part.remarks;
            if (part.byVelocity != frame.byVelocity) {
                convertToMomenta(frame);
                convertToMomenta(part);
            }
            joinWrapped(frame, part);
            add(frame, part.particles, *group);
        }
        if (anyCoincide(all))
            frame.remarks << Text::tr(
                "some particles lie at one point; if the file's groups overlap, give them ids");
        // The groups have taken the place of the types, which the names still show.
        frame.remarks.removeAll(Text::tr("the file's types are groups here, not elements or PDG codes"));
    }

    static QString groupNameOf(const H5mdGroup& group) { return group.name.left(80); }

    static void add(AtomFrame& frame, const Particles& part, const H5mdGroup& group) {
        Particles& all = frame.particles;
        const bool hasIds = group.find("id") != nullptr;
        std::vector<std::size_t> rows;
        bool clash = false;
        for (std::size_t i = 0; i < part.size(); ++i) {
            const auto twin = hasIds ? all.indexOf(part.id[i]) : std::nullopt;
            if (twin && vectorAt(all.position, *twin) == vectorAt(part.position, i))
                continue;
            rows.push_back(i);
            clash = clash || twin;
        }
        if (rows.size() < part.size())
            frame.remarks << Text::tr("particles that are in several groups are taken once");
        if (clash)
            frame.remarks << Text::tr("the group “%1” repeats the ids of another, and got new ones")
                                 .arg(groupNameOf(group));
        for (const std::size_t row : rows) {
            Particle particle = part[row];
            particle.id = hasIds && !clash ? particle.id : noParticle;
            particle.group = groupNameOf(group);
            all.add(particle);
        }
        all.sortById();
    }

    ImportOptions options_;
    QStringList remarks_;
    std::list<H5mdGroup> groups_;
    NumberedLabels species_;
};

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
        if (reader.has(h5md::ours))
            return std::make_shared<H5mdReader>(reader);
        return std::make_shared<Trajectory>(reader, file.options());
    }
};

const Offer<H5mdFormat> offer;

} // namespace
} // namespace corpuscle

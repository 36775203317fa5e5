#include "plugins/formats/atoms/h5md_group.h"

#include "core/base/error.h"

namespace corpuscle {
namespace {

std::optional<std::array<bool, 3>> periodicAxesOf(const hdf5::Reader& file, const QString& box) {
    const QStringList kinds = file.textsAttribute("boundary", box);
    if (kinds.isEmpty())
        return std::nullopt;
    std::array<bool, 3> periodic{};
    // ESPResSo writes one word for all axes.
    for (qsizetype axis = 0; bool& flag : periodic) {
        const QString kind = kinds.value(kinds.size() == 1 ? 0 : axis++, "none").trimmed().toLower();
        flag = kind == "periodic";
        if (!flag && kind != "none" && kind != "nonperiodic")
            throw InputError(Text::tr("the boundary “%1” is neither periodic nor none").arg(kind.left(80)));
    }
    return periodic;
}

void readBox(H5mdGroup& group, const hdf5::Reader& file) {
    const QString box = group.path() + "/box", edges = box + "/edges";
    if (!file.has(box))
        return;
    group.periodic = within(box, [&] { return periodicAxesOf(file, box); });
    if (group.periodic == std::array{false, false, false} || !file.has(edges))
        return;
    // The edges are a list of lengths, or a list of vectors.
    const bool changes = file.isGroup(edges);
    const std::size_t rank = file.openArray(changes ? edges + "/value" : edges).extent().size();
    group.elements.try_emplace("box/edges", file, edges, rank == (changes ? 3U : 2U));
}

void checkSlots(const H5mdGroup& group, const QString& path, std::size_t count) {
    if (count != group.position.slots())
        throw InputError(Text::tr("%1: %2").arg(
            path, Text::tr("it has %1 rows instead of %2").arg(count).arg(group.position.slots())));
}

void readElement(H5mdGroup& group, const hdf5::Reader& file, const QString& key, bool isVector) {
    const QString path = group.path() + '/' + key;
    if (key == "species" && !file.isGroup(path) && file.openArray(path).holdsText()) {
        const hdf5::Dataset names = file.open(path);
        checkSlots(group, path, names.rows());
        group.speciesNames = within(path, [&] { return names.readTexts(); });
        return;
    }
    H5mdElement element(file, path, isVector);
    checkSlots(group, path, element.slots());
    // ZnH5MD keeps ASE's names.
    group.elements.emplace(key == "masses"            ? "mass"
                           : key == "initial_charges" ? "charge"
                                                      : key,
                           std::move(element));
}

/// MDAnalysis rewrites a recording of ours under its own name, but with our three observables.
void readRecorded(H5mdGroup& group, const hdf5::Reader& file) {
    if (group.name != "trajectory" || !isWrittenBy(file, "MDAnalysis") ||
        !file.members("/").contains("observables"))
        return;
    const QStringList observables = file.members("/observables");
    for (const char* key : {"mass", "kinetic_energy", "particle_number"})
        if (!observables.contains(key))
            return;
    if (group.find("charge") == nullptr)
        group.remarks << Text::tr("this is a Corpuscle recording that MDAnalysis has rewritten without its "
                                  "charges, so all particles are neutral");
    H5mdElement masses(file, "/observables/mass", false);
    checkSlots(group, masses.path(), masses.slots());
    group.recorded.emplace(
        H5mdGroup::Recorded{std::move(masses), file.openArray("/observables/kinetic_energy/value")});
}

} // namespace

H5mdGroup::H5mdGroup(const hdf5::Reader& file, const QString& groupName)
    : name(groupName), position(file, path() + "/position", true), fromZnH5md(isWrittenBy(file, "ZnH5MD")) {
    const QStringList vectors{"velocity", "momentum", "image"},
        scalars{"mass", "masses", "charge", "initial_charges", "id", "species"};
    QStringList ignored;
    for (const QString& key : file.members(path()))
        if (vectors.contains(key) || scalars.contains(key))
            tryReading(remarks, [&] { readElement(*this, file, key, vectors.contains(key)); });
        else if (key != "position" && key != "box")
            ignored << key;
    boxIsUnfit = !tryReading(remarks, [&] { readBox(*this, file); });
    tryReading(remarks, [&] { readRecorded(*this, file); });
    if (!ignored.isEmpty())
        remarks << Text::tr("ignored these parts of the file: %1").arg(ignored.join(", ").left(200));
}

const H5mdElement* H5mdGroup::find(const QString& key) const {
    const auto found = elements.find(key);
    return found == elements.end() ? nullptr : &found->second;
}

bool isWrittenBy(const hdf5::Reader& file, const QString& program) {
    QStringList creator, unsaid;
    tryReading(unsaid, [&] { creator = file.textsAttribute("name", "/h5md/creator"); });
    return creator.contains(program, Qt::CaseInsensitive);
}

bool tryReading(QStringList& remarks, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        remarks << Text::tr("left out %1").arg(messageOf(error));
        return false;
    }
}

} // namespace corpuscle

// The HepMC3 library reads a malformed number as 0 and says nothing, so this reads the text itself.

#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/import/pdg_codes.h"

#include <unordered_map>

namespace corpuscle {
namespace {

constexpr std::int64_t finalState = 1;

/// Takes the lines of one event.
class EventReader {
public:
    explicit EventReader(int version) : version_(version) {}

    void take(std::string_view line) {
        if (line.size() < 2 || line[1] != ' ' ||
            std::string_view("EUVP").find(line[0]) == std::string_view::npos)
            return;
        const Words words(line);
        if (line[0] == 'U')
            takeUnits(words);
        else if (version_ == 2)
            takeVersion2(line[0], words);
        else
            takeVersion3(line[0], words);
    }

    ArchiveEntry finish() const {
        if (awaited_ != 0 || awaitedVertices_ != 0)
            throw InputError(
                Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
        ArchiveEntry event;
        for (const Final& one : finals_)
            addParticleOfCode(event, one.code, one.position * length_, one.momentum * (energy_ * gevOverC),
                              one.mass * energy_ * gevOverC2);
        event.remarks.prepend(Text::tr("took the final-state particles"));
        if (!hasUnits_)
            event.remarks << Text::tr("the event names no units, so they are GeV and mm");
        return event;
    }

private:
    struct Final {
        SpeciesCode code = 0;
        Vec3 position{}, momentum{};
        double mass = 0;
    };

    void takeUnits(const Words& words) {
        if ((words[1] != "GEV" && words[1] != "MEV") || (words[2] != "MM" && words[2] != "CM"))
            throw InputError(Text::tr("the units must be GEV or MEV, and MM or CM"));
        energy_ = words[1] == "GEV" ? 1 : 1e-3;
        length_ = words[2] == "MM" ? 1e-3 : 1e-2;
        hasUnits_ = true;
    }

    /// Both versions give the code, px, py, pz, E, the mass and the status, in that order.
    void takeParticle(const Words& words, std::size_t first, const Vec3& position) {
        --awaited_;
        if (words.integer(first + 6) != finalState)
            return;
        checkParticleCount(finals_.size() + 1);
        finals_.push_back(
            {speciesCodeOf(words.number(first)), position, words.vector(first + 1), words.number(first + 5)});
    }

    static std::int64_t countAt(const Words& words, std::size_t index) {
        const std::int64_t count = words.integer(index);
        if (count < 0)
            throw InputError(Text::tr("a count must not be negative"));
        checkParticleCount(static_cast<std::size_t>(count));
        return count;
    }

    /// A particle follows the vertex that it comes from.
    void takeVersion2(char type, const Words& words) {
        if (type == 'E') {
            awaitedVertices_ = countAt(words, 8);
        } else if (type == 'V') {
            --awaitedVertices_;
            origin_ = words.vector(3);
            awaited_ += countAt(words, 7) + countAt(words, 8);
        } else {
            takeParticle(words, 2, origin_);
        }
    }

    /// A particle names its vertex or its mother. A vertex without a position is where its mothers began.
    void takeVersion3(char type, const Words& words) {
        const auto placeOf = [this](std::int64_t id) {
            const auto found = places_.find(id);
            return found == places_.end() ? origin_ : found->second;
        };
        const bool placed = words.size() > 5 && words[words.size() - 5] == "@";
        if (type == 'E') {
            awaited_ = countAt(words, 3);
            origin_ = placed ? words.vector(words.size() - 4) : Vec3{};
        } else if (type == 'V') {
            const QString mothers = words.size() > 3 ? textOf(words[3]).mid(1).remove(']') : QString();
            places_[words.integer(1)] =
                placed ? words.vector(words.size() - 4) : placeOf(mothers.section(',', 0, 0).toLongLong());
        } else {
            const Vec3 position = placeOf(words.integer(2));
            places_[words.integer(1)] = position;
            takeParticle(words, 3, position);
        }
    }

    int version_;
    /// In GeV and in metres.
    double energy_ = 1, length_ = 1e-3;
    bool hasUnits_ = false;
    std::int64_t awaited_ = 0, awaitedVertices_ = 0;
    Vec3 origin_{};
    /// Of vertices, whose ids are negative, and of the births of particles.
    std::unordered_map<std::int64_t, Vec3> places_;
    std::vector<Final> finals_;
};

class Hepmc : public Archive {
public:
    Hepmc(TextFile file, const Progress& progress) : file_(std::move(file)) {
        const auto index = [this](std::string_view line, const Passage& where) {
            if (line.starts_with("HepMC::") && line.find("START_EVENT_LISTING") != std::string_view::npos) {
                // The line above it gives the version of the library that wrote it, not of the format.
                version_ = line.starts_with("HepMC::Asciiv3")       ? 3
                           : line.starts_with("HepMC::IO_GenEvent") ? 2
                                                                    : 0;
                if (version_ == 0)
                    throw InputError(Text::tr("only the HepMC formats Asciiv3 and IO_GenEvent can be read"));
            } else if (version_ != 0 && line.starts_with("E ")) {
                checkEntryCount(events_.size() + 1);
                events_.push_back(where);
            } else if (!events_.empty()) {
                events_.back().end = where.end;
            }
        };
        file_.forEachLine(file_.whole(), index, progress);
        if (version_ == 0)
            throw InputError(Text::tr("this is not a HepMC file: it has no START_EVENT_LISTING line"));
    }

    Kind kind() const override { return Kind::Events; }
    std::size_t size() const override { return events_.size(); }

    ArchiveEntry read(std::size_t index) const override {
        EventReader reader(version_);
        file_.forEachLine(events_[index], [&](std::string_view line, const Passage&) { reader.take(line); });
        return reader.finish();
    }

private:
    TextFile file_;
    int version_ = 0;
    std::vector<Passage> events_;
};

class HepmcFormat : public Format {
public:
    static Description describe() {
        return {.name = "hepmc",
                .label = Text::tr("HepMC"),
                .help = Text::tr("The final state of each event of a HepMC 2 or 3 file, at its vertices."),
                .order = 10,
                .fileExtensions = {"hepmc", "hepmc2", "hepmc3"},
                // Generators' files have all sorts of names.
                .recognises =
                    [](const InputFile& file) {
                        return file.extension().startsWith("hepmc") || file.startsWith("HepMC::");
                    },
                .sample = "HepMC::Asciiv3-START_EVENT_LISTING\n"
                          "E 0 0 1\nU GEV MM\nP 1 0 13 3 0 4 5.001 0.1057 1\n"
                          "HepMC::Asciiv3-END_EVENT_LISTING\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        return std::make_shared<Hepmc>(file.text(), file.progress());
    }
};

const Offer<HepmcFormat> offer;

} // namespace
} // namespace corpuscle

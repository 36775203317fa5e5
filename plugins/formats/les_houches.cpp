// Generators put any text into these files, even after the closing tag, so they are not read as XML.

#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/import/event_builder.h"
#include "plugins/formats/slha.h"

namespace corpuscle {
namespace {

bool opensWith(std::string_view line, std::string_view tag) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.starts_with(tag) && (line.size() == tag.size() || line[tag.size()] == '>' ||
                                     line[tag.size()] == ' ' || line[tag.size()] == '\t');
}

bool holds(std::string_view line, std::string_view text) {
    return line.find(text) != std::string_view::npos;
}

/// Where the events lie, in one file or in several that were joined end to end.
class EventIndex {
public:
    EventIndex(const TextFile& file, const Progress& progress) {
        file.forEachLine(file.whole(), std::bind_front(&EventIndex::take, this), progress);
        if (!recognised_)
            throw InputError(Text::tr("this is not a Les Houches file: it has no <LesHouchesEvents> tag"));
        endPart();
        if (events_.empty() && dropped_)
            throw InputError(Text::tr("its only event is cut off"));
    }

    std::size_t size() const { return events_.size(); }
    const Passage& operator[](std::size_t event) const { return events_[event]; }
    const SlhaBlocks& blocksOf(std::size_t event) const {
        return std::prev(std::ranges::upper_bound(parts_, event, {}, &Part::firstEvent))->blocks;
    }

    QStringList remarks() const {
        QStringList remarks;
        if (parts_.size() > 1)
            remarks << Text::tr("several Les Houches files are joined here; each event keeps its own file's "
                                "header, and its weight is not rescaled");
        if (dropped_)
            remarks << Text::tr("the file is cut off within an event, which is left out");
        else if (unclosed_)
            remarks << Text::tr("the tag </LesHouchesEvents> is missing, so the file may be cut off");
        if (strays_)
            remarks << Text::tr("ignored the events after </LesHouchesEvents>");
        return remarks;
    }

private:
    /// One of the joined files.
    struct Part {
        std::size_t firstEvent = 0;
        SlhaBlocks blocks;
    };

    bool partHasEvents() const { return events_.size() > parts_.back().firstEvent; }

    void take(std::string_view line, const Passage& where) {
        if (holds(line, "<"))
            takeTags(line);
        if (ended_)
            return;
        if (!partHasEvents())
            parts_.back().blocks.take(line);
        if (!inHeader_ && opensWith(line, "<event")) {
            checkEntryCount(events_.size() + 1);
            events_.push_back({where.end, where.end, where.line + 1});
            inEvent_ = true;
        } else if (partHasEvents()) {
            events_.back().end = where.end;
        }
    }

    /// Where a file lacks its last line break, the next one begins within a line.
    void takeTags(std::string_view line) {
        const bool opens = holds(line, "<LesHouchesEvents");
        recognised_ = recognised_ || opens;
        if (!inHeader_) {
            if (holds(line, "</event>")) {
                strays_ = strays_ || ended_;
                inEvent_ = false;
            }
            ended_ = ended_ || holds(line, "</LesHouchesEvents");
            if (opens && (ended_ || partHasEvents())) {
                endPart();
                parts_.push_back({.firstEvent = events_.size(), .blocks = {}});
                ended_ = inEvent_ = false;
            }
        }
        inHeader_ = (inHeader_ || (!ended_ && opensWith(line, "<header"))) && !holds(line, "</header");
    }

    void endPart() {
        unclosed_ = unclosed_ || !ended_;
        if (!ended_ && inEvent_) {
            events_.pop_back();
            dropped_ = true;
        }
        if (!partHasEvents())
            parts_.pop_back();
    }

    std::vector<Passage> events_;
    std::vector<Part> parts_ = std::vector<Part>(1);
    bool inHeader_ = false, inEvent_ = false, ended_ = false;
    bool recognised_ = false, unclosed_ = false, dropped_ = false, strays_ = false;
};

class LesHouches : public Archive {
public:
    explicit LesHouches(const InputFile& file) : file_(file.text()), events_(file_, file.progress()) {
        // The accord prescribes GeV, so that is no assumption. The user may still know better.
        AssumedUnits units(file.options(), usualEventUnits);
        units_ = eventUnitsFrom(units);
    }

    Kind kind() const override { return Kind::Events; }
    std::size_t size() const override { return events_.size(); }
    QStringList columns() const override { return {Text::tr("Weight"), Text::tr("Scale (GeV)")}; }

    ArchiveEntry read(std::size_t index) const override {
        EventBuilder builder;
        std::optional<std::int64_t> awaited;
        double weight = 1, scale = 0;
        bool hasVariations = false;
        file_.forEachLine(events_[index], [&](std::string_view line, const Passage&) {
            if (awaited && *awaited <= 0) {
                hasVariations = hasVariations || opensWith(line, "<wgt") || opensWith(line, "<weights");
                return;
            }
            const Words words(line);
            if (words.size() == 0 || words[0].starts_with('#'))
                return;
            if (!awaited) {
                awaited = words.integer(0);
                weight = words.number(2);
                scale = words.number(3) * (units_.energy / gev);
                return;
            }
            if (words[0].starts_with('<'))
                throw InputError(Text::tr("the event ends before all its particles are given"));
            --*awaited;
            if (builder.takesStatus(words.integer(1)))
                builder.add(particleOf(words, events_.blocksOf(index)));
        });
        if (awaited != 0)
            throw InputError(
                Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
        ArchiveEntry event = std::move(builder).finish();
        event.weight = weight;
        event.values = {weight, scale};
        if (event.particles.size() > 0)
            event.remarks.prepend(Text::tr("took the final-state particles, starting at the origin"));
        if (hasVariations)
            event.remarks << Text::tr("took the event's own weight, and left out its variations");
        event.remarks += events_.remarks();
        return event;
    }

private:
    /// A line has the code, the status, two mothers, two colours, px, py, pz, E and the mass.
    ListedParticle particleOf(const Words& words, const SlhaBlocks& blocks) const {
        const SpeciesCode code = speciesCodeOf(words.number(0));
        return {.code = code,
                .momentum = words.vector(6) * units_.momentum,
                .mass = words.number(10) * units_.mass,
                .energy = words.number(9) * units_.energy,
                .charge = blocks.chargeOf(code),
                .nominalMass = blocks.massOf(code) * units_.mass};
    }

    TextFile file_;
    EventIndex events_;
    EventUnits units_;
};

class LesHouchesFormat : public Format {
public:
    static Description describe() {
        return {.name = "les-houches",
                .label = Text::tr("Les Houches"),
                .help = Text::tr("The final state of each event of a Les Houches file, at the origin."),
                .order = 20,
                .fileExtensions = {"lhe", "lhef"},
                .recognises =
                    [](const InputFile& file) {
                        return file.extension().startsWith("lhe") || file.startsWith("<LesHouchesEvents");
                    },
                .sample = "<LesHouchesEvents>\n<event>\n1 1 1 91 0 0\n"
                          "13 1 0 0 0 0 3 0 4 5.001 0.1057 0 9\n"
                          "</event>\n</LesHouchesEvents>\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        return std::make_shared<LesHouches>(file);
    }
};

const Offer<LesHouchesFormat> offer;

} // namespace
} // namespace corpuscle

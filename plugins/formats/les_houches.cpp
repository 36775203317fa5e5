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

class LesHouches : public Archive {
public:
    explicit LesHouches(const InputFile& file) : file_(file.text()) {
        // The accord prescribes GeV, so that is no assumption. The user may still know better.
        AssumedUnits units(file.options(), usualEventUnits);
        units_ = eventUnitsFrom(units);
        bool recognised = false, inHeader = false, ended = false;
        const auto index = [&](std::string_view line, const Passage& where) {
            recognised = recognised || line.find("<LesHouchesEvents") != std::string_view::npos;
            ended = ended || opensWith(line, "</LesHouchesEvents");
            inHeader =
                (inHeader || opensWith(line, "<header")) && line.find("</header") == std::string_view::npos;
            if (events_.empty())
                blocks_.take(line);
            if (ended || inHeader)
                return;
            if (opensWith(line, "<event")) {
                checkEntryCount(events_.size() + 1);
                events_.push_back({where.end, where.end, where.line + 1});
            } else if (!events_.empty()) {
                events_.back().end = where.end;
            }
        };
        file_.forEachLine(file_.whole(), index, file.progress());
        if (!recognised)
            throw InputError(Text::tr("this is not a Les Houches file: it has no <LesHouchesEvents> tag"));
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
                builder.add(particleOf(words));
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
        return event;
    }

private:
    /// A line has the code, the status, two mothers, two colours, px, py, pz, E and the mass.
    ListedParticle particleOf(const Words& words) const {
        const SpeciesCode code = speciesCodeOf(words.number(0));
        return {.code = code,
                .momentum = words.vector(6) * units_.momentum,
                .mass = words.number(10) * units_.mass,
                .energy = words.number(9) * units_.energy,
                .charge = blocks_.chargeOf(code),
                .nominalMass = blocks_.massOf(code) * units_.mass};
    }

    TextFile file_;
    EventUnits units_;
    SlhaBlocks blocks_;
    std::vector<Passage> events_;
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

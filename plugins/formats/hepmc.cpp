#include "core/api/format.h"
#include "core/api/offer.h"
#include "plugins/formats/hepmc_event.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

/// Each weight becomes a column of the histogram, but no more than these.
constexpr qsizetype mostWeights = 500;

/// Version 2 has the line `N 2 "a" "b"` in each event, and version 3 has `W a\|b` before the first.
QStringList weightNamesIn(std::string_view line) {
    static const QRegularExpression quoted(R"re("([^"]*)")re");
    const QString text = QString::fromUtf8(line.data(), std::ssize(line)).sliced(2).trimmed();
    if (line[0] == 'W')
        return text.contains("\\|") ? text.split("\\|") : text.split(' ', Qt::SkipEmptyParts);
    QStringList names;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        names << match.captured(1);
    return names;
}

/// The first weight is the nominal one, unless another is named so.
qsizetype nominalAmong(const QStringList& names) {
    static const QRegularExpression nominal("0|default|weight|nominal",
                                            QRegularExpression::CaseInsensitiveOption);
    return std::max<qsizetype>(names.indexOf(nominal), 0);
}

class Hepmc : public Archive {
public:
    explicit Hepmc(const InputFile& file)
        : file_(file.text()), units_(file.options(), QString(usualEventUnits) + ",length=mm") {
        bool inEvent = false;
        QStringList names;
        const auto index = [&](std::string_view line, const Passage& where) {
            if (line.starts_with("HepMC::")) {
                inEvent = false;
                if (line.find("START_EVENT_LISTING") != std::string_view::npos)
                    version_ = versionOf(line);
            } else if (version_ != 0 && line.starts_with("E ")) {
                checkEntryCount(events_.size() + 1);
                events_.push_back(where);
                inEvent = true;
            } else if (inEvent) {
                events_.back().end = where.end;
            }
            if (version_ == 2 ? events_.size() == 1 && line.starts_with("N ")
                              : events_.empty() && line.starts_with("W "))
                names = weightNamesIn(line);
        };
        file_.forEachLine(file_.whole(), index, file.progress());
        if (version_ == 0)
            throw InputError(Text::tr("this is not a HepMC file: it has no START_EVENT_LISTING line"));
        nameWeights(names);
    }

    Kind kind() const override { return Kind::Events; }
    std::size_t size() const override { return events_.size(); }
    QStringList columns() const override { return columns_; }

    ArchiveEntry read(std::size_t index) const override {
        HepmcEvent lines = linesOf(index);
        const std::vector<double> weights = lines.weights();
        ArchiveEntry event = std::move(lines).finish(units_);
        event.values = weights;
        if (!weights.empty())
            event.weight =
                nominal_ < std::ssize(weights) ? weights[static_cast<std::size_t>(nominal_)] : std::nan("");
        if (weights.size() > 1)
            event.remarks << Text::tr("of its %1 weights, number %2 is taken as the event's; the histogram "
                                      "offers the others")
                                 .arg(weights.size())
                                 .arg(nominal_ + 1);
        return event;
    }

private:
    /// The line above this one gives the version of the library that wrote the file, not of the format.
    static int versionOf(std::string_view line) {
        if (line.starts_with("HepMC::Asciiv3"))
            return 3;
        if (line.starts_with("HepMC::IO_GenEvent"))
            return 2;
        throw InputError(Text::tr("only the HepMC formats Asciiv3 and IO_GenEvent can be read"));
    }

    HepmcEvent linesOf(std::size_t index) const {
        HepmcEvent event(version_);
        file_.forEachLine(events_[index], [&](std::string_view line, const Passage&) { event.take(line); });
        return event;
    }

    /// The first event shows how many weights there are, since a file need not name them.
    void nameWeights(QStringList names) {
        qsizetype count = names.size();
        try {
            count = events_.empty() ? count : std::ssize(linesOf(0).weights());
        } catch (const InputError&) {
            // Reading that event will report it.
        }
        if (names.size() != count)
            names.clear();
        nominal_ = nominalAmong(names);
        for (qsizetype i = 0; i < std::min(count, mostWeights); ++i)
            columns_ << (count == 1 ? Text::tr("Weight")
                                    : Text::tr("Weight %1").arg(names.value(i, QString::number(i + 1))));
    }

    TextFile file_;
    AssumedUnits units_;
    int version_ = 0;
    std::vector<Passage> events_;
    QStringList columns_;
    qsizetype nominal_ = 0;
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
        return std::make_shared<Hepmc>(file);
    }
};

const Offer<HepmcFormat> offer;

} // namespace
} // namespace corpuscle

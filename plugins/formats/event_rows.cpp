#include "core/api/format.h"
#include "core/api/offer.h"
#include "plugins/formats/event_row.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace corpuscle {
namespace {

/// The first rows show which columns hold numbers, which decimal sign they use, and what the particles are.
constexpr std::size_t sampledRows = 100;

/// A plain name comes before one such as genWeight. W is no weight, but the mass of the hadrons.
qsizetype weightColumnAmong(const QStringList& headings) {
    for (const QString prefix : {"(event|evt|total)?", "(gen|generator|mc)"}) {
        const QRegularExpression name(R"(#?\s*)" + prefix + R"([_ ]?(weights?|wgt)\s*([[(].*[\])])?)",
                                      QRegularExpression::CaseInsensitiveOption);
        if (const qsizetype at = headings.indexOf(name); at >= 0)
            return at;
    }
    return -1;
}

class EventRows : public Archive {
public:
    EventRows(const InputFile& file, const TableHeader& header)
        : file_(file.text()),
          header_(header),
          numbers_(header.separator),
          units_(file.options(), usualEventUnits),
          weightAt_(weightColumnAmong(header.cells)) {
        for (const NumberedParticle& found : numberedParticles(header.cells))
            particles_.emplace_back(found, header.cells, units_);
        index(file.progress());
        LeptonGuess ofAll;
        for (const ParticleColumns& particle : particles_)
            ofAll.see(particle.guess());
        for (ParticleColumns& particle : particles_)
            particle.settleSpecies(ofAll, QFileInfo(file.path()).fileName());
        remarks_ = units_.remarks();
        if (weightAt_ >= 0)
            remarks_ << Text::tr("took the column “%1” as the weight; the histogram offers the others")
                            .arg(header.cells[weightAt_]);
    }

    Kind kind() const override { return Kind::Events; }
    std::size_t size() const override { return rows_.size(); }

    QStringList columns() const override {
        QStringList names;
        for (const qsizetype at : numeric_)
            names << header_.cells[at];
        return names;
    }

    ArchiveEntry read(std::size_t index) const override {
        ArchiveEntry event;
        file_.forEachLine(rows_[index],
                          [&](std::string_view line, const Passage&) { event = eventOf(line); });
        return event;
    }

private:
    void index(const Progress& progress) {
        const std::string filler = std::string(" \t\"") + header_.separator;
        std::vector<bool> numeric(static_cast<std::size_t>(header_.cells.size()));
        const auto visit = [&](std::string_view line, const Passage& where) {
            if (where.line <= header_.line + 1 || line.starts_with('#') ||
                line.find_first_not_of(filler) == std::string_view::npos)
                return;
            checkEntryCount(rows_.size() + 1);
            rows_.push_back(where);
            if (rows_.size() > sampledRows)
                return;
            EventRow row(line, header_, numbers_);
            for (qsizetype at = 0; at < header_.cells.size(); ++at)
                if (!std::isnan(row.numberIfAny(at)))
                    numeric[static_cast<std::size_t>(at)] = true;
            for (ParticleColumns& particle : particles_)
                particle.sample(row);
        };
        file_.forEachLine(file_.whole(), visit, progress);
        for (qsizetype at = 0; at < header_.cells.size(); ++at)
            if (numeric[static_cast<std::size_t>(at)] && !header_.cells[at].isEmpty())
                numeric_ << at;
    }

    ArchiveEntry eventOf(std::string_view line) const {
        NumberReader numbers = numbers_;
        EventRow row(line, header_, numbers);
        checkCellCount(row.cells(), header_.cells.size(), 1);
        EventBuilder builder;
        QStringList remarks = remarks_;
        for (const ParticleColumns& columns : particles_)
            if (const auto particle = columns.read(row, remarks)) {
                checkEventMomentum(units_, particle->momentum);
                builder.add(*particle);
            }
        ArchiveEntry event = std::move(builder).finish();
        remarks.removeDuplicates();
        event.remarks = remarks + event.remarks;
        for (const qsizetype at : numeric_)
            event.values.push_back(row.numberIfAny(at));
        if (weightAt_ >= 0)
            event.weight = row.numberIfAny(weightAt_);
        numbers.checkUnambiguous();
        return event;
    }

    TextFile file_;
    TableHeader header_;
    NumberReader numbers_;
    AssumedUnits units_;
    /// Negative if there is none.
    qsizetype weightAt_;
    std::vector<ParticleColumns> particles_;
    /// Those that hold for every event.
    QStringList remarks_;
    QList<qsizetype> numeric_;
    std::vector<Passage> rows_;
};

class EventRowsFormat : public Format {
public:
    static Description describe() {
        return {.name = "event-rows",
                .label = Text::tr("Table of events"),
                .help = Text::tr(
                    "A table with an event in each row and numbered columns, as CMS publishes them."),
                .fileExtensions = {"csv", "tsv", "txt", "dat"},
                .sample = "px1,py1,pz1,Q1,px2,py2,pz2,Q2\n3,0,4,1,-3,0,-4,-1\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        const TableHeader header = findHeader(*file.openText());
        if (header.kind != TableHeader::Kind::EventRows)
            return nullptr;
        return std::make_shared<EventRows>(file, header);
    }
};

const Offer<EventRowsFormat> offer;

} // namespace
} // namespace corpuscle

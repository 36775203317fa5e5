#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"

#include <QMap>

namespace corpuscle {
namespace {

/// The first rows show which columns hold numbers, and which decimal sign they use.
constexpr std::size_t sampledRows = 100;

/// The cells of one row.
class Row {
public:
    Row(std::string_view line, const TableHeader& header, NumberReader& numbers)
        : header_(header), numbers_(numbers) {
        if (!splitRow(line, header.separator, cells_))
            throw InputError(Text::tr("a quotation mark is never closed"));
    }

    const Cells& cells() const { return cells_; }
    bool isEmpty(qsizetype at) const { return at >= std::ssize(cells_) || cells_[at].empty(); }

    /// NaN for anything else.
    double numberIfAny(qsizetype at) {
        try {
            return isEmpty(at) ? std::nan("") : numbers_.plain(cells_[at]);
        } catch (const InputError&) {
            return std::nan("");
        }
    }

    double number(qsizetype at) {
        return within([&] { return Text::tr("column “%1”").arg(header_.cells[at]); },
                      [&] {
                          if (isEmpty(at))
                              throw InputError(Text::tr("the cell is empty"));
                          const double plain = numbers_.plain(cells_[at]);
                          return !std::isnan(plain)
                                     ? plain
                                     : parseQuantity(numbers_.withPoint(textOf(cells_[at])), dimension::none);
                      });
    }

private:
    const TableHeader& header_;
    NumberReader& numbers_;
    Cells cells_;
};

/// In GeV/c, unless its heading says otherwise.
double momentumUnitOf(const QString& unit) {
    if (unit.isEmpty())
        return gevOverC;
    return parseUnit(unit.endsWith("eV") ? unit + "/c" : unit, dimension::momentum).toSi(1);
}

class EventRows : public Archive {
public:
    EventRows(TextFile file, const TableHeader& header, const Progress& progress)
        : file_(std::move(file)), header_(header), numbers_(header.separator) {
        for (const NumberedParticle& columns : numberedParticles(header.cells)) {
            const qsizetype first = columns.at.value("px", columns.at.value("pt"));
            within(Text::tr("column “%1”").arg(header.cells[first]), [&] {
                if (!columns.at.contains("q") && !columns.at.contains("pid"))
                    throw InputError(Text::tr("its particle needs a column Q or PID with the same number"));
                particles_.push_back({columns.at, momentumUnitOf(columns.unit)});
            });
        }
        const std::string filler = std::string(" \t\"") + header.separator;
        std::vector<bool> numeric(static_cast<std::size_t>(header.cells.size()));
        const auto index = [&](std::string_view line, const Passage& where) {
            if (where.line <= header.line + 1 || line.starts_with('#') ||
                line.find_first_not_of(filler) == std::string_view::npos)
                return;
            checkEntryCount(rows_.size() + 1);
            rows_.push_back(where);
            if (rows_.size() > sampledRows)
                return;
            Row row(line, header_, numbers_);
            for (qsizetype at = 0; at < header.cells.size(); ++at)
                if (!std::isnan(row.numberIfAny(at)))
                    numeric[static_cast<std::size_t>(at)] = true;
        };
        file_.forEachLine(file_.whole(), index, progress);
        for (qsizetype at = 0; at < header.cells.size(); ++at)
            if (numeric[static_cast<std::size_t>(at)] && !header.cells[at].isEmpty())
                numeric_ << at;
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
        ArchiveEntry event{
            .remarks = {Text::tr("momenta are in GeV/c, and each energy follows from the mass")}};
        file_.forEachLine(rows_[index], [&](std::string_view line, const Passage&) {
            NumberReader numbers = numbers_;
            Row row(line, header_, numbers);
            checkCellCount(row.cells(), header_.cells.size(), 1);
            for (const Columns& columns : particles_)
                addParticle(event, row, columns);
            for (const qsizetype at : numeric_)
                event.values.push_back(row.numberIfAny(at));
            numbers.checkUnambiguous();
        });
        event.remarks.removeDuplicates();
        return event;
    }

private:
    struct Columns {
        QMap<QString, qsizetype> at;
        double unit = 1;
    };

    static void addParticle(ArchiveEntry& event, Row& row, const Columns& columns) {
        // An event may have fewer particles than the table has room for.
        if (std::ranges::all_of(
                columns.at, [&](qsizetype at) { return at < std::ssize(row.cells()) && row.isEmpty(at); }))
            return;
        const auto value = [&](const char* name) { return row.number(columns.at[name]); };
        const Vec3 momentum =
            columns.at.contains("px")
                ? Vec3{value("px"), value("py"), value("pz")}
                : Vec3{std::cos(value("phi")), std::sin(value("phi")), std::sinh(value("eta"))} * value("pt");
        SpeciesCode code = pdg::muon;
        if (columns.at.contains("pid"))
            code = speciesCodeOf(value("pid"));
        else
            event.remarks << Text::tr("there is no PID column, so the particles are muons");
        if (const auto spelt = chargeOfCode(code); spelt && columns.at.contains("q")) {
            const double charge = value("q"), expected = std::round(*spelt / si::elementaryCharge);
            if (std::abs(charge) != std::abs(expected))
                throw InputError(
                    Text::tr("a charge of %1 does not fit the PDG code %2").arg(charge).arg(code));
            if (charge != expected && columns.at.contains("pid"))
                event.remarks << Text::tr("where PID and Q differ in sign, Q holds");
            code = charge == expected ? code : -code;
        }
        addParticleOfCode(event, code, {}, momentum * columns.unit, std::nullopt);
    }

    TextFile file_;
    TableHeader header_;
    NumberReader numbers_;
    std::vector<Columns> particles_;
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
        return std::make_shared<EventRows>(file.text(), header, file.progress());
    }
};

const Offer<EventRowsFormat> offer;

} // namespace
} // namespace corpuscle

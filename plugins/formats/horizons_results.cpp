#include "plugins/formats/horizons_results.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

const QStringList stateColumns{"X", "Y", "Z", "VX", "VY", "VZ"};

double numberOf(const QString& word) {
    return Words(viewOf(word.toUtf8())).number(0);
}

InputError noPositions() {
    return InputError(Text::tr(
        "this table from Horizons holds no positions; ask it for a vector table of type 1, 2, 3 or 4"));
}

/// What the numbers are that have no labels. Six of them could be of type 2 or 4.
QStringList columnsOf(const HorizonsHeader& header, qsizetype count) {
    if (!header.columns.isEmpty())
        return header.columns;
    if (header.tableType == 0 && count != 9)
        throw InputError(Text::tr("the numbers have no labels, and the header that names them is missing"));
    if (header.tableType > 4)
        throw noPositions();
    return header.tableType == 1 || header.tableType == 4 ? stateColumns.first(3) : stateColumns;
}

class ResultReader {
public:
    void take(std::string_view bytes) {
        const QString line = textOf(bytes).trimmed();
        if (line.startsWith("$$SOE")) {
            checkClosed();
            inTable_ = true;
        } else if (!inTable_) {
            result_.header.take(line);
        } else if (line.startsWith("$$EOE")) {
            endRecord();
            inTable_ = false;
            results_.push_back(std::exchange(result_, {}));
        } else if (!line.isEmpty()) {
            takeRow(line);
        }
    }

    std::vector<HorizonsResult> finish() {
        checkClosed();
        return std::move(results_);
    }

private:
    void checkClosed() const {
        if (inTable_)
            throw InputError(Text::tr("the table is cut off before its $$EOE"));
    }

    void takeRow(const QString& line) {
        static const QRegularExpression epoch(R"(^(-?\d+\.?\d*)\s*([=,])\s*(?:A\.D\.|B\.C\.))");
        static const QRegularExpression labelled(R"(\b(\w+)\s*=\s*(\S+))");
        if (const auto match = epoch.match(line); match.hasMatch()) {
            endRecord();
            julianDay_ = numberOf(match.captured(1));
            if (match.captured(2) == ",")
                takeCells(line.split(','));
        } else if (!julianDay_) {
            throw noPositions();
        } else if (line.contains('=')) {
            for (const QRegularExpressionMatch& pair : labelled.globalMatch(line))
                named_[pair.captured(1)] = pair.captured(2);
        } else {
            bare_ += line.simplified().split(' ');
        }
    }

    void takeCells(QStringList cells) {
        if (cells.back().trimmed().isEmpty())
            cells.removeLast();
        // A line of column names includes the dates.
        bare_ = result_.header.columns.isEmpty() ? cells.mid(2) : cells;
        endRecord();
    }

    /// Nothing unless all three components are there.
    std::optional<Vec3> vectorFrom(qsizetype first) const {
        Vec3 vector{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto found = named_.find(stateColumns[first + static_cast<qsizetype>(axis)]);
            if (found == named_.end())
                return std::nullopt;
            vector[axis] = numberOf(*found);
        }
        return vector;
    }

    void endRecord() {
        if (!julianDay_)
            return;
        if (named_.isEmpty()) {
            const QStringList columns = columnsOf(result_.header, bare_.size());
            for (qsizetype at = 0; at < std::min(columns.size(), bare_.size()); ++at)
                named_[columns[at]] = bare_[at];
        }
        const auto position = vectorFrom(0), velocity = vectorFrom(3);
        if (result_.states.empty()) {
            if (!position)
                throw noPositions();
            result_.hasVelocities = named_.contains("VX") || result_.header.columns.contains("VX");
        }
        if (!position || (result_.hasVelocities && !velocity))
            throw InputError(
                Text::tr("the entry for the Julian day %1 is incomplete").arg(*julianDay_, 0, 'g', 15));
        checkEntryCount(result_.states.size() + 1);
        result_.states.push_back({*julianDay_, *position, velocity.value_or(Vec3{})});
        julianDay_.reset();
        named_.clear();
        bare_.clear();
    }

    std::vector<HorizonsResult> results_;
    HorizonsResult result_;
    bool inTable_ = false;
    // The record being read, which may take several lines.
    std::optional<double> julianDay_;
    QHash<QString, QString> named_;
    QStringList bare_;
};

} // namespace

std::vector<HorizonsResult> readHorizonsResults(const TextFile& text, const Progress& progress) {
    ResultReader reader;
    text.forEachLine(
        text.whole(), [&reader](std::string_view line, const Passage& /*where*/) { reader.take(line); },
        progress);
    return reader.finish();
}

} // namespace corpuscle

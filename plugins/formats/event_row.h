#pragma once

#include "core/io/import/event_builder.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"
#include "plugins/formats/lepton_guess.h"

namespace corpuscle {

/// The cells of one row in a table of events.
class EventRow {
public:
    /// Throws InputError.
    EventRow(std::string_view line, const TableHeader& header, NumberReader& numbers);

    const Cells& cells() const { return cells_; }
    bool isEmpty(qsizetype at) const { return at >= std::ssize(cells_) || cells_[at].empty(); }

    /// NaN for anything else.
    double numberIfAny(qsizetype at);
    /// Throws InputError for anything else.
    double number(qsizetype at);

private:
    const TableHeader& header_;
    NumberReader& numbers_;
    Cells cells_;
};

/// The columns of such a table that describe one of its particles.
class ParticleColumns {
public:
    /// Asks `units` for those that the headings do not name. Throws InputError.
    ParticleColumns(const NumberedParticle& found, const QStringList& headings, AssumedUnits& units);

    /// Learns from one of the first rows what the particle may be.
    void sample(EventRow& row);
    const LeptonGuess& guess() const { return guess_; }
    /// After the last sample. A particle that shows nothing itself is like the others of its table.
    void settleSpecies(const LeptonGuess& ofAll, const QString& fileName) {
        lepton_ = (guess_.hasEvidence() ? guess_ : ofAll).verdict(fileName);
    }

    /// Nothing if its cells are empty. What it assumes is added to `remarks`. Throws InputError.
    std::optional<ListedParticle> read(EventRow& row, QStringList& remarks) const;

private:
    struct Source {
        qsizetype at = 0;
        /// To SI.
        double factor = 1;
    };

    bool has(const QString& name) const { return sources_.contains(name); }
    double value(EventRow& row, const QString& name) const;
    std::optional<double> valueIfAny(EventRow& row, const QString& name) const;
    Vec3 momentumIn(EventRow& row) const;
    void applyCharge(ListedParticle& particle, double charge, QStringList& remarks) const;

    /// By name: those of NumberedParticle, and perhaps e, m and type.
    QMap<QString, Source> sources_;
    LeptonGuess guess_;
    LeptonGuess::Verdict lepton_;
};

} // namespace corpuscle

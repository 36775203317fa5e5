#pragma once

#include "core/io/scene/reading.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {

/// Makes a particle of each row of a table. Each thread needs its own copy. Every call throws InputError.
class RowReader {
public:
    RowReader(const TableHeader& header, const World& world, AssumedUnits& units);

    Particle read(const Cells& cells);
    /// Takes a row off the front of `text` if it holds only bare numbers. Otherwise that is for read().
    bool takePlain(std::string_view& text, Particle& particle);
    /// How each column of this row is read.
    QList<ColumnReading> explain(const Cells& cells);
    /// If each of its numbers is the sum of its column over these particles, how many are not 0. Otherwise 0.
    int sumsIn(const Cells& cells, const Particles& particles) const;
    /// Whether any column of quantities has a number in this row.
    bool hasNumbers(const Cells& cells) const;

    /// Adds what a copy has seen, further down the same table.
    void learnFrom(const RowReader& other);
    /// Whether some row had a number without a unit in this column, or anything if the column has no name.
    bool hadBareCell(qsizetype at) const { return hadPlainRow_ || bare_[static_cast<std::size_t>(at)]; }

    /// What the rows so far have shown about the decimal sign.
    NumberReader numbers;
    /// How many of them had a velocity that disagrees with their momentum.
    std::size_t velocitiesOverruled = 0;

private:
    struct Used {
        qsizetype at = 0;
        const TableColumn* column = nullptr;
        Unit unit;
        QString unitName;
        bool unitAssumed = false;
        /// Where a quantity goes, unless it is an added one. The last is for what a momentum follows from.
        double Particle::*number = nullptr;
        Vec3 Particle::*vector = nullptr;
        Vec3 RowReader::*motion = nullptr;
        /// Its cell may not be empty.
        bool required = false;

        bool holdsQuantity() const {
            return number != nullptr || vector != nullptr || motion != nullptr ||
                   column->source.role == ColumnRole::Added;
        }
    };

    Used use(qsizetype at, AssumedUnits& units) const;
    double quantity(std::string_view cell, const Used& used);
    void readCell(std::string_view cell, const Used& used, Particle& particle);

    void setQuantity(const Used& used, double value, Particle& particle);
    void complete(Particle& particle) const;
    void setMotion(Particle& particle);
    void reconcileMotion(Particle& particle);

    const TableHeader& header_;
    World world_;
    bool hasVelocities_, hasMomenta_, aboutBeam_;
    qsizetype massColumn_ = -1;
    /// Of the row being read. A species supplies what is missing.
    bool hasMass_ = false, hasCharge_ = false;
    /// Of the row being read. A component that it does not give is NaN.
    Vec3 velocity_{}, momentum_{}, ptEtaPhi_{};
    std::vector<Used> used_;
    std::vector<qsizetype> unnamed_;
    std::vector<bool> bare_;
    bool hadPlainRow_ = false;
    /// A row of numbers; empty unless every column in use holds a quantity.
    std::vector<double> plain_;
};

} // namespace corpuscle

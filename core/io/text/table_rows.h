#pragma once

#include "core/io/scene/reading.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {

/// Makes a particle of each row of a table. Each thread needs its own copy. Every call throws InputError.
class RowReader {
public:
    RowReader(const TableHeader& header, const World& world);

    Particle read(const Cells& cells);
    /// Takes a row off the front of `text` if it holds only bare numbers. Otherwise that is for read().
    bool takePlain(std::string_view& text, Particle& particle);
    /// How each column of this row is read.
    QList<ColumnReading> explain(const Cells& cells);

    /// What the rows so far have shown about the decimal sign.
    NumberReader numbers;

private:
    struct Used {
        qsizetype at = 0;
        const TableColumn* column = nullptr;
        Unit unit;
        /// Where a quantity goes, unless it is an added one. A velocity waits in the place of the momentum.
        double Particle::*number = nullptr;
        Vec3 Particle::*vector = nullptr;
        /// Its cell may not be empty.
        bool required = false;

        bool holdsQuantity() const {
            return number != nullptr || vector != nullptr || column->source.role == ColumnRole::Added;
        }
    };

    Used use(qsizetype at) const;
    double quantity(std::string_view cell, const Unit& unit);
    void readCell(std::string_view cell, const Used& used, Particle& particle);

    static void setQuantity(const Used& used, double value, Particle& particle);
    void complete(Particle& particle) const;
    void setMotion(Particle& particle) const;

    const TableHeader& header_;
    World world_;
    bool byVelocity_;
    qsizetype massColumn_ = -1;
    /// Of the row being read. A species supplies what is missing.
    bool hasMass_ = false, hasCharge_ = false;
    std::vector<Used> used_;
    /// A row of numbers; empty unless every column in use holds a quantity.
    std::vector<double> plain_;
};

} // namespace corpuscle

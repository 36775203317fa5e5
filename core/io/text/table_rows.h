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
    };

    double quantity(std::string_view cell, const Unit& unit);
    void readCell(std::string_view cell, const Used& used, Particle& particle, Vec3& velocity);

    void setQuantity(const TableColumn& column, double value, Particle& particle, Vec3& velocity);
    void complete(Particle& particle) const;
    void setMotion(Particle& particle, const Vec3& velocity) const;

    const TableHeader& header_;
    World world_;
    bool byVelocity_;
    qsizetype massColumn_ = -1;
    /// Of the row being read. A species supplies what is missing.
    bool hasMass_ = false, hasCharge_ = false;
    std::vector<Used> used_;
    /// A row of numbers; empty unless every column in use holds a quantity.
    std::vector<double> plain_;
    const Parameter& species_ = findParameter(particleParameters(), "species");
    const Parameter& brood_ = findParameter(particleParameters(), "brood");
    const Parameter& id_ = findParameter(particleParameters(), "id");
    const Parameter& name_ = findParameter(particleParameters(), "name");
    const Parameter& group_ = findParameter(particleParameters(), "group");
};

} // namespace corpuscle

#pragma once

#include "plugins/formats/atoms/xyz_comment.h"

namespace corpuscle {

/// Whether a line gives a vector of the cell, as ASE and ADF may do after the atoms.
bool isCellVector(const Words& words);

/// Reads the lines of one frame as its second line describes them. Each method throws InputError.
class XyzFrameReader {
public:
    XyzFrameReader(const QString& comment, const ImportOptions& options);
    XyzFrameReader(const XyzFrameReader&) = delete;
    XyzFrameReader& operator=(const XyzFrameReader&) = delete;

    /// How many values a row needs.
    std::size_t width() const { return width_; }
    void take(const Words& words);
    AtomFrame finish();

private:
    /// The first word of a column, if the frame has it.
    using Place = std::optional<std::size_t>;

    void declareColumns(const QString& words);
    void findColumns(const QString& properties);
    void findUnits();
    void takeCellVector(const Words& words);
    void takeLabels(const Words& words, Particle& particle);
    void takeMomentum(const Words& words, Particle& particle) const;
    void undoRounding(const Words& words, Particle& particle) const;

    const ImportOptions& options_;
    AtomFrame frame_;
    XyzComment comment_;
    std::size_t width_ = 0;
    Place species_, number_, type_, position_, velocity_, momenta_, momentum_, mass_, charge_, secondCharge_,
        radius_, id_, code_, fixed_, moves_, tracer_, name_, group_;
    std::vector<std::pair<QString, std::size_t>> added_;
    Unit velocityUnit_, momentaUnit_, momentumUnit_, massUnit_, chargeUnit_;
    TextColumn labels_;
    bool metSurplus_ = false, chargesDiffer_ = false;
};

} // namespace corpuscle

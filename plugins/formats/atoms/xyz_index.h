#pragma once

#include "core/api/input/import_options.h"
#include "core/api/text_file.h"

namespace corpuscle {

/// Where the frames of an XYZ file lie. A last frame that is cut off is not among them.
class XyzIndex {
public:
    /// Throws InputError.
    XyzIndex(const TextFile& file, const ImportOptions& options, const Progress& progress);

    std::size_t size() const { return frames_.size(); }
    /// The lines after the number of atoms.
    const Passage& operator[](std::size_t frame) const { return frames_[frame]; }
    bool isTinkers() const { return tinker_; }
    QStringList remarksOn(std::size_t frame) const;

private:
    enum class Ending { Whole, Doubtful, CutOff };

    void takeFrameLine(std::string_view line, const Passage& where);
    void takeOtherLine(const Words& words, const Passage& where);
    Ending judgeLastRow(const TextFile& file, const ImportOptions& options) const;

    std::vector<Passage> frames_;
    /// How many lines the last frame still lacks, and how many of QM9's may follow it.
    std::int64_t awaited_ = 0, trailer_ = 0;
    /// The last line of the file, if no line break ends it.
    Passage unended_;
    bool tinker_ = false, mayHaveBox_ = false, metTrailer_ = false;
    Ending ending_ = Ending::Whole;
};

} // namespace corpuscle

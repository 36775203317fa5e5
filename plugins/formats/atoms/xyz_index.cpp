#include "plugins/formats/atoms/xyz_index.h"

#include "plugins/formats/atoms/xyz_dialects.h"
#include "plugins/formats/atoms/xyz_frame.h"

#include <set>

namespace corpuscle {
namespace {

/// How many characters follow a number's point, which is the same for all that one format has printed.
std::size_t tailOf(std::string_view word) {
    const auto point = word.find('.');
    return point == std::string_view::npos ? 0 : word.size() - point - 1;
}

/// How many values a row needs after this comment. 0 if the comment is unfit, which reading will report.
std::size_t widthAfter(std::string_view comment, const ImportOptions& options) {
    try {
        return XyzFrameReader(textOf(comment), options).width();
    } catch (const InputError&) {
        return 0;
    }
}

bool beginsCellVector(const Words& words) {
    return words.size() > 0 && std::string_view("VEC").starts_with(words[0].substr(0, 3));
}

} // namespace

XyzIndex::XyzIndex(const TextFile& file, const ImportOptions& options, const Progress& progress) {
    const auto take = [this](std::string_view line, const Passage& where) {
        if (where.end - where.begin == std::ssize(line))
            unended_ = where;
        if (awaited_ > 0)
            takeFrameLine(line, where);
        else
            takeOtherLine(Words(line), where);
    };
    file.forEachLine(file.whole(), take, progress);
    if (awaited_ > 0)
        ending_ = Ending::CutOff;
    else if (!frames_.empty() && frames_.back().end == unended_.end && unended_.line > frames_.back().line)
        ending_ = judgeLastRow(file, options);
    if (ending_ != Ending::CutOff)
        return;
    if (frames_.size() == 1)
        throw InputError(Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
    frames_.pop_back();
}

void XyzIndex::takeFrameLine(std::string_view line, const Passage& where) {
    Passage& frame = frames_.back();
    frame.end = where.end;
    --awaited_;
    if (where.line == frame.line) {
        const Words words(line);
        trailer_ = isQm9Comment(words) ? qm9TrailerLines : 0;
        mayHaveBox_ = frames_.size() == 1 && isTinkersBox(words);
        if (awaited_ > 0 && (tinker_ || frames_.size() == 1) && isTinkersFirstAtom(words)) {
            tinker_ = true;
            --awaited_;
        }
    } else if (std::exchange(mayHaveBox_, false)) {
        tinker_ = isTinkersFirstAtom(Words(line));
    }
}

void XyzIndex::takeOtherLine(const Words& words, const Passage& where) {
    if (words.size() == 0)
        return;
    if (!frames_.empty() &&
        (isCellVector(words) || (where.end == unended_.end && trailer_ == 0 && beginsCellVector(words)))) {
        frames_.back().end = where.end;
        return;
    }
    if (trailer_ > 0 && words[0].find_first_not_of("0123456789") != std::string_view::npos) {
        --trailer_;
        metTrailer_ = true;
        return;
    }
    const std::int64_t count = within([] { return Text::tr("a frame begins with its number of atoms"); },
                                      [&] { return words.integer(0); });
    if (count < 0)
        throw InputError(Text::tr("a count must not be negative"));
    checkParticleCount(static_cast<std::size_t>(count));
    checkEntryCount(frames_.size() + 1);
    awaited_ = count + 1;
    frames_.push_back({where.end, where.end, where.line + 1});
}

/// People leave out the last line break too, so the row is compared with those of the last two frames.
XyzIndex::Ending XyzIndex::judgeLastRow(const TextFile& file, const ImportOptions& options) const {
    // Numbers that were typed may well all have one or two decimals.
    constexpr std::size_t printedTail = 3;
    std::string comment, row;
    std::set<std::size_t> tails;
    bool endInNumbers = true;
    for (std::size_t frame = size() - std::min<std::size_t>(size(), 2); frame < size(); ++frame)
        file.forEachLine(frames_[frame], [&](std::string_view line, const Passage& where) {
            if (where.line == frames_[frame].line) {
                comment = line;
            } else if (where.line == unended_.line) {
                row = line;
            } else if (const Words words(line); words.size() > 0) {
                tails.insert(tailOf(words[words.size() - 1]));
                endInNumbers = endInNumbers && numberIn(words[words.size() - 1]);
            }
        });
    const Words words(row);
    const bool isCell = words.size() > 0 && words[0].starts_with("VEC");
    const std::size_t width =
        isCell ? 4 : widthAfter(tinker_ ? viewOf(commentForTinker({}).toUtf8()) : comment, options);
    if (words.size() < std::max<std::size_t>(width, 1))
        return Ending::CutOff;
    if (words.size() > width || row.ends_with(' ') || row.ends_with('\t'))
        return Ending::Whole;
    const std::string last(words[width - 1]);
    if (endInNumbers && !tails.empty() && !numberIn(last) && numberIn(last + '0'))
        return Ending::CutOff;
    if (tails.empty() && width > 1)
        tails.insert(tailOf(words[width - 2]));
    if (tails.size() != 1 || *tails.begin() < printedTail)
        return Ending::Doubtful;
    // To refuse the only frame would be too much for a number that someone may have edited.
    return tailOf(last) == *tails.begin()                ? Ending::Whole
           : tailOf(last) < *tails.begin() && size() > 1 ? Ending::CutOff
                                                         : Ending::Doubtful;
}

QStringList XyzIndex::remarksOn(std::size_t frame) const {
    QStringList remarks;
    if (tinker_)
        remarks << Text::tr("this is Tinker's XYZ; its types are groups here, and its bonds are left out");
    if (metTrailer_)
        remarks << Text::tr("ignored QM9's frequencies, SMILES and InChI after the atoms");
    if (ending_ == Ending::CutOff)
        remarks << Text::tr("the file's last frame is cut off, and is left out");
    if (ending_ == Ending::Doubtful && frame + 1 == size())
        remarks << Text::tr("no line break ends the file, so its last value may be cut off");
    return remarks;
}

} // namespace corpuscle

#include "plugins/formats/slha.h"

#include "core/api/text_file.h"
#include "core/base/error.h"
#include "core/io/import/pdg_codes.h"

namespace corpuscle {
namespace {

bool isKeyword(std::string_view word, QByteArrayView keyword) {
    return keyword.compare(QByteArrayView(word.data(), std::ssize(word)), Qt::CaseInsensitive) == 0;
}

} // namespace

void SlhaBlocks::take(std::string_view line) {
    // A block may begin just after a tag, and end just before one.
    line = line.substr(0, line.find('#'));
    for (const std::string_view opening : {"<slha>", "<![CDATA[", "<!--"})
        if (const auto at = line.find(opening); at != std::string_view::npos)
            line.remove_prefix(at + opening.size());
    const auto end = std::min(line.find('<'), line.find("]]>"));
    try {
        takeWords(line.substr(0, end));
    } catch (const InputError&) {
        // What is no entry, such as a DECAY line, ends the block.
        block_ = Block::Other;
    }
    if (end != std::string_view::npos)
        block_ = Block::Other;
}

void SlhaBlocks::takeWords(std::string_view line) {
    constexpr double threeTimesCharge = 1;
    const Words words(line);
    if (words.size() == 0)
        return;
    if (isKeyword(words[0], "block")) {
        block_ = isKeyword(words[1], "mass")       ? Block::Mass
                 : isKeyword(words[1], "qnumbers") ? Block::QuantumNumbers
                                                   : Block::Other;
        if (block_ == Block::QuantumNumbers)
            described_ = speciesCodeOf(words.number(2));
    } else if (block_ == Block::Mass) {
        masses_[std::abs(speciesCodeOf(words.number(0)))] = std::abs(words.number(1));
    } else if (block_ == Block::QuantumNumbers && words.number(0) == threeTimesCharge) {
        const double charge = words.number(1) / 3 * si::elementaryCharge;
        charges_[described_] = charge;
        charges_.try_emplace(-described_, 0 - charge);
    }
}

double SlhaBlocks::massOf(SpeciesCode code) const {
    const auto found = masses_.find(std::abs(code));
    return found == masses_.end() ? 0 : found->second;
}

std::optional<double> SlhaBlocks::chargeOf(SpeciesCode code) const {
    const auto found = charges_.find(code);
    return found == charges_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace corpuscle

#include "plugins/formats/atoms/xyz_dialects.h"

namespace corpuscle {
namespace {

bool areNumbers(const Words& words, std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i)
        if (!numberIn(words[i]))
            return false;
    return true;
}

} // namespace

bool isTinkersFirstAtom(const Words& words) {
    return words.size() >= 6 && words[0] == "1" && !numberIn(words[1]) &&
           areNumbers(words, 2, words.size()) &&
           words[5].find_first_not_of("0123456789") == std::string_view::npos;
}

bool isTinkersBox(const Words& words) {
    return words.size() == 6 && areNumbers(words, 0, 6);
}

QString commentForTinker(std::string_view box) {
    const QString columns = "Properties=id:I:1:species:S:1:pos:R:3:type:I:1 length_unit=angstrom";
    return box.empty() ? columns : columns + " CELL(abcABC): " + textOf(box) + " cell{angstrom}";
}

bool isQm9Comment(const Words& words) {
    return words.size() > 2 && words[0] == "gdb" && numberIn(words[1]);
}

std::string withUsualExponents(std::string_view line) {
    std::string usual;
    for (auto at = line.find("*^"); at != std::string_view::npos; at = line.find("*^")) {
        usual.append(line.substr(0, at)).append("e");
        line.remove_prefix(at + 2);
    }
    return usual.append(line);
}

} // namespace corpuscle

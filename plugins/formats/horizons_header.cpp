#include "plugins/formats/horizons_header.h"

#include "core/base/constants.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

/// In `pattern`, # stands for a number, whose thousands may be grouped by commas.
QRegularExpression withNumbers(QString pattern) {
    return QRegularExpression(
        pattern.replace('#', R"((?>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)\.?\d*|\.\d+)(?:E[-+]?\d+)?+(?!,\d))"),
        QRegularExpression::CaseInsensitiveOption);
}

double numberNamed(const QString& name, const QRegularExpressionMatch& match) {
    return match.captured(name).remove(',').toDouble();
}

/// A value may have one power of ten in its label and another behind it.
double valueIn(const QRegularExpressionMatch& match) {
    return numberNamed("value", match) *
           std::pow(10.0, match.captured("power").toInt() + match.captured("behind").toInt());
}

/// A sheet lists several radii, also of the core and of the Hill sphere. The best has the highest rank, and
/// those that are not the body's have 0.
int rankOfRadius(const QString& label) {
    static const QRegularExpression foreign("core|hill|roche|orbit|ring|influence|sigma");
    if (label.contains(foreign))
        return 0;
    if (label.contains("mean") || label == "rad")
        return 3;
    return label.contains("pol") ? 1 : 2;
}

} // namespace

void HorizonsHeader::take(const QString& line) {
    static const QRegularExpression setting(R"(^\s*([A-Z][-a-z ]*[a-z])\s*:([^{]*))");
    static const QRegularExpression firstColumn(R"(^\s*JD(TDB|UT|CT|TT)C?\b)");
    static const QRegularExpression legend(R"(^\s*(?:(?:V?[XYZ]|LT|RG|RR)\b\s*)+$)");
    if (const auto first = firstColumn.match(line); first.hasMatch()) {
        // CT is the former name of TDB.
        timeScale = first.captured(1).replace("CT", "TDB");
        columns = line.contains(',') ? QString(line).remove(' ').split(',') : QStringList();
    } else if (line.contains(legend)) {
        columns += line.simplified().split(' ');
    } else if (const auto match = setting.match(line); match.hasMatch()) {
        takeSetting(match.captured(1), match.captured(2).simplified());
    } else if (line.contains('=')) {
        takePhysicalData(line);
    }
}

void HorizonsHeader::takeSetting(const QString& key, const QString& value) {
    if (key == "Target body name")
        target = value;
    else if (key == "Center body name")
        centre = value;
    else if (key == "Center-site name")
        site = value;
    else if (key == "Reference frame")
        frame = value;
    else if (key == "Coordinate systm")
        plane = value;
    else if (key == "Output units")
        units = value.section(',', 0, 0).toUpper();
    else if (key == "Output format")
        tableType = QString(value).remove(QRegularExpression("\\D.*")).toInt();
    else if (key == "Output type")
        apparent = !value.startsWith("GEOMETRIC");
}

/// Each body's sheet was typed by hand, as "GM, km^3/s^2 =", "GM (planet) km^3/s^2 =", "Mass x10^24 (kg)=" or
/// "Mass (10^20 kg ) = 1.08 (10^-4)". Lengths are in km.
void HorizonsHeader::takePhysicalData(const QString& line) {
    static const QString behind = R"((?: *\+- *#)?(?: *\(10\^(?<behind>-?\d+)\))?)";
    static const QRegularExpression gm = withNumbers(
        R"(\bGM(?: \(planet\))?[ ,]*(?:\(?(?:x? *10\^(?<power>-?\d+) *\(?)?km\^3[ /]s\^-?2 *\)?)? *= *~?(?<value>#))" +
        behind);
    static const QRegularExpression mass = withNumbers(
        R"(\bMass\b[^=]{0,12}?10\^(?<power>\d+) *\(?(?<unit>k?g) *\)? *[=~] *~?(?<value>#))" + behind);
    static const QRegularExpression radius = withNumbers(
        R"((?<label>\b(?:[a-z.']+ ){0,3}radi(?:us|i)\b(?:[^=]{0,12}?10\^(?<power>\d+))?[^=]{0,24}|\bRAD)= *~?)"
        R"((?<value>#)(?: *x *(?<second>#) *x *(?<third>#))?)" +
        behind + R"((?<unit> *km\b)?)");
    if (const auto match = gm.match(line); match.hasMatch() && gm_ == 0)
        gm_ = valueIn(match) * 1e9;
    if (const auto match = mass.match(line); match.hasMatch() && mass_ == 0)
        mass_ = valueIn(match) * (match.captured("unit") == "g" ? 1e-3 : 1);
    for (const QRegularExpressionMatch& match : radius.globalMatch(line)) {
        const QString label = match.captured("label").toLower();
        const bool inKilometres = label == "rad" || label.contains("km") || match.hasCaptured("unit");
        if (!inKilometres || rankOfRadius(label) <= radiusRank_)
            continue;
        // An ellipsoid becomes the sphere of its volume.
        const double first = numberNamed("value", match);
        const double product = first * numberNamed("second", match) * numberNamed("third", match);
        radius_ = (product > 0 ? std::cbrt(product) * (valueIn(match) / first) : valueIn(match)) * 1e3;
        radiusRank_ = rankOfRadius(label);
    }
}

double HorizonsHeader::mass() const {
    return gm_ > 0 ? gm_ / si::gravitationalConstant : mass_;
}

} // namespace corpuscle

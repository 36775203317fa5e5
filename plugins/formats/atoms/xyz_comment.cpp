#include "plugins/formats/atoms/xyz_comment.h"

#include "plugins/formats/atoms/foreign_units.h"

#include <QRegularExpression>

#include <numbers>

namespace corpuscle {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// The key=value pairs, by their keys in lower case.
QHash<QString, QString> pairsOf(const QString& line) {
    static const QRegularExpression pair(
        R"re((?<![^\s,;(#])"?(\w++)"?\s*+=\s*+)re"
        R"re((?|"((?:[^"\\]++|\\.)*+)"|'([^']*+)'|(\[(?:[^][]++|\[[^][]*+\])*+\])|(\{[^{}]*+\})|([^\s,;]++)))re");
    QHash<QString, QString> pairs;
    for (auto matches = pair.globalMatch(line); matches.hasNext();) {
        const auto match = matches.next();
        pairs.insert(match.captured(1).toLower(), match.captured(2));
    }
    return pairs;
}

QStringList itemsOf(const QString& list) {
    static const QRegularExpression between(R"([][{}\s,]+)");
    return list.split(between, Qt::SkipEmptyParts);
}

std::vector<double> numbersIn(const QString& list, std::initializer_list<std::size_t> counts) {
    const QByteArray text = itemsOf(list).join(' ').toUtf8();
    const Words words(viewOf(text));
    if (std::ranges::count(counts, words.size()) == 0)
        throw InputError(Text::tr("expected %1 numbers").arg(*counts.begin()));
    std::vector<double> numbers;
    for (std::size_t i = 0; i < words.size(); ++i)
        numbers.push_back(words.number(i));
    return numbers;
}

Vec3 vectorFrom(const std::vector<double>& numbers, std::size_t first, const Unit& unit) {
    return {unit.toSi(numbers[first]), unit.toSi(numbers[first + 1]), unit.toSi(numbers[first + 2])};
}

/// One flag stands for all three.
std::array<bool, 3> flagsIn(const QString& list) {
    const QStringList items = itemsOf(list.toLower()), yes{"t", "true", "1"}, no{"f", "false", "0"};
    std::array<bool, 3> flags{};
    for (qsizetype axis = 0; bool& flag : flags) {
        const QString item = items.value(items.size() == 1 ? 0 : axis++);
        flag = yes.contains(item);
        if (items.size() > 3 || (!flag && !no.contains(item)))
            throw InputError(Text::tr("expected T or F for each axis"));
    }
    return flags;
}

/// From the lengths a, b, c and the angles α, β, γ in degrees, with a along x and b in the plane of x and y.
std::vector<double> vectorsFromAngles(const std::vector<double>& shape) {
    const auto cosine = [](double degrees) { return std::sin((90 - degrees) * std::numbers::pi / 180); };
    const double cosAlpha = cosine(shape[3]), cosBeta = cosine(shape[4]), cosGamma = cosine(shape[5]);
    const double sinGamma = std::sqrt(1 - cosGamma * cosGamma);
    const double y = (cosAlpha - cosBeta * cosGamma) / sinGamma, z = std::sqrt(1 - cosBeta * cosBeta - y * y);
    if (!(z > 0))
        throw InputError(Text::tr("its angles make no cell"));
    const double a = shape[0], b = shape[1], c = shape[2];
    return {a, 0, 0, b * cosGamma, b * sinGamma, 0, c * cosBeta, c * y, c * z};
}

bool isUnitOfEnergy(const QString& text) {
    static const QRegularExpression energy(R"(^(?:m?ev|ha|hartrees?|eh|ry|rydbergs?|kcal|kj)\b)", anyCase);
    return text.contains(energy);
}

const QRegularExpression& ipiCellPattern() {
    static const QRegularExpression cell(R"(CELL[([{](abcABC|H|GENH)[)\]}]:((?:\s++[-+.\d][-+.\deE]*+)*+))");
    return cell;
}

/// i-PI says what the numbers are, as in positions{angstrom}.
QString ipiUnit(const QString& line, const QRegularExpression& pattern) {
    const QString name = pattern.match(line).captured(1);
    return name == "automatic" ? "atomic_unit" : name == "ase" ? "Å" : name;
}

} // namespace

XyzComment::XyzComment(const QString& line, const ImportOptions& options, QStringList& remarks)
    : line_(line), pairs_(pairsOf(line)), options_(options), remarks_(remarks), units_(options) {
    static const QRegularExpression noPositions(
        R"(\b((?:velocities|momenta|forces)(?:_\w++)?|[vpf]_centroid)\{\w*+\})");
    if (const auto match = noPositions.match(line); match.hasMatch())
        throw InputError(Text::tr("it holds “%1” in place of positions").arg(match.captured(1).left(80)));
    if (const QString name = generalUnit().toLower(); UnitSet::setNames().contains(name))
        set_ = UnitSet(name);
    length_ = findLengthUnit();
}

bool XyzComment::isFromLammps() const {
    return line_.contains("Timestep:");
}

/// What `units` or `unit` says, if that can be about lengths.
QString XyzComment::generalUnit() const {
    static const QRegularExpression afterColon(R"(\bunits?\s*+:\s*+([\p{L}.]++))", anyCase);
    static const QRegularExpression inJson(
        R"((?:length|distance|pos(?:itions?)?)\\?"\s*+:\s*+\\?"([^"\\]*+))", anyCase);
    const QString text = pairs_.value("units", pairs_.value("unit"));
    if (text.isEmpty()) {
        // Free text may use the word for something else, as in "unit: cell".
        const QString word = afterColon.match(line_).captured(1).toLower();
        return QStringList{"au", "a.u.", "bohr", "bohrs", "nm", "pm", "angstrom"}.contains(word) ? word : "";
    }
    if (text.contains('{'))
        return inJson.match(text).captured(1);
    return isUnitOfEnergy(text) ? QString() : text;
}

Unit XyzComment::findLengthUnit() {
    static const QRegularExpression ipiPositions(R"(\b(?:positions|x_centroid\w*+)\{(\w*+)\})");
    static const QRegularExpression inBohr(R"((?:\bin\s++|[([])bohrs?\b)", anyCase);
    QString named = pairs_.value("length_unit", ipiUnit(line_, ipiPositions));
    if (named.isEmpty() && set_.isEmpty())
        named = generalUnit();
    atomic_ = named.isEmpty() ? line_.contains(ipiCellPattern()) || line_.contains(inBohr)
                              : QStringList{"au", "a.u.", "atomic", "atomic_unit", "atomic_units"}.contains(
                                    named, Qt::CaseInsensitive);
    return named.isEmpty()
               ? unit({}, dimension::length)
               : within(numbersOf(dimension::length), [&] { return namedUnit(named, dimension::length); });
}

/// An astronomer means something else by au, so the user may overrule it.
Unit XyzComment::namedUnit(const QString& text, Dimension dimension) {
    static const QRegularExpression auPerInstant(R"(^au(?=\s*+/?\s*+[afp]s))", anyCase);
    if (text.compare("au", Qt::CaseInsensitive) == 0)
        return units_.unit(numbersOf(dimension),
                           NamedUnit{dimension == dimension::length ? "bohr" : Text::tr("atomic units"),
                                     parseForeignUnit("atomic_unit", dimension)});
    if (text == "ase" && dimension == dimension::momentum)
        return aseMomentumUnit().unit;
    return parseForeignUnit(QString(text).replace(auPerInstant, "bohr"), dimension, options_);
}

NamedUnit XyzComment::usualUnit(Dimension dimension) const {
    static const UnitSet usual("length=Å,time=fs,mass=u,charge=e");
    if (dimension == dimension::momentum)
        return aseMomentumUnit();
    if (dimension == dimension::length)
        return atomic_ ? NamedUnit{"bohr", parseUnit(u"bohr")}
                       : NamedUnit{Text::tr("ångström"), parseUnit(u"Å")};
    if (dimension == dimension::velocity && atomic_)
        return {Text::tr("atomic units"), parseForeignUnit("atomic_unit", dimension)};
    return options_.units.find(dimension, usual);
}

Unit XyzComment::unit(const QString& key, Dimension dimension) {
    if (const QString named = value(key); !named.isEmpty())
        return within(key, [&] { return namedUnit(named, dimension); });
    // ASE keeps its own unit of momentum, whatever a file has said before.
    if (const auto ofSet = set_.find(dimension); ofSet && dimension != dimension::momentum)
        return ofSet->unit;
    return units_.unit(numbersOf(dimension), usualUnit(dimension));
}

std::optional<double> XyzComment::time() {
    static const QRegularExpression clock(
        R"((?<![^\s,;(#])time\s*+([=:])\s*+["']?([-+]?[\d.]++(?:e[-+]?\d++)?)\s*+([fpn]?s\b(?!\s*+=))?)",
        anyCase);
    const auto match = clock.match(line_);
    const QString named = match.captured(3).toLower();
    bool given = false;
    const double time = match.captured(2).toDouble(&given);
    // In free text, it may be the time of day, or what the work took.
    if (!given || !std::isfinite(time) || (match.captured(1) == ":" && named.size() < 2 && !isFromLammps()))
        return std::nullopt;
    return (named.isEmpty() ? unit("time_unit", dimension::time) : parseUnit(named)).toSi(time);
}

std::optional<Cell> XyzComment::cell() {
    try {
        return pairs_.contains("lattice") || pairs_.contains("pbc") ? extendedCell() : ipiCell();
    } catch (const InputError& error) {
        remarks_ << Text::tr("left out %1").arg(messageOf(error));
        return Cell();
    }
}

std::optional<Cell> XyzComment::extendedCell() {
    Cell cell;
    const std::vector<double> numbers = within("Lattice", [&] {
        return numbersIn(pairs_.value("lattice", "0 0 0"), {9, 3});
    });
    const bool isEmpty = std::ranges::count(numbers, 0.0) == std::ssize(numbers);
    if (pairs_.contains("pbc"))
        cell.periodic = within("pbc", [&] { return flagsIn(value("pbc")); });
    if (isEmpty && (!pairs_.contains("pbc") || cell.periodic == std::array{false, false, false}))
        return std::nullopt;
    for (std::size_t axis = 0; axis < 3; ++axis)
        cell.vectors[axis] = numbers.size() == 9 ? vectorFrom(numbers, 3 * axis, length_)
                                                 : unitVector(axis) * length_.toSi(numbers[axis]);
    if (pairs_.contains("origin"))
        cell.origin =
            vectorFrom(within("Origin", [&] { return numbersIn(value("origin"), {3}); }), 0, length_);
    if (!pairs_.contains("pbc"))
        remarks_ << Text::tr("took the cell to be periodic; for open space, use --set world.boundary=open");
    if (const QString boundary = value("boundary");
        (boundary == "reflect" || boundary == "absorb") && cell.periodic == std::array{false, false, false})
        cell.walls = boundary;
    return cell;
}

std::optional<Cell> XyzComment::ipiCell() {
    static const QRegularExpression cellUnit(R"(\bcell\{(\w*+)\})");
    const auto match = ipiCellPattern().match(line_);
    if (!match.hasMatch())
        return std::nullopt;
    return within("CELL", [&] {
        const QString form = match.captured(1), named = ipiUnit(line_, cellUnit);
        const std::vector<double> numbers = form == "abcABC"
                                                ? vectorsFromAngles(numbersIn(match.captured(2), {6}))
                                                : numbersIn(match.captured(2), {9});
        const Unit unit = named.isEmpty()
                              ? units_.unit(Text::tr("the cell"), NamedUnit{"bohr", parseUnit(u"bohr")})
                              : namedUnit(named, dimension::length);
        Cell cell;
        // The vectors are the columns of H, and the rows of GENH.
        for (std::size_t row = 0; row < 3; ++row)
            for (std::size_t column = 0; column < 3; ++column)
                cell.vectors[row][column] =
                    unit.toSi(numbers[form == "H" ? 3 * column + row : 3 * row + column]);
        return cell;
    });
}

} // namespace corpuscle

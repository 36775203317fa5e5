#pragma once

#include "core/base/dimension.h"
#include "core/base/vectors.h"

#include <QJsonObject>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <limits>

namespace corpuscle {

/// Settings by key. After readValues() they are complete, within range and in SI.
class Values {
public:
    Values() = default;
    explicit Values(QJsonObject json) : json_(std::move(json)) {}

    // Each of these throws InputError if there is no such value of that type, and names the nearest key.
    double number(const QString& key) const { return require(key, QJsonValue::Double).toDouble(); }
    qint64 integer(const QString& key) const { return require(key, QJsonValue::Double).toInteger(); }
    bool flag(const QString& key) const { return require(key, QJsonValue::Bool).toBool(); }
    QString text(const QString& key) const { return require(key, QJsonValue::String).toString(); }
    Vec3 vector(const QString& key) const;
    Values record(const QString& key) const { return Values(require(key, QJsonValue::Object).toObject()); }
    /// The rows of a list of records.
    QList<Values> records(const QString& key) const;
    /// The ids of a `particles` parameter.
    QList<qint64> ids(const QString& key) const;

    bool contains(const QString& key) const { return json_.contains(key); }
    /// Undefined if there is none.
    QJsonValue operator[](const QString& key) const { return json_[key]; }
    void set(const QString& key, const QJsonValue& value) { json_.insert(key, value); }

    const QJsonObject& json() const { return json_; }
    bool operator==(const Values&) const = default;

private:
    QJsonValue require(const QString& key, QJsonValue::Type type) const;

    QJsonObject json_;
};

QJsonValue toJson(const Vec3& vector);
Vec3 toVec3(const QJsonValue& array);

struct Range {
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
};

constexpr Range notNegative{0};
constexpr Range positive{std::numeric_limits<double>::denorm_min()};

struct Choice {
    QJsonValue value;
    QString label;
};

/// The one declaration of a setting. Editors, files, `--set` and validation all follow from it.
struct Parameter {
    enum class Kind {
        Number,
        Integer,
        Vector,
        Flag,
        Choice,
        Line,
        Paragraph,
        Tint,
        Species,
        Formula,
        Constants,
        Record,
        List,
        Shape,
        File,
        Particles
    };

    QString key;
    QString label;
    QString help;
    Kind kind = Kind::Number;
    QJsonValue initial;
    Dimension dimension;
    Range range;
    QList<Choice> choices;
    bool axial = false;
    /// A strength: its editor has a slider that acts at once.
    bool slides = false;
    /// A position that can be dragged in the viewport.
    bool movable = false;
    /// A direction that can be turned in the viewport, by a handle beside the position before it.
    bool aims = false;
    /// The key that steps through a layer's choices.
    QString shortcut;
    /// The names that a formula may use, beside the constants.
    QStringList variables;
    /// The fields of a record, the one element of a list, or for a shape a record for each of the `choices`.
    QList<Parameter> fields;
    /// For a particle column: a merged particle has the sum of its parents' values.
    bool additive = false;
    /// A number that may be left out, and is then null.
    bool optional = false;

    /// Checks a value as a user or a file gave it, and returns it in SI. Throws InputError.
    QJsonValue read(const QJsonValue& given) const;

    /// The choice made in `values`, as an enumeration that lists the choices in the same order.
    template <class Enumeration>
    Enumeration chosen(const Values& values) const {
        return static_cast<Enumeration>(std::ranges::find(choices, values[key], &Choice::value) -
                                        choices.begin());
    }
};

using Parameters = QList<Parameter>;

/// How a parameter is known: to files, in the window, and in its tool tip.
struct Naming {
    QString key;
    QString label;
    QString help;
};

namespace parameter {

Parameter number(const Naming& naming, Dimension dimension, double initial, Range range = {});
Parameter integer(const Naming& naming, qint64 initial, Range range = {});
Parameter vector(const Naming& naming, Dimension dimension, const Vec3& initial = {}, Range range = {});
/// Like a magnetic field: in a 2D world only its z matters.
Parameter axialVector(const Naming& naming, Dimension dimension, const Vec3& initial = {});
Parameter flag(const Naming& naming, bool initial);
/// The first choice is the default.
Parameter choice(const Naming& naming, const QList<Choice>& choices);
Parameter line(const Naming& naming, const QString& initial = {});
Parameter paragraph(const Naming& naming);
Parameter color(const Naming& naming);
/// A code or a name, which the scene's Catalogue resolves; 0 for none.
Parameter species(const Naming& naming, int initial = 0);

/// Text for `Formulas`.
Parameter formula(const Naming& naming, const QStringList& variables);
/// Numbers by name, for the formulas beside it: {"k": 2, "L": "1 nm"}, or the text "k = 2; L = 1 nm".
Parameter constants();
/// Several values under one key.
Parameter record(const Naming& naming, const Parameters& fields);
/// Any number of values like `element`, whose key is not used. It is empty at first.
Parameter list(const Naming& naming, const Parameter& element);
/// The name of a file. The scene keeps its content, which World::file() gives.
Parameter file(const Naming& naming);
/// The ids of `count` different particles, as a field of the records in a list. Such a list is a table of
/// links: its rows follow their particles through deletes, merges and pastes.
Parameter particles(const Naming& naming, int count);

inline Parameter summedInMerges(Parameter declared) {
    declared.additive = true;
    return declared;
}

inline Parameter blankAtFirst(Parameter declared) {
    declared.optional = true;
    declared.initial = QJsonValue::Null;
    return declared;
}

inline Parameter withSlider(Parameter declared) {
    declared.slides = true;
    return declared;
}

inline Parameter withHandle(Parameter declared) {
    declared.movable = true;
    return declared;
}

inline Parameter withAim(Parameter declared) {
    declared.aims = true;
    return declared;
}

inline Parameter withShortcut(Parameter declared, const QString& key) {
    declared.shortcut = key;
    return declared;
}

} // namespace parameter

/// Throws InputError, naming the nearest key.
const Parameter& findParameter(const Parameters& parameters, const QString& key);

/// Calls `visit` with each value of a kind, also inside records and lists.
void forEachValue(const Parameters& parameters, const Values& values, Parameter::Kind kind,
                  const std::function<void(const QJsonValue&)>& visit);

/// Checks the keys that are given, and leaves the others out.
Values readGivenValues(const Parameters& parameters, const QJsonObject& given);

/// Checks the keys that are given, and gives the others their defaults.
Values readValues(const Parameters& parameters, const QJsonObject& given = {});

} // namespace corpuscle

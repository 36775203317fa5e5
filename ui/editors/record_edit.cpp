#include "ui/editors/record_edit.h"

#include "core/base/error.h"
#include "core/model/geometry/shape.h"
#include "ui/common/actions.h"
#include "ui/editors/compound_edit.h"
#include "ui/editors/parameter_form.h"

#include <QJsonArray>
#include <QVBoxLayout>

namespace corpuscle {
namespace {

QJsonObject withField(Values record, const QString& key, const QJsonValue& committed) {
    record.set(key, merged(record[key], committed));
    return record.json();
}

class RecordEdit : public CompoundEdit {
public:
    RecordEdit(const Parameter& parameter, const Commit& commit)
        : form_(addForm(parameter.fields, [this, commit](const QString& key, const QJsonValue& value) {
              commit(withField(record_, key, value));
          })) {
        column()->setContentsMargins(parameter.label.isEmpty() ? 0 : 8, 0, 0, 0);
    }

    void present(const QJsonValue& value, const Presentation& how) override {
        record_ = Values(value.toObject());
        form_->present(record_, how);
    }

private:
    Values record_;
    ParameterForm* form_;
};

/// 1 m for a shape that cannot be made.
double scaleOf(const Values& shape, const QMap<QString, QByteArray>& files) {
    try {
        const double scale = shapeFrom(shape, files)->scale();
        return scale > 0 && std::isfinite(scale) ? scale : 1;
    } catch (const Error&) {
        return 1;
    }
}

bool isLength(const Parameter& field) {
    return field.kind == Parameter::Kind::List ? isLength(field.fields[0])
                                               : field.dimension == dimension::length;
}

/// A number, a vector or a list of points.
QJsonValue scaled(const QJsonValue& value, double factor) {
    if (!value.isArray())
        return value.toDouble() * factor;
    QJsonArray all;
    for (const QJsonValue one : value.toArray())
        all.append(scaled(one, factor));
    return all;
}

/// In the same place and of about the same size, since a default of 1 m would be lost in most scenes.
QJsonObject withType(const Values& shape, const Parameter& type, const QMap<QString, QByteArray>& files) {
    Values fresh(type.initial.toObject());
    fresh.set("type", type.key);
    const double factor = scaleOf(shape, files) / scaleOf(fresh, files);
    for (const Parameter& field : type.fields)
        if (shape.contains(field.key))
            fresh.set(field.key, shape[field.key]);
        else if (isLength(field))
            fresh.set(field.key, scaled(field.initial, factor));
    return fresh.json();
}

class ShapeEdit : public CompoundEdit {
public:
    ShapeEdit(const Parameter& parameter, const Commit& commit)
        : type_(addForm({parameter::choice({"type", parameter.label, parameter.help}, parameter.choices)},
                        [this, commit, types = parameter.fields](const QString&, const QJsonValue& type) {
                            finishTyping();
                            if (type != shape_["type"])
                                commit(withType(shape_, findParameter(types, type.toString()), files_));
                        })) {
        for (const Parameter& type : parameter.fields)
            fields_[type.key] =
                addForm(type.fields, [this, commit](const QString& key, const QJsonValue& value) {
                    commit(withField(shape_, key, value));
                });
    }

    void present(const QJsonValue& value, const Presentation& how) override {
        shape_ = Values(value.toObject());
        files_ = how.files;
        type_->present(shape_, how);
        for (const auto& [type, form] : fields_.asKeyValueRange()) {
            form->setVisible(shape_["type"] == type);
            if (!form->isHidden())
                form->present(shape_, how);
        }
    }

private:
    Values shape_;
    QMap<QString, QByteArray> files_;
    ParameterForm* type_;
    QMap<QString, ParameterForm*> fields_;
};

} // namespace

ValueEditor recordEditor(const Parameter& parameter, const Commit& commit) {
    return (new RecordEdit(parameter, commit))->asEditor(true, parameter.label.isEmpty());
}

ValueEditor shapeEditor(const Parameter& parameter, const Commit& commit) {
    return (new ShapeEdit(parameter, commit))->asEditor(true, true);
}

} // namespace corpuscle

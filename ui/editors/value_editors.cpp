#include "ui/editors/value_editors.h"

#include "core/base/kinematics.h"
#include "core/base/text.h"
#include "ui/common/actions.h"
#include "ui/common/choice_box.h"
#include "ui/editors/constants_edit.h"
#include "ui/editors/file_edit.h"
#include "ui/editors/formula_edit.h"
#include "ui/editors/list_edit.h"
#include "ui/editors/quantity_edit.h"
#include "ui/editors/record_edit.h"
#include "ui/editors/species_box.h"
#include "ui/editors/value_text.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QJsonArray>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace corpuscle {
namespace {

ValueEditor numberEditor(const Parameter& parameter, const Commit& commit) {
    auto* edit = new QuantityEdit(parameter);
    QObject::connect(edit, &QuantityEdit::committed, edit, commit);
    if (parameter.optional)
        edit->onCommit = [commit, commitNumber = edit->onCommit](const QString& text) {
            text.trimmed().isEmpty() ? commit(QJsonValue::Null) : commitNumber(text);
        };
    return {edit, [edit, optional = parameter.optional](const QJsonValue& value, const Presentation& how) {
                edit->presentValue(value, how.units);
                if (optional)
                    edit->setPlaceholderText(Text::tr("not set"));
            }};
}

ValueEditor vectorEditor(const Parameter& parameter, const Commit& commit) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    QList<QuantityEdit*> edits;
    for (int axis = 0; axis < 3; ++axis) {
        auto* edit = new QuantityEdit(parameter);
        edit->setObjectName(parameter.key + '.' + "xyz"[axis]);
        edit->setAccessibleName(Text::tr("%1, %2").arg(parameter.label, QChar("xyz"[axis])));
        edit->setToolTip(edit->accessibleName());
        QObject::connect(edit, &QuantityEdit::committed, edit, [commit, axis](double value) {
            QJsonArray components{QJsonValue(), QJsonValue(), QJsonValue()};
            components[axis] = value;
            commit(components);
        });
        layout->addWidget(edit);
        edits << edit;
    }
    const auto present = [edits, axial = parameter.axial](const QJsonValue& value, const Presentation& how) {
        for (int axis = 0; axis < 3; ++axis) {
            edits[axis]->setVisible(how.dimensions == 3 || (axis == 2) == axial);
            edits[axis]->presentValue(value[axis], how.units, length(toVec3(value)));
        }
    };
    return {row, present, true};
}

ValueEditor flagEditor(const Parameter& parameter, const Commit& commit) {
    auto* box = new QCheckBox(literal(parameter.label));
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, [box, commit] {
        const bool on = box->checkState() != Qt::Unchecked;
        finishTyping();
        commit(on);
    });
    const auto present = [box](const QJsonValue& value, const Presentation& /*how*/) {
        box->setTristate(!value.isBool());
        if (value.isBool())
            box->setChecked(value.toBool());
        else
            box->setCheckState(Qt::PartiallyChecked);
    };
    return {box, present, false, true};
}

ValueEditor choiceEditor(const Parameter& parameter, const Commit& commit) {
    auto* box = new ChoiceBox;
    for (const Choice& choice : parameter.choices)
        box->addItem(choice.label);
    const QList<Choice> choices = parameter.choices;
    QObject::connect(box, &QComboBox::activated, box,
                     [choices, commit](int index) { commit(choices[index].value); });
    return {box, [box, choices](const QJsonValue& value, const Presentation& /*how*/) {
                box->setCurrentIndex(
                    static_cast<int>(std::ranges::find(choices, value, &Choice::value) - choices.begin()));
            }};
}

ValueEditor speciesEditor(const Commit& commit) {
    auto* box = new SpeciesBox([commit](SpeciesCode code) { commit(code); });
    return {box,
            [box](const QJsonValue& value, const Presentation& how) { box->present(value, how.catalogue); }};
}

ValueEditor lineEditor(const Parameter& parameter, const Commit& commit) {
    auto* edit = new CommittingEdit;
    edit->onCommit = [parameter, commit](const QString& text) { commit(parameter.read(text)); };
    return {edit, [edit](const QJsonValue& value, const Presentation& /*how*/) {
                edit->setPlaceholderText(value.isString() ? QString() : Text::tr("mixed"));
                edit->present(value.toString());
            }};
}

ValueEditor idsEditor(const Parameter& parameter, const Commit& commit) {
    auto* edit = new CommittingEdit;
    edit->onCommit = [parameter, commit](const QString& text) {
        static const QRegularExpression between(R"([\s,;#]+)");
        commit(parameter.read(QJsonArray::fromStringList(text.split(between, Qt::SkipEmptyParts))));
    };
    return {edit, [edit, parameter](const QJsonValue& value, const Presentation& how) {
                edit->present(textOf(parameter, value, how));
            }};
}

/// Commits when the focus leaves.
class ParagraphEdit : public QPlainTextEdit {
public:
    explicit ParagraphEdit(Commit commit) : commit_(std::move(commit)) {
        setTabChangesFocus(true);
        setFixedHeight(10 * fontMetrics().lineSpacing());
    }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified()) {
            document()->setModified(false);
            commit_(toPlainText());
        }
    }

private:
    Commit commit_;
};

ValueEditor paragraphEditor(const Commit& commit) {
    auto* edit = new ParagraphEdit(commit);
    const auto present = [edit](const QJsonValue& value, const Presentation& /*how*/) {
        if (!edit->document()->isModified() && edit->toPlainText() != value.toString())
            edit->setPlainText(value.toString());
    };
    return {edit, present, true, true};
}

} // namespace

ValueEditor makeEditor(const Parameter& parameter, const Commit& commit) {
    switch (parameter.kind) {
    case Parameter::Kind::Number:
    case Parameter::Kind::Integer:
        return numberEditor(parameter, commit);
    case Parameter::Kind::Vector:
        return vectorEditor(parameter, commit);
    case Parameter::Kind::Flag:
        return flagEditor(parameter, commit);
    case Parameter::Kind::Choice:
        return choiceEditor(parameter, commit);
    case Parameter::Kind::Paragraph:
        return paragraphEditor(commit);
    case Parameter::Kind::Species:
        return speciesEditor(commit);
    case Parameter::Kind::Formula:
        return formulaEditor(parameter, commit);
    case Parameter::Kind::Constants:
        return (new ConstantsEdit(parameter, commit))->asEditor(true);
    case Parameter::Kind::Record:
        return recordEditor(parameter, commit);
    case Parameter::Kind::List:
        return listEditor(parameter, commit);
    case Parameter::Kind::Shape:
        return shapeEditor(parameter, commit);
    case Parameter::Kind::File:
        return fileEditor(parameter, commit);
    case Parameter::Kind::Particles:
        return idsEditor(parameter, commit);
    default:
        return lineEditor(parameter, commit);
    }
}

QJsonValue merged(const QJsonValue& former, const QJsonValue& committed) {
    if (!committed.isArray())
        return committed;
    QJsonArray components = committed.toArray();
    for (qsizetype k = 0; k < components.size(); ++k)
        if (components.at(k).isNull())
            components[k] = former[k];
    return components;
}

} // namespace corpuscle

#include "ui/editors/formula_edit.h"

#include "core/model/parameters/formula.h"
#include "ui/common/background_task.h"
#include "ui/editors/quantity_edit.h"

#include <QBoxLayout>
#include <QInputMethodEvent>
#include <QLabel>
#include <QTextCharFormat>

namespace corpuscle {
namespace {

constexpr QColor alarm(0xf0, 0x50, 0x50);

class FormulaEdit : public QWidget {
public:
    FormulaEdit(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit)
        : parameter_(parameter) {
        line_->setObjectName(parameter.key + "-text");
        line_->setAccessibleName(parameter.label);
        line_->setPlaceholderText("0");
        // A faulty formula is kept too: the constant that it lacks may be the next thing typed.
        line_->onCommit = [this, commit](const QString& text) { commit(parameter_.read(text)); };
        fault_->setObjectName(parameter.key + "-fault");
        fault_->setTextFormat(Qt::PlainText);
        fault_->setWordWrap(true);
        QPalette colors;
        colors.setColor(QPalette::WindowText, alarm);
        fault_->setPalette(colors);
        fault_->hide();
        setFocusProxy(line_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(line_);
        layout->addWidget(fault_);
        connect(line_, &QLineEdit::textEdited, this, &FormulaEdit::check, Qt::QueuedConnection);
    }

    void present(const QString& text, const Values& constants) {
        constants_ = constants;
        line_->present(text);
        check();
    }

private:
    void check() {
        QList<QInputMethodEvent::Attribute> marks;
        fault_->clear();
        try {
            Formulas(parameter_.variables, constants_, {}).read(line_->text());
        } catch (const FormulaError& error) {
            QTextCharFormat format;
            format.setForeground(alarm);
            format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            marks.append({QInputMethodEvent::TextFormat,
                          static_cast<int>(error.position) - line_->cursorPosition(),
                          static_cast<int>(error.length), format});
            fault_->setText(asSentence(messageOf(error)));
        } catch (const InputError& error) {
            fault_->setText(asSentence(messageOf(error)));
        }
        fault_->setVisible(!fault_->text().isEmpty());
        // The only way to format a part of a line.
        if (QInputMethodEvent event({}, marks); std::exchange(marked_, !marks.isEmpty()) || marked_)
            QCoreApplication::sendEvent(line_, &event);
    }

    Parameter parameter_;
    Values constants_;
    bool marked_ = false;
    CommittingEdit* line_ = new CommittingEdit;
    QLabel* fault_ = new QLabel;
};

} // namespace

ValueEditor formulaEditor(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit) {
    auto* edit = new FormulaEdit(parameter, commit);
    // A long label would leave the formula no room beside it.
    constexpr qsizetype longestBeside = 14;
    return {edit,
            [edit](const QJsonValue& value, const Presentation& how) {
                edit->present(value.toString(), how.constants);
            },
            parameter.label.size() > longestBeside};
}

} // namespace corpuscle

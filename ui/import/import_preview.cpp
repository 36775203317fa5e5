#include "ui/import/import_preview.h"

#include "core/api/format.h"
#include "ui/common/background_task.h"
#include "ui/common/choice_box.h"
#include "ui/common/latest_job.h"
#include "ui/import/import_lists.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace corpuscle {
namespace {

/// So that half a word is not taken for a mistake.
constexpr int typingPause = 300;
constexpr qsizetype longestRemark = 400;

QLabel* plainLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QComboBox* field(const QString& name, const QString& text, const QString& placeholder,
                 const QStringList& choices) {
    auto* box = new ChoiceBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems(choices);
    box->setCurrentIndex(-1);
    box->setEditText(text);
    box->lineEdit()->setPlaceholderText(placeholder);
    box->lineEdit()->setClearButtonEnabled(true);
    return box;
}

QString summaryOf(const ImportAttempt& attempt) {
    const QString name = QFileInfo(attempt.address).fileName();
    if (!attempt.problem.isEmpty())
        return Text::tr("%1 cannot be read like this.").arg(name);
    const QString count = QLocale().toString(quint64{attempt.scene.present.particles.size()});
    const std::shared_ptr<const Archive>& archive = attempt.reading.archive;
    if (!archive || archive->size() == 1)
        return Text::tr("Particles in %1: %2").arg(name, count);
    return (archive->kind() == Archive::Kind::Events
                ? Text::tr("Events in %1: %2. Particles in this one: %3")
                : Text::tr("Frames in %1: %2. Particles in this one: %3"))
        .arg(name, QLocale().toString(quint64{archive->size()}), count);
}

class Preview : public QDialog {
public:
    Preview(QWidget* parent, std::shared_ptr<ImportAttempt>& attempt, bool onlyAdding)
        : QDialog(parent),
          attempt_(attempt),
          units_(field("import-units", attempt->reading.options.units.text(),
                       Text::tr("For numbers that name none, as in length=mm, mass=g"),
                       QStringList{"length=au, time=d, mass=Msun", "length=km, time=s",
                                   "length=mm, energy=GeV, charge=e", "length=mm, energy=MeV, charge=e",
                                   "length=nm, time=ps, mass=u, charge=e"} +
                           UnitSet::setNames())),
          encoding_(field("import-encoding", attempt->reading.options.encoding, "UTF-8",
                          {"UTF-8", "windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "macintosh",
                           "Shift_JIS", "GB18030", "UTF-16LE"})) {
        setObjectName("import-preview");
        setWindowTitle(Text::tr("Import Preview"));
        auto* form = new QFormLayout;
        form->addRow(Text::tr("&Units"), units_);
        form->addRow(Text::tr("&Encoding"), encoding_);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(summary_);
        layout->addLayout(form);
        layout->addWidget(remarks_);
        layout->addWidget(columns_, 1);
        layout->addWidget(sample_, 1);
        layout->addWidget(buttons_);
        if (!onlyAdding)
            offer(ImportUse::Open, "open-import", Text::tr("&Open"));
        offer(ImportUse::Add, "add-import", Text::tr("&Add to Scene"));
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

        pause_.setSingleShot(true);
        connect(&pause_, &QTimer::timeout, this, &Preview::readAgain);
        for (const QComboBox* box : {units_, encoding_})
            connect(box, &QComboBox::editTextChanged, this, [this] {
                job_.cancel();
                setUsable(false);
                pause_.start(typingPause);
            });
        present();
        if (attempt->problem.isEmpty())
            offers_.first()->setFocus();
        else
            (attempt->problem.contains("--encoding") ? encoding_ : units_)->setFocus();
        resize(fontMetrics().averageCharWidth() * 145, fontMetrics().height() * 32);
    }

    ImportUse use() const { return use_; }

private:
    void offer(ImportUse use, const QString& name, const QString& text) {
        QPushButton* button = buttons_->addButton(text, QDialogButtonBox::AcceptRole);
        button->setObjectName(name);
        button->setDefault(offers_.isEmpty());
        connect(button, &QPushButton::clicked, this, [this, use] { use_ = use; });
        offers_ << button;
    }

    /// What is shown can be taken only if it was read as the fields now say.
    void setUsable(bool usable) {
        for (QWidget* widget : offers_ + QList<QWidget*>{columns_, sample_})
            widget->setEnabled(usable);
    }

    void readAgain() {
        Reading request = attempt_->reading;
        try {
            request.options = {within(Text::tr("Units"), [this] { return UnitSet(units_->currentText()); }),
                               encoding_->currentText().trimmed()};
            decoderFor(request.options.encoding);
        } catch (const InputError& error) {
            return say({messageOf(error)}, true);
        }
        summary_->setText(Text::tr("Opening %1…").arg(QFileInfo(attempt_->address).fileName()));
        job_.submit([this, address = attempt_->address,
                     request](const std::stop_token& stop) -> std::function<void()> {
            try {
                const Progress progress([stop](double /*share*/) { return !stop.stop_requested(); });
                return [this, attempt = attemptImport(address, request, progress)] {
                    attempt_ = attempt;
                    present();
                };
            } catch (const Cancelled&) {
                return {};
            }
        });
    }

    void present() {
        const bool refused = !attempt_->problem.isEmpty();
        summary_->setText(summaryOf(*attempt_));
        // The message begins with the path, and the summary has named the file.
        const QString path = attempt_->address + ": ";
        say(refused
                ? QStringList{attempt_->problem.sliced(attempt_->problem.startsWith(path) ? path.size() : 0)}
                : attempt_->reading.remarks,
            refused);
        columns_->list(refused ? QList<ColumnReading>() : attempt_->reading.columns);
        columns_->setVisible(columns_->topLevelItemCount() > 0);
        sample_->list(attempt_->scene);
        setUsable(!refused);
    }

    void say(const QStringList& messages, bool refusal) {
        QStringList lines;
        for (const QString& message : messages)
            lines << asSentence(withFieldNames(
                message.size() > longestRemark && !refusal ? message.left(longestRemark) + "…" : message));
        remarks_->setText(lines.isEmpty() ? Text::tr("Nothing was assumed or left out.") : lines.join('\n'));
        QPalette tinted;
        tinted.setColor(QPalette::Window, refusal ? QColor(0xd5, 0x5e, 0x00, 90)
                                                  : QColor(0xe6, 0x9f, 0x00, lines.isEmpty() ? 0 : 70));
        remarks_->setPalette(tinted);
        remarks_->setAutoFillBackground(true);
        remarks_->setMargin(8);
    }

    std::shared_ptr<ImportAttempt>& attempt_;
    QComboBox *units_, *encoding_;
    QLabel *summary_ = plainLabel("import-summary"), *remarks_ = plainLabel("import-remarks");
    ColumnList* columns_ = new ColumnList;
    SampleList* sample_ = new SampleList;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QList<QWidget*> offers_;
    ImportUse use_ = ImportUse::None;
    QTimer pause_;
    LatestJob job_;
};

} // namespace

ImportUse previewImport(QWidget* parent, std::shared_ptr<ImportAttempt>& attempt, bool onlyAdding) {
    Preview preview(parent, attempt, onlyAdding);
    preview.exec();
    return preview.use();
}

} // namespace corpuscle

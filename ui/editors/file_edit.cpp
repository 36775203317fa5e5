#include "ui/editors/file_edit.h"

#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/editors/compound_edit.h"

#include <QFileDialog>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

namespace corpuscle {
namespace {

/// A scene carries its files wherever it goes.
constexpr qint64 largestMebibytes = 256;

QByteArray contentOf(const QString& path) {
    constexpr qint64 largest = largestMebibytes << 20;
    QFile file(path);
    QByteArray content =
        file.open(QIODevice::ReadOnly) && file.size() <= largest ? file.read(file.size()) : "";
    if (file.error() != QFile::NoError)
        throw InputError(Text::tr("cannot read %1: %2").arg(path, file.errorString()));
    if (file.size() > largest)
        throw InputError(Text::tr("a scene cannot hold a file of more than %1 MiB").arg(largestMebibytes));
    return content;
}

class FileEdit : public CompoundEdit {
public:
    FileEdit(const Parameter& parameter, Commit commit) : commit_(std::move(commit)) {
        button_->setObjectName(parameter.key + "-button");
        button_->setAccessibleName(parameter.label);
        button_->setIcon(icon("open"));
        button_->setAutoDefault(false);
        button_->setFocusPolicy(Qt::TabFocus);
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column()->addWidget(button_);
        connect(button_, &QPushButton::clicked, this, &FileEdit::choose);
    }

    void present(const QJsonValue& value, const Presentation& how) override {
        name_ = value.toString();
        files_ = how.files;
        button_->setToolTip(plainToolTip(name_));
        showName();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showName(); }

private:
    void showName() {
        const int room = width() - button_->iconSize().width() - 16;
        button_->setText(name_.isEmpty() ? Text::tr("Choose…")
                                         : literal(fontMetrics().elidedText(name_, Qt::ElideMiddle, room)));
    }

    /// Another setting's file of the same name must not be written over.
    QString freeName(const QFileInfo& file, const QByteArray& content) const {
        const QString extension = file.fileName().sliced(file.baseName().size());
        QString name = file.fileName();
        for (int number = 2; name != name_ && files_.value(name, content) != content; ++number)
            name = file.baseName() + ' ' + QString::number(number) + extension;
        return name;
    }

    void choose() {
        finishTyping();
        // A plugin that is rebuilt while the dialog is open takes this editor with it.
        const QPointer<FileEdit> alive(this);
        const QString path = QFileDialog::getOpenFileName(window(), button_->accessibleName(), lastFolder());
        const auto content = path.isEmpty() || !alive ? std::nullopt : readForScene(window(), path);
        if (!content || !alive)
            return;
        const QString name = freeName(QFileInfo(path), *content);
        Q_EMIT fileRead(name, *content);
        commit_(name);
    }

    Commit commit_;
    QString name_;
    QMap<QString, QByteArray> files_;
    QPushButton* button_ = new QPushButton;
};

} // namespace

std::optional<QByteArray> readForScene(QWidget* parent, const QString& path) {
    QByteArray content;
    return runInBackground(parent, Text::tr("Opening %1…").arg(path), Text::tr("The file was not opened."),
                           [&] { content = contentOf(path); })
               ? std::optional(content)
               : std::nullopt;
}

ValueEditor fileEditor(const Parameter& parameter, const Commit& commit) {
    return (new FileEdit(parameter, commit))->asEditor(false);
}

} // namespace corpuscle

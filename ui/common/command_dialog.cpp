#include "ui/common/command_dialog.h"

#include "core/base/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace corpuscle {

void showCommand(QWidget* parent, const QString& title, const QString& advice, const QString& command) {
    QDialog dialog(parent);
    dialog.setObjectName("command");
    dialog.setWindowTitle(title);
    dialog.resize(620, 220);
    auto* label = new QLabel(advice);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* text = new QPlainTextEdit(command);
    text->setReadOnly(true);
    text->setAccessibleName(Text::tr("Command"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons->addButton(Text::tr("&Copy"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog,
                     [command] { QApplication::clipboard()->setText(command); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace corpuscle

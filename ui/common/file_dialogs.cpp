#include "ui/common/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace corpuscle {

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr qsizetype mostRecent = 8;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    recent.removeAll(absolute);
    recent.prepend(absolute);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().first()).path();
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useExtensionOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useExtensionOf);
    useExtensionOf(filters.first());
    const QString plain = QString(name).replace(QRegularExpression(R"([/\\:.])"), " ").simplified();
    // The dialog would enter a folder of that name.
    dialog.selectFile(dialog.directory().exists(plain) ? plain + '.' + dialog.defaultSuffix() : plain);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace corpuscle

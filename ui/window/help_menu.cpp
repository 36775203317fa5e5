
#include "core/api/registry.h"
#include "core/base/text.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/window/command_search.h"
#include "ui/window/manual.h"
#include "ui/window/menus.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QTextBrowser>

namespace corpuscle {
namespace {

/// Made from the actions themselves, so it cannot fall out of date.
void showKeys(QMainWindow* window) {
    QList<std::pair<QString, QString>> rows{{Text::tr("Wheel"), Text::tr("Zoom at the pointer")},
                                            {Text::tr("Middle drag, arrows"), Text::tr("Pan")},
                                            {Text::tr("Right drag"), Text::tr("Orbit in 3D, pan in 2D")},
                                            {Text::tr("Esc"), Text::tr("Cancel a drag, or select nothing")}};
    for (const QAction* action : window->actions())
        if (!action->shortcut().isEmpty())
            rows.append({action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
    const qsizetype half = (rows.size() + 1) / 2;
    QString html = "<table cellpadding=3 width=100%>";
    for (qsizetype i = 0; i < half; ++i) {
        html += "<tr>";
        for (const auto& [keys, meaning] : {rows[i], rows.value(i + half)})
            html += QString("<td align=right><b>%1</b></td><td>%2</td>")
                        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
        html += "</tr>";
    }
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("key-table");
    dialog->setWindowTitle(Text::tr("Keys"));
    dialog->resize(760, 620);
    auto* table = new QTextBrowser;
    table->setAccessibleName(Text::tr("Keys"));
    table->setHtml(html + "</table>");
    (new QVBoxLayout(dialog))->addWidget(table);
    dialog->show();
}

void showDevices(QMainWindow* window, const Registry& registry) {
    QStringList lines;
    if (!runInBackground(window, Text::tr("Looking for graphics cards…"), Text::tr("Devices"),
                         [&] { lines = registry.describeDevices(); }))
        return;
    QMessageBox box(QMessageBox::Information, Text::tr("Devices"), lines.join("\n\n"), QMessageBox::Ok,
                    window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

void fillHelpMenu(QMenu* menu, QMainWindow* window, const Registry& registry) {
    addAction(menu, {"manual", Text::tr("&Manual"), {Qt::Key_F1}},
              [window, &registry, manual = QPointer<QWidget>()]() mutable {
                  if (manual)
                      manual->activateWindow();
                  else
                      manual = showManual(window, registry);
              });
    addAction(menu, {"search", Text::tr("&Search Commands…"), {Qt::CTRL | Qt::Key_K}},
              [window] { showCommandSearch(window); });
    addAction(menu, {"keys", Text::tr("&Keys"), {Qt::Key_Question}}, [window] { showKeys(window); });
    addAction(menu, {"devices", Text::tr("&Devices")},
              [window, &registry] { showDevices(window, registry); });
    addAction(menu, {"about", Text::tr("&About Corpuscle")}, [window] {
        QMessageBox::about(
            window, Text::tr("About Corpuscle"),
            Text::tr("Corpuscle %1, a workbench for particle physics.\n\nIt is free software under the "
                     "GNU General Public License, version 3.\n\nIts particle data are from the Particle Data "
                     "Group's Review of Particle Physics, under CC BY 4.0.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace corpuscle

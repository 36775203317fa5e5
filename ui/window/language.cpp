#include "ui/window/language.h"

#include "core/base/text.h"
#include "ui/common/workspace.h"

#include <QActionGroup>
#include <QLibraryInfo>
#include <QProcess>
#include <QSettings>
#include <QTranslator>

namespace corpuscle {
namespace {

QString savedLanguage() {
    return QSettings().value("language").toString();
}

void restart(QWidget* window, const Workspace& workspace) {
    if (!window->close())
        return;
    QStringList arguments = workspace.pluginArguments();
    if (const QString& path = workspace.document.path(); !path.isEmpty())
        arguments << path;
    QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments);
}

} // namespace

void useSavedLanguage() {
    if (!savedLanguage().isEmpty())
        QLocale::setDefault(QLocale(savedLanguage()));
    auto *ours = new QTranslator(QCoreApplication::instance()), *qts = new QTranslator(ours);
    if (!ours->load(QLocale(), "corpuscle", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(ours);
    if (qts->load(QLocale(ours->language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

void addLanguageMenu(QMenu* parent, QWidget* window, Workspace& workspace) {
    QMenu* menu = parent->addMenu(Text::tr("&Language"));
    auto* group = new QActionGroup(menu);
    // Each in its own words, for whoever cannot read the present one.
    for (const auto& [code, name] :
         QList<std::pair<QString, QString>>{{"", Text::tr("As the System")},
                                            {"en", "English"},
                                            {"de", "Deutsch (maschinell übersetzt)"},
                                            {"es", "Español (traducción automática)"}}) {
        QAction* action = group->addAction(menu->addAction(name));
        action->setObjectName("language-" + code);
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        QObject::connect(action, &QAction::triggered, menu, [window, &workspace, chosen = code] {
            QSettings().setValue("language", chosen);
            Q_EMIT workspace.noticed({Text::tr("The language changes when Corpuscle is next started"),
                                      Text::tr("Restart Now"),
                                      [window, &workspace] { restart(window, workspace); }});
        });
    }
}

} // namespace corpuscle

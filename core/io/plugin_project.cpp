#include "core/io/plugin_project.h"

#include "core/base/error.h"
#include "core/base/library_folder.h"
#include "core/io/atomic_file.h"
#include "core/io/text/shell.h"

#include <QDir>
#include <QRegularExpression>

namespace corpuscle {
namespace {

QString capitalised(QString text) {
    return text.replace(0, 1, text[0].toUpper());
}

QString classNameOf(const QString& name) {
    QString joined;
    for (const QString& word : name.split('-'))
        joined += capitalised(word);
    return joined;
}

QString sourceFor(const QString& kind, const QString& name) {
    QFile file(":/examples/" + kind);
    file.open(QIODevice::ReadOnly);
    QString source = QString::fromUtf8(file.readAll());
    const QString example =
        QRegularExpression(R"re(return \{\s*(?:\.name = )?"([^"]*)")re").match(source).captured(1);
    // The label is the first text. The class gets a name that no type of ours has.
    const auto label = QRegularExpression(R"re(tr\("([^"]*)")re").match(source);
    source.replace(label.capturedStart(1), label.capturedLength(1), capitalised(name).replace('-', ' '));
    return source.replace('"' + example + '"', '"' + name + '"')
        .replace(QRegularExpression("(?<!\")\\b" + classNameOf(example) + "\\b"),
                 classNameOf(name) + "Plugin");
}

} // namespace

const Parameters& pluginProjectParameters() {
    static const Parameters all{
        parameter::line({"name", Text::tr("Name"),
                         Text::tr("What scene files will call it: small letters, digits and hyphens.")},
                        "my-force"),
        parameter::choice({"kind", Text::tr("Kind")}, {{"pair-force", Text::tr("Force between pairs")},
                                                       {"force", Text::tr("Force on each particle")},
                                                       {"field", Text::tr("Electric or magnetic field")},
                                                       {"bond", Text::tr("Bond between particles")},
                                                       {"integrator", Text::tr("Integrator")},
                                                       {"splitting", Text::tr("Splitting integrator")},
                                                       {"medium", Text::tr("Medium")},
                                                       {"format", Text::tr("File format")},
                                                       {"visualization", Text::tr("Layer")}})};
    return all;
}

QString writePluginProject(const QString& folder, const Values& choices) {
    const QString name = choices.text("name");
    if (!QRegularExpression(R"(\A[a-z][a-z0-9]*(-[a-z0-9]+)*\z)").match(name).hasMatch())
        throw InputError(
            Text::tr("“%1” will not do as a name; use small letters, digits and hyphens, as in my-force")
                .arg(name));
    const QDir project(QDir(folder).absoluteFilePath(name));
    if (!project.isEmpty())
        throw InputError(Text::tr("%1 already holds files").arg(project.path()));
    if (!project.mkpath("."))
        throw InputError(Text::tr("cannot make the folder %1").arg(project.path()));

    writeAtomically(project.filePath("plugin.cpp"), sourceFor(choices.text("kind"), name).toUtf8());
    writeAtomically(project.filePath("CMakeLists.txt"),
                    QString(R"(cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
project(%1 CXX)

find_package(Corpuscle REQUIRED HINTS [==[%2]==])
corpuscle_add_plugin(plugin SOURCES plugin.cpp)
set_target_properties(plugin PROPERTIES OUTPUT_NAME %1)
)")
                        .arg(name, QDir::cleanPath(libraryFolder() + "/.."))
                        .toUtf8());
    return project.path();
}

QString buildCommandsFor(const QString& project) {
    return shellCommand({"cd", project}) + "\ncmake -B build\ncmake --build build";
}

} // namespace corpuscle

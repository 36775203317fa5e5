#include "ui/commands/generator_dialog.h"

#include "core/api/generation.h"
#include "core/base/error.h"
#include "core/io/scene/reseeding.h"
#include "core/model/scene/particle_edits.h"
#include "core/run/edits/spawning.h"
#include "ui/common/background_task.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"
#include "ui/viewport/viewport.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace corpuscle {
namespace {

/// Generators declare their lengths for a view this many metres high.
constexpr double usualHeight = 10;

Values defaultsFor(const Extension& generator, const Workspace& workspace, const ViewFrame& view) {
    const double scale = roundAbove(0.7 * view.height / usualHeight, dimension::length, workspace.units());
    // Any other mass, such as one to circle, is taken to be the scene's heaviest.
    const auto masses = workspace.document.particles().mass.read();
    Values values;
    for (const Parameter& parameter : generator.parameters) {
        const Vec3 vector = toVec3(parameter.initial);
        if (workspace.document.settings().placement.contains(parameter.key))
            values.set(parameter.key, workspace.document.settings().placement[parameter.key]);
        else if (parameter.dimension == dimension::mass && !masses.empty())
            values.set(parameter.key, std::ranges::max(masses));
        else if (parameter.dimension != dimension::length)
            values.set(parameter.key, parameter.initial);
        else if (parameter.initial.isArray())
            values.set(parameter.key, toJson({vector[0] * scale, vector[1] * scale, vector[2] * scale}));
        else
            values.set(parameter.key, parameter.initial.toDouble() * scale);
    }
    const auto onGrid = [&](double x) { return std::round(x / view.gridSpacing) * view.gridSpacing; };
    values.set("position", toJson({onGrid(view.target[0]), onGrid(view.target[1]), onGrid(view.target[2])}));
    return values;
}

/// A file serves one use of a generator, so its name is not worth remembering.
bool namesFile(const Parameter& parameter, const Values& values) {
    bool names = false;
    forEachValue({parameter}, values, Parameter::Kind::File,
                 [&](const QJsonValue& /*name*/) { names = true; });
    return names;
}

/// A few stragglers beyond the edge are no reason to move the camera.
bool overflows(const Particles& particles, const ViewFrame& view) {
    std::size_t outside = 0;
    for (std::size_t i = 0; i < particles.size(); ++i)
        outside += length(vectorAt(particles.position, i) - view.target) > view.height ? 1 : 0;
    return 10 * outside > particles.size();
}

/// The scene remembers how they were made, so that a sweep's seeds can draw them anew.
bool addGenerated(Workspace& workspace, const Extension& generator, const Values& values,
                  const Particles& made) {
    Selection ids;
    const bool accepted = workspace.document.edit(Text::tr("Add %1").arg(generator.label), [&](Scene& scene) {
        ids = addCopies(scene, made);
        rememberGenerated(scene, {generator.name, values}, ids.front(), workspace.registry);
    });
    if (accepted)
        workspace.document.select(ids);
    return accepted;
}

} // namespace

void showGeneratorDialog(Viewport& viewport, Workspace& workspace, const Extension& generator,
                         const std::shared_ptr<Values>& typed) {
    const ViewFrame view = viewport.frame();
    auto* dialog = new QDialog(viewport.window());
    dialog->setObjectName("generator");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(generator.label);
    auto* help = new QLabel(generator.help);
    help->setTextFormat(Qt::PlainText);
    help->setWordWrap(true);

    // The generator's own parameters and the placing go on the left, the particles' properties on the right.
    const auto values = std::make_shared<Values>(defaultsFor(generator, workspace, view));
    for (const QString& key : typed->json().keys())
        if (key != "position")
            values->set(key, (*typed)[key]);
    const qsizetype split = generator.parameters.size() - generationParameters().size() + 6;
    const auto files = std::make_shared<QMap<QString, QByteArray>>();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    for (const Parameters& part : {generator.parameters.first(split), generator.parameters.sliced(split)}) {
        auto* form = new ParameterForm(part);
        const auto present = [form, values, &workspace] { form->present(*values, workspace.presentation()); };
        QObject::connect(form, &ParameterForm::edited, form,
                         [values, typed, present](const Parameter& parameter, const QJsonValue& value) {
                             values->set(parameter.key, merged((*values)[parameter.key], value));
                             if (!namesFile(parameter, *values))
                                 typed->set(parameter.key, (*values)[parameter.key]);
                             present();
                         });
        QObject::connect(
            form, &ParameterForm::fileRead, form,
            [files](const QString& name, const QByteArray& content) { files->insert(name, content); });
        present();
        form->setMinimumWidth(250);
        columns->addWidget(form, 1, Qt::AlignTop);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(Text::tr("&Add"), QDialogButtonBox::AcceptRole);
    add->setObjectName("add");
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(
        buttons, &QDialogButtonBox::accepted, dialog,
        [dialog, add, values, files, view, &viewport, &workspace, &generator] {
            add->setFocus();
            Particles made;
            const auto make = [&, scene = workspace.document.scene()] {
                made = generatedFor(scene, {generator.name, *values}, *files, workspace.registry);
            };
            if (runInBackground(dialog, Text::tr("Making particles…"), Text::tr("No particles were added."),
                                make) &&
                addGenerated(workspace, generator, *values, made)) {
                if (overflows(made, view))
                    viewport.fitAll();
                dialog->accept();
            }
        });

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(help);
    layout->addLayout(columns);
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace corpuscle

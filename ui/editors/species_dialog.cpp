#include "ui/editors/species_dialog.h"

#include "core/base/error.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "ui/common/background_task.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace corpuscle {
namespace {

/// The Particle Data Group's scheme leaves the codes from here on to its users.
constexpr SpeciesCode firstFreeCode = 9'900'001;

qsizetype indexOf(const Catalogue& catalogue, SpeciesCode code) {
    const QList<Values>& all = catalogue.definitions();
    return std::ranges::find(all, std::abs(code),
                             [](const Values& values) { return values.integer("pdg"); }) -
           all.begin();
}

Values freshDefinition(const Catalogue& catalogue) {
    SpeciesCode code = firstFreeCode;
    while (catalogue.find(code) != nullptr)
        ++code;
    return readValues(speciesParameters(), {{"pdg", code}, {"mass", "1 GeV/c^2"}, {"color", "#f2f2a0"}});
}

/// Particles that are already there follow the new definition.
void define(Scene& scene, qsizetype index, const Values& definition) {
    QList<Values> all = scene.settings.catalogue.definitions();
    const SpeciesCode former = all.value(index)["pdg"].toInt();
    all.resize(std::max(all.size(), index + 1));
    all[index] = definition;
    scene.settings.catalogue = Catalogue(all);
    const auto code = static_cast<SpeciesCode>(definition.integer("pdg"));
    scene.settings.placement.set("species", 0);
    changePlacement(scene.settings, "species", code);

    const World world = worldOf(scene.settings);
    for (Particles* particles : {&scene.start.particles, &scene.present.particles})
        for (std::size_t i = 0; i < particles->size() && former != 0; ++i)
            if (Particle particle = (*particles)[i]; std::abs(particle.species) == former) {
                applyValues(particle, Values({{"species", particle.species > 0 ? code : -code}}), world);
                particles->set(i, particle);
            }
}

} // namespace

bool isOwnSpecies(const Catalogue& catalogue, SpeciesCode code) {
    return indexOf(catalogue, code) < catalogue.definitions().size();
}

void removeSpecies(Workspace& workspace, SpeciesCode code) {
    workspace.document.edit(Text::tr("Remove a species"), [&](Scene& scene) {
        const auto isOfIt = [code](SpeciesCode species) { return std::abs(species) == std::abs(code); };
        if (std::ranges::any_of(scene.present.particles.species.read(), isOfIt) ||
            std::ranges::any_of(scene.start.particles.species.read(), isOfIt))
            throw InputError(Text::tr("there are still particles of this species"));
        QList<Values> all = scene.settings.catalogue.definitions();
        all.removeAt(indexOf(scene.settings.catalogue, code));
        if (isOfIt(scene.settings.catalogue.codeOf(scene.settings.placement["species"])))
            scene.settings.placement.set("species", 0);
        scene.settings.catalogue = Catalogue(all);
    });
}

void showSpeciesDialog(QWidget* parent, Workspace& workspace, SpeciesCode code) {
    const Catalogue& catalogue = workspace.document.settings().catalogue;
    const qsizetype index = indexOf(catalogue, code);
    const auto values =
        std::make_shared<Values>(catalogue.definitions().value(index, freshDefinition(catalogue)));

    auto* dialog = new QDialog(parent);
    dialog->setObjectName("species-dialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Your Own Species"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    Parameters all = speciesParameters();
    const auto decays = std::ranges::find(all, "decays", &Parameter::key) - all.begin();
    const std::array forms{new ParameterForm(all.first(decays)), new ParameterForm(all.sliced(decays + 1)),
                           new ParameterForm({all[decays]})};
    columns->addWidget(forms[0], 1, Qt::AlignTop);
    columns->addWidget(forms[1], 1, Qt::AlignTop);
    auto* decayColumn = new QVBoxLayout;
    auto* hint = new QLabel(all[decays].help);
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    decayColumn->addWidget(new QLabel(all[decays].label));
    decayColumn->addWidget(forms[2]);
    decayColumn->addWidget(hint, 1, Qt::AlignTop);
    columns->addLayout(decayColumn, 1);

    auto* problem = new QLabel;
    problem->setObjectName("problem");
    problem->setTextFormat(Qt::PlainText);
    problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setObjectName("define");
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(columns);
    layout->addWidget(problem);
    layout->addWidget(buttons);

    for (ParameterForm* form : forms) {
        const auto present = [form, values] { form->present(*values, {UnitSystem::Particle}); };
        QObject::connect(form, &ParameterForm::edited, form,
                         [values, present](const Parameter& parameter, const QJsonValue& value) {
                             values->set(parameter.key, value);
                             present();
                         });
        form->setMinimumWidth(250);
        present();
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &workspace] {
        accept->setFocus();
        const Edit edit = [&](Scene& scene) { define(scene, index, *values); };
        try {
            // The dialog stays open over a fault, so that nothing typed is lost.
            edited(workspace.document.scene(), edit);
            workspace.document.edit(Text::tr("Define %1").arg(values->text("name")), edit);
            dialog->accept();
        } catch (const InputError& error) {
            problem->setText(asSentence(messageOf(error)));
        }
    });
    dialog->open();
}

} // namespace corpuscle

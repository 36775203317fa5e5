#include "ui/commands/clipboard.h"

#include "core/io/text/table_reader.h"
#include "core/io/text/table_writer.h"
#include "core/model/scene/particle_edits.h"
#include "core/run/edits/copied_links.h"
#include "ui/commands/particle_commands.h"
#include "ui/common/workspace.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace corpuscle {
namespace {

/// Faulty links are no reason to refuse the particles.
Physics clipboardLinks(const Particles& pasted, const Registry& registry, QStringList& remarks) {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    try {
        return readLinks(content != nullptr ? content->data(linksMimeType) : QByteArray(), pasted, registry,
                         remarks);
    } catch (const InputError& error) {
        remarks << Text::tr("the links were left out: %1").arg(messageOf(error));
        return {};
    }
}

} // namespace

void copySelected(const Workspace& workspace) {
    const Document& document = workspace.document;
    const Particles chosen = particlesAmong(document.particles(), document.selection());
    QByteArray table;
    writeParticleTable([&](const QByteArray& row) { table += row; }, chosen, {}, workspace.world(), '\t');
    auto* content = new QMimeData;
    content->setText(QString::fromUtf8(table));
    if (const QByteArray links = writeLinks(document.settings(), chosen); !links.isEmpty())
        content->setData(linksMimeType, links);
    QGuiApplication::clipboard()->setMimeData(content);
}

void paste(Workspace& workspace, const Vec3& where) {
    QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    QBuffer table(&text);
    table.open(QIODevice::ReadOnly);
    try {
        QStringList remarks;
        Particles pasted =
            readParticleTable(table, workspace.world(), remarks, workspace.document.particles());
        const auto centre = centreOfMass(pasted, pasted.id.read(), workspace.world().kinematics);
        shiftParticles(pasted, where - centre.value_or(where), workspace.world());
        const Physics links = clipboardLinks(pasted, workspace.registry, remarks);
        if (addParticles(workspace,
                         Text::tr("Paste %n particle(s)", nullptr, static_cast<int>(pasted.size())), pasted,
                         links) &&
            !remarks.isEmpty())
            Q_EMIT workspace.noticed({remarks.join("; ")});
    } catch (const InputError& error) {
        Q_EMIT workspace.noticed(
            {Text::tr("The clipboard holds no table of particles: %1").arg(messageOf(error))});
    }
}

} // namespace corpuscle

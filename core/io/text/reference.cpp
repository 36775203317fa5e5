#include "core/io/text/reference.h"

#include "core/api/family.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/io/text/json_text.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

QString plain(QString text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#]))");
    return text.replace(markup, R"(\\1)").simplified();
}

QString code(const QJsonValue& value) {
    return '`' + jsonTextOf(value) + '`';
}

QString meaningOf(const Parameter& parameter) {
    QStringList sentences{plain(parameter.label) + '.', plain(parameter.help)}, choices;
    for (const Choice& choice : parameter.choices)
        choices << code(choice.value);
    if (!choices.isEmpty())
        sentences << Text::tr("One of %1.").arg(choices.join(", "));
    const auto& [minimum, maximum] = parameter.range;
    if (parameter.kind != Parameter::Kind::Species && std::isfinite(maximum))
        sentences << Text::tr("From %1 to %2.")
                         .arg(formatNumber(minimum == positive.minimum ? 0 : minimum, 9),
                              formatNumber(maximum, 9));
    else if (parameter.kind != Parameter::Kind::Species && std::isfinite(minimum))
        sentences << (minimum == positive.minimum ? Text::tr("More than 0.")
                                                  : Text::tr("At least %1.").arg(formatNumber(minimum, 9)));
    return sentences.join(' ').simplified();
}

QString tableOf(std::span<const Parameter> parameters) {
    QString table =
        "\n| " +
        QStringList{Text::tr("key"), Text::tr("default"), Text::tr("unit"), Text::tr("meaning")}.join(" | ") +
        " |\n| --- | --- | --- | --- |\n";
    for (const Parameter& parameter : parameters)
        table += QString("| `%1` | %2 | %3 | %4 |\n")
                     .arg(parameter.key, code(parameter.initial), plain(siUnit(parameter.dimension)),
                          meaningOf(parameter));
    return parameters.empty() ? QString() : table;
}

} // namespace

QString referenceOf(const Registry& registry) {
    QString page = "# " + Text::tr("Reference") + "\n\n" +
                   Text::tr("Made from the plugins' own declarations, by `corpuscle-cli reference`.") + '\n';
    for (const FamilyInfo& family : families()) {
        const Parameters common = commonParameters({{}, family.family});
        page += "\n## " + family.key + '\n';
        if (!common.isEmpty())
            page += '\n' + Text::tr("Each has these:") + '\n' + tableOf(common);
        for (const Extension* extension : registry.extensions(family.family))
            page +=
                QString("\n### %1\n\n**%2.** %3\n")
                    .arg(plain(extension->name), plain(extension->label), plain(extension->help)) +
                tableOf(std::span(extension->parameters)
                            .first(static_cast<std::size_t>(extension->parameters.size() - common.size())));
    }
    return page;
}

} // namespace corpuscle

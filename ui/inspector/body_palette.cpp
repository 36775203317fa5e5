#include "ui/inspector/body_palette.h"

#include "core/base/text.h"
#include "ui/common/choice_box.h"
#include "ui/common/workspace.h"

namespace corpuscle {
namespace {

struct Body {
    QString name;
    Values values;
};

QList<Body> bodies() {
    const auto body = [](const QString& name, const char* charge, const char* mass, const char* radius) {
        return Body{
            name,
            readGivenValues(
                placementParameters(),
                {{"species", 0}, {"energy", 0}, {"charge", charge}, {"mass", mass}, {"radius", radius}})};
    };
    return {body(Text::tr("Charged ball"), "5 uC", "20 g", "0.1 m"),
            body(Text::tr("Moon"), "0", "0.0123 Mearth", "1737 km"),
            body(Text::tr("Earth"), "0", "1 Mearth", "6371 km"),
            body(Text::tr("Jupiter"), "0", "317.83 Mearth", "69911 km"),
            body(Text::tr("Sun"), "0", "1 Msun", "695700 km")};
}

Values resembling(Values placement, const Body& body) {
    for (const QString& key : body.values.json().keys())
        placement.set(key, body.values[key]);
    return placement;
}

} // namespace

QWidget* bodyPalette(Workspace& workspace) {
    auto* box = new ChoiceBox;
    box->setObjectName("body");
    box->setAccessibleName(Text::tr("Kind of body"));
    box->setPlaceholderText(Text::tr("Choose a body…"));
    const QList<Body> all = bodies();
    for (const Body& body : all)
        box->addItem(body.name);
    Document& document = workspace.document;
    QObject::connect(box, &QComboBox::activated, box, [all, &document](int index) {
        document.edit(Text::tr("Choose %1").arg(all[index].name), [&](Scene& scene) {
            scene.settings.placement = resembling(scene.settings.placement, all[index]);
        });
    });
    const auto follow = [all, box, &document] {
        const Values& placement = document.settings().placement;
        const auto same = std::ranges::find_if(
            all, [&](const Body& body) { return resembling(placement, body) == placement; });
        box->setCurrentIndex(same == all.end() ? -1 : static_cast<int>(same - all.begin()));
    };
    QObject::connect(&document, &Document::settingsChanged, box, follow);
    follow();
    return box;
}

} // namespace corpuscle

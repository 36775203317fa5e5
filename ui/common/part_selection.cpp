#include "ui/common/part_selection.h"

#include "ui/common/workspace.h"

namespace corpuscle {

PartSelection::PartSelection(Workspace& workspace) : workspace_(workspace) {
    const Document& document = workspace.document;
    connect(&document, &Document::settingsChanged, this, &PartSelection::followSettings);
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Replaced)
            select({});
    });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (!document.selection().empty())
            select({});
    });
    connect(&workspace, &Workspace::pluginsChanged, this, [this] { select({}); });
}

void PartSelection::select(const std::optional<Apparatus>& part) {
    if (part) {
        workspace_.document.select({});
        list_ = workspace_.document.settings().*listOf(part->extension->family);
    }
    if (std::exchange(part_, part) != part)
        Q_EMIT changed();
}

/// It keeps its place when its values change, and is found by them when others come or go.
void PartSelection::followSettings() {
    if (!part_)
        return;
    const QList<Component> before =
        std::exchange(list_, workspace_.document.settings().*listOf(part_->extension->family));
    const Component& former = before[part_->index];
    const Component inItsPlace = list_.value(part_->index);
    const bool stays =
        inItsPlace == former || (before.size() == list_.size() && inItsPlace.type == former.type);
    const qsizetype index = stays ? part_->index : list_.indexOf(former);
    if (index < 0)
        select({});
    else if (index != part_->index)
        select(Apparatus{part_->extension, index});
}

} // namespace corpuscle

#include "ui/gallery/gallery.h"

#include "core/base/text.h"
#include "core/io/scene/presets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace corpuscle {
namespace {

constexpr QSize thumbnailSize(176, 110);

QListWidget* presetList() {
    auto* list = new QListWidget;
    list->setObjectName("presets");
    list->setAccessibleName(Text::tr("Presets"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(thumbnailSize);
    list->setGridSize(thumbnailSize + QSize(14, 2 * list->fontMetrics().height()));
    for (const Preset& preset : presets()) {
        QIcon thumbnail(":/thumbnails/" + preset.name + ".png");
        // Selecting must not tint the picture.
        thumbnail.addFile(":/thumbnails/" + preset.name + ".png", {}, QIcon::Selected);
        list->addItem(new QListWidgetItem(thumbnail, preset.title));
    }
    return list;
}

QLineEdit* searchFor(QListWidget* list) {
    auto* search = new QLineEdit;
    search->setObjectName("preset-search");
    search->setPlaceholderText(Text::tr("Search titles, groups and notes"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    QObject::connect(search, &QLineEdit::textChanged, list, [list](const QString& text) {
        const auto fits = [&text](const QString& words) {
            return words.contains(text.trimmed(), Qt::CaseInsensitive);
        };
        int best = -1;
        for (int row = 0; row < list->count(); ++row) {
            const Preset& preset = presets()[row];
            const bool shown = fits(preset.title) || fits(preset.group) || fits(preset.notes);
            list->setRowHidden(row, !shown);
            if (shown && (best < 0 || (fits(preset.title) && !fits(presets()[best].title))))
                best = row;
        }
        if (best >= 0)
            list->setCurrentRow(best);
    });
    return search;
}

} // namespace

void showGallery(QWidget* parent, const std::function<void(const QString&)>& open) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("gallery");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Gallery"));
    dialog->resize(1080, 640);
    QListWidget* list = presetList();
    auto* notes = new QLabel;
    notes->setObjectName("preset-notes");
    notes->setTextFormat(Qt::RichText);
    notes->setWordWrap(true);
    notes->setAlignment(Qt::AlignTop);
    notes->setFixedWidth(250);
    QObject::connect(list, &QListWidget::currentRowChanged, notes, [notes](int row) {
        const Preset preset = presets().value(row);
        notes->setText(QString("<p>%1</p><h3>%2</h3><p>%3</p>")
                           .arg(preset.group.toHtmlEscaped(), preset.title.toHtmlEscaped(),
                                preset.notes.toHtmlEscaped().replace("\n\n", "</p><p>")));
    });
    list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [parent, list, open] {
        // Once the gallery has gone, since opening may ask about unsaved work.
        QMetaObject::invokeMethod(
            parent, [open, address = presets().value(list->currentRow()).address()] { open(address); },
            Qt::QueuedConnection);
    });

    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(list, 1);
    columns->addWidget(notes);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(searchFor(list));
    layout->addLayout(columns);
    layout->addWidget(buttons);
    list->setFocus();
    dialog->open();
}

} // namespace corpuscle

#include "ui/import/table_preview.h"

#include "ui/common/background_task.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace corpuscle {
namespace {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QTreeWidget* listOf(const QList<ColumnReading>& columns) {
    auto* list = new QTreeWidget;
    list->setObjectName("table-columns");
    list->setAccessibleName(Text::tr("Columns"));
    list->setHeaderLabels({Text::tr("Column"), Text::tr("Read as"), Text::tr("Unit"), Text::tr("First cell"),
                           Text::tr("Which is")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->setSelectionMode(QTreeWidget::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const ColumnReading& column : columns) {
        if (column.heading.isEmpty() && column.cell.isEmpty())
            continue;
        const bool ignored = column.meaning.isEmpty();
        auto* item = new QTreeWidgetItem(
            list, {column.heading, ignored ? Text::tr("ignored") : column.meaning,
                   column.unitAssumed ? Text::tr("%1 (assumed)").arg(column.unit) : column.unit,
                   column.cell.simplified(), column.value.simplified()});
        for (int at = 0; ignored && at < list->columnCount(); ++at)
            item->setForeground(at, list->palette().placeholderText());
    }
    return list;
}

} // namespace

TableUse previewTable(QWidget* parent, const Reading& reading, std::size_t count, bool onlyAdding) {
    QDialog dialog(parent);
    dialog.setObjectName("table-preview");
    dialog.setWindowTitle(Text::tr("Table of Particles"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(
        Text::tr("Particles in %1: %2")
            .arg(QFileInfo(reading.paths.value(0)).fileName(), QLocale().toString(quint64{count}))));
    layout->addWidget(listOf(reading.columns), 1);
    if (!reading.remarks.isEmpty())
        layout->addWidget(plainLabel(asSentence(reading.remarks.join("; ").left(600))));
    if (std::ranges::any_of(reading.columns, &ColumnReading::unitAssumed))
        layout->addWidget(
            plainLabel(Text::tr("For another unit, name it in the file's header, as in “x [mm]”.")));

    TableUse use = TableUse::None;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto offer = [&](TableUse offered, const QString& name, const QString& text) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&use, offered] { use = offered; });
        return button;
    };
    QPushButton* open = onlyAdding ? nullptr : offer(TableUse::Open, "open-table", Text::tr("&Open"));
    QPushButton* add = offer(TableUse::Add, "add-table", Text::tr("&Add to Scene"));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout->addWidget(buttons);
    (onlyAdding ? add : open)->setFocus();
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 105, dialog.fontMetrics().height() * 24);
    dialog.exec();
    return use;
}

} // namespace corpuscle

#include "ui/editors/species_box.h"

#include "core/api/view/primitives.h"
#include "core/base/error.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QPainter>
#include <QTimer>

namespace corpuscle {

QIcon iconOf(const Species* species, double charge) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(colorOf(0, species, species != nullptr ? species->charge : charge)));
    painter.drawEllipse(6, 6, 20, 20);
    painter.end();
    return picture;
}

QString titleOf(const Species& species) {
    QStringList words{species.symbol, species.label};
    words.removeDuplicates();
    const QString title = words.join("  ");
    return words.contains(species.name) ? title : Text::tr("%1 (%2)").arg(title, species.name);
}

SpeciesBox::SpeciesBox(const std::function<void(SpeciesCode)>& commit) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(18);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(this, &QComboBox::activated, this,
            [this, commit](int index) { commit(itemData(index).toInt()); });
    // A whole name means that species, and any other text its first match.
    connect(lineEdit(), &QLineEdit::returnPressed, this, [this, commit] {
        if (findText(currentText()) >= 0)
            return;
        try {
            commit(catalogue_.require(currentText()).code);
        } catch (const InputError&) {
            if (const int match = findText(currentText().trimmed(), Qt::MatchContains); match >= 0)
                commit(itemData(match).toInt());
        }
        showChosen();
    });
}

void SpeciesBox::fill() {
    if (std::exchange(filled_, true))
        return;
    clear();
    addItem(Text::tr("None"), 0);
    for (const Species* species : catalogue_.all())
        addItem(iconOf(species), titleOf(*species), species->code);
    completer()->popup()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    showChosen();
}

void SpeciesBox::present(const QJsonValue& value, const Catalogue& catalogue) {
    const bool renewed = std::exchange(catalogue_, catalogue) != catalogue;
    filled_ &= !renewed;
    if (std::exchange(chosen_, value) == value && !renewed && !currentText().isEmpty())
        return;
    if (chosen_ != 0 && !chosen_.isNull())
        fill();
    showChosen();
}

void SpeciesBox::showChosen() {
    lineEdit()->setPlaceholderText(chosen_.isNull() ? Text::tr("mixed") : QString());
    QString text = chosen_ == 0 ? Text::tr("None") : chosen_.toVariant().toString();
    try {
        setCurrentIndex(chosen_.isNull() ? -1 : findData(catalogue_.codeOf(chosen_)));
        text = currentIndex() >= 0 ? itemText(currentIndex()) : text;
    } catch (const InputError&) {
        // The run reports a name that is not known; here it shows as it is.
    }
    setEditText(text);
    lineEdit()->setCursorPosition(0);
}

void SpeciesBox::showPopup() {
    fill();
    ChoiceBox::showPopup();
}

void SpeciesBox::focusInEvent(QFocusEvent* event) {
    fill();
    ChoiceBox::focusInEvent(event);
    // After the click that brought the focus has placed the cursor.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, lineEdit(), &QLineEdit::selectAll);
}

void SpeciesBox::focusOutEvent(QFocusEvent* event) {
    ChoiceBox::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        showChosen();
}

} // namespace corpuscle

#pragma once

#include "core/model/species/species.h"
#include "ui/common/choice_box.h"

namespace corpuscle {

/// A list of the species, which typing a part of a name narrows down.
class SpeciesBox : public ChoiceBox {
public:
    explicit SpeciesBox(const std::function<void(SpeciesCode)>& commit);

    /// Null stands for several that differ.
    void present(const QJsonValue& value, const Catalogue& catalogue);

    void showPopup() override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Only when it is first used, so that a scene without species never reads the catalogue.
    void fill();
    void showChosen();

    Catalogue catalogue_;
    bool filled_ = false;
    QJsonValue chosen_ = 0;
};

/// A dot of its colour.
QIcon iconOf(const Species* species, double charge = 0);
/// Its symbol, its label and its name in files.
QString titleOf(const Species& species);

} // namespace corpuscle

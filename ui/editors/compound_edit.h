#pragma once

#include "ui/editors/value_editors.h"

#include <QWidget>

class QVBoxLayout;

namespace corpuscle {

class ParameterForm;

/// An editor of several widgets. It commits its whole value, and tells its form what else goes on inside it.
class CompoundEdit : public QWidget {
    Q_OBJECT

public:
    virtual void present(const QJsonValue& value, const Presentation& how) = 0;

    /// For makeEditor().
    ValueEditor asEditor(bool wide, bool labelled = false);

Q_SIGNALS:
    void slideBegan();
    void slideEnded();
    void fileRead(const QString& name, const QByteArray& content);

protected:
    CompoundEdit();

    /// Adds a form below the other widgets. `edited` receives a key, and a value that is still to be
    /// merged().
    ParameterForm* addForm(const Parameters& parameters,
                           const std::function<void(const QString&, const QJsonValue&)>& edited);

    QVBoxLayout* column() const { return column_; }

private:
    QVBoxLayout* column_;
};

} // namespace corpuscle

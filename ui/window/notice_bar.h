#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace corpuscle {

class Workspace;
struct Notice;

/// Shows why something was refused or the run stopped, without taking the focus.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(Workspace& workspace);

    QString text() const;

private:
    void present(const Notice& notice);
    void followRun();

    Workspace& workspace_;
    QLabel* label_;
    QPushButton* button_;
    std::function<void()> remedy_;
    /// It goes away by itself once the scene runs again.
    bool showsRunError_ = false;
};

} // namespace corpuscle

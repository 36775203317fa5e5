#pragma once

#include <QWidget>

class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace corpuscle {

/// A heading that folds its contents away.
class Section : public QWidget {
public:
    enum class Level { Main, Item };

    Section(const QString& title, Level level, bool open);

    void add(QWidget* widget);
    /// After the title.
    void addToHeading(QWidget* widget);
    void clear();
    void setOpen(bool open);
    void setTitle(const QString& title);

private:
    QToolButton* toggle_;
    QHBoxLayout* heading_;
    QWidget* body_;
    QVBoxLayout* contents_;
};

/// A small flat button for a heading.
QToolButton* headingButton(const QString& iconName, const QString& label);

} // namespace corpuscle

#pragma once

#include "core/base/progress.h"

class QWidget;

namespace corpuscle {

/// Does `work` on another thread while the window keeps painting but takes no input, and shows `what` if that
/// takes a while. If the work fails, it tells the user why under the heading `failure`, and returns false.
bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void()>& work);

/// The same for work that reports its progress, and that the user can therefore cancel. That too returns
/// false, but with no message.
bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void(const Progress&)>& work);

/// The same for work that cannot say how far it has come, but that gives up when it is asked to.
bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void(const std::stop_token&)>& work);

/// A modal message whose text is shown as it is.
void showProblem(QWidget* parent, const QString& heading, const QString& reason);

/// Messages begin in lower case, to follow a program's name or a place; this makes one stand alone.
QString asSentence(const QString& message);

} // namespace corpuscle

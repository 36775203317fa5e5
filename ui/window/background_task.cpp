#include "ui/window/background_task.h"

#include "core/model/error.h"

#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace corpuscle {

bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void()>& work) {
    std::optional<QString> problem;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work();
        } catch (const std::exception& error) {
            problem = messageOf(error);
        }
    }));
    QEventLoop waiting;
    QObject::connect(thread.get(), &QThread::finished, &waiting, &QEventLoop::quit);
    thread->start();
    {
        QProgressDialog progress({}, {}, 0, 0, parent);
        auto* label = new QLabel(what);
        label->setTextFormat(Qt::PlainText);
        progress.setLabel(label);
        QTimer::singleShot(400, &progress, &QProgressDialog::show);
        waiting.exec(QEventLoop::ExcludeUserInputEvents);
    }
    thread->wait();
    if (problem)
        showProblem(parent, failure, *problem);
    return !problem;
}

void showProblem(QWidget* parent, const QString& heading, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, Text::tr("Corpuscle"), heading + "\n\n" + asSentence(reason),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString asSentence(const QString& message) {
    // A first word such as a file's name or a key keeps its case.
    const QString first = message.section(' ', 0, 0);
    const bool isWord = std::ranges::all_of(first, [](QChar letter) { return letter.isLetter(); });
    const QString sentence = isWord ? message.left(1).toUpper() + message.mid(1) : message;
    return sentence.endsWith('.') ? sentence : sentence + '.';
}

} // namespace corpuscle

#include "ui/window/manual.h"

#include "core/base/text.h"
#include "core/io/text/reference.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace corpuscle {
namespace {

const QStringList pages{"tutorial",     "window", "lens",      "physics",  "electrodes", "magnets",
                        "shapes",       "beams",  "particles", "formulas", "importing",  "formats",
                        "command-line", "sweeps", "gpu",       "plugins",  "reference",  "performance"};

class Page : public QTextBrowser {
public:
    explicit Page(const Registry& registry) : registry_(registry) {
        setObjectName("page");
        setAccessibleName(Text::tr("Manual"));
        setOpenLinks(false);
        document()->setDocumentMargin(14);
    }

    QString textOf(const QString& name) const {
        if (name == "reference")
            return referenceOf(registry_);
        QFile file(":/docs/" + name + ".md");
        file.open(QIODevice::ReadOnly);
        return QString::fromUtf8(file.readAll());
    }

    /// Qt's Markdown leaves no room around headings or within tables.
    void open(const QString& name) {
        setMarkdown(textOf(name));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().placeholderText());
                table->setFormat(format);
            }
    }

    void goToHeading(const QString& anchor) {
        static const QRegularExpression unsaid(R"([^\w -])");
        moveCursor(QTextCursor::End);
        QTextBlock block = document()->lastBlock();
        while (block.previous().isValid() &&
               (block.blockFormat().headingLevel() == 0 ||
                block.text().toLower().remove(unsaid).replace(' ', '-') != anchor))
            block = block.previous();
        setTextCursor(QTextCursor(block));
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        const QImage image(":/docs/" + name.path());
        return image.isNull() ? image
                              : image.scaledToWidth(std::min(image.width(), 700), Qt::SmoothTransformation);
    }

private:
    const Registry& registry_;
};

} // namespace

QWidget* showManual(QWidget* parent, const Registry& registry) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Manual"));
    dialog->resize(980, 660);
    auto* page = new Page(registry);
    auto* contents = new QListWidget;
    contents->setAccessibleName(Text::tr("Pages"));
    contents->setFixedWidth(190);
    for (const QString& name : pages)
        contents->addItem(page->textOf(name).section('\n', 0, 0).sliced(2));
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(190);

    QObject::connect(contents, &QListWidget::currentRowChanged, page,
                     [page](int row) { page->open(pages.value(row)); });
    QObject::connect(page, &QTextBrowser::anchorClicked, page, [page, contents](const QUrl& link) {
        if (const qsizetype row = pages.indexOf(link.path().section('.', 0, 0)); row >= 0)
            contents->setCurrentRow(static_cast<int>(row));
        if (link.hasFragment())
            page->goToHeading(link.fragment());
    });
    QObject::connect(search, &QLineEdit::returnPressed, page, [page, search] {
        if (page->find(search->text()))
            return;
        page->moveCursor(QTextCursor::Start);
        page->find(search->text());
    });
    contents->setCurrentRow(0);
    auto* layout = new QGridLayout(dialog);
    layout->addWidget(contents, 0, 0);
    layout->addWidget(search, 1, 0);
    layout->addWidget(page, 0, 1, 2, 1);
    dialog->show();
    return dialog;
}

} // namespace corpuscle

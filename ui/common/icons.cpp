#include "ui/common/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace corpuscle {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor tint = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        const QString key = QString("%1 %2 %3").arg(name_, tint.name()).arg(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        QFile file(":/icons/" + name_ + ".svg");
        file.open(QIODevice::ReadOnly);
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", tint.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIcon(name));
}

} // namespace corpuscle

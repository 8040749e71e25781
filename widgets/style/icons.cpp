#include "widgets/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace formwright {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(const QString& name, QColor Theme::* colour)
        : path_(":/icons/" + name + ".svg"), colour_(colour) {
        if (!QFile::exists(path_)) {
            path_ = ":/icons/object.svg";
        }
    }

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (theme().*colour_).name();
        const double opacity = mode == QIcon::Disabled ? 0.3 : 1;
        const QString key = QStringLiteral("%1 %2 %3 %4x%5")
                                .arg(path_, colour)
                                .arg(opacity)
                                .arg(size.width())
                                .arg(size.height());
        QPixmap result;
        QFile file(path_);
        if (!QPixmapCache::find(key, &result) && !size.isEmpty() &&
            file.open(QIODevice::ReadOnly)) {
            QImage image(size, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setOpacity(opacity);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toUtf8())).render(&painter);
            painter.end();
            result = QPixmap::fromImage(image);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString path_;
    QColor Theme::* colour_;
};

}  // namespace

QIcon icon(const QString& name, QColor Theme::* colour) {
    return QIcon(new ThemedIcon(name, colour));
}

}  // namespace formwright

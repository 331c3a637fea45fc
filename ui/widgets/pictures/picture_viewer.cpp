#include "ui/widgets/pictures/picture_viewer.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/pictures/picture_canvas.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QPainter>
#include <QScreen>
#include <QSlider>

namespace callsheet::ui {
namespace {

QDialog* pictureDialog(QWidget* parent, const char* name, const QString& title, QSize picture) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(
        (picture + QSize(24, 70)).expandedTo({620, 420}).boundedTo(parent->screen()->availableSize() * 0.85));
    return dialog;
}

QLayout* markingTools(PictureCanvas* canvas, const Theme& theme) {
    QPushButton* circle = iconButton("markCircle", theme.icon(Icon::Circle), QObject::tr("Mark with a circle"), [] {});
    QPushButton* arrow = iconButton("markArrow", theme.icon(Icon::Arrow), QObject::tr("Mark with an arrow"), [] {});
    const auto offer = [canvas](QPushButton* chosen, QPushButton* other, PictureCanvas::Tool tool) {
        chosen->setCheckable(true);
        QObject::connect(chosen, &QPushButton::clicked, canvas, [=](bool on) {
            other->setChecked(false);
            canvas->setTool(on ? tool : PictureCanvas::Tool::Drag);
            canvas->setFocus();
        });
    };
    offer(circle, arrow, PictureCanvas::Tool::Circle);
    offer(arrow, circle, PictureCanvas::Tool::Arrow);
    return row({circle, arrow,
                iconButton("removeMark", theme.icon(Icon::Revert), QObject::tr("Remove the last mark"),
                           [canvas] { canvas->removeLastMark(); })});
}

class WipeView final : public QWidget {
public:
    WipeView(QPixmap before, QPixmap after, const QSlider* slider)
        : m_before(std::move(before)), m_after(std::move(after)), m_slider(slider) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        connect(slider, &QSlider::valueChanged, this, [this] { update(); });
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QRect frame({}, m_after.size().scaled(size(), Qt::KeepAspectRatio));
        frame.moveCenter(rect().center());
        const int edge = frame.left() + (frame.width() * m_slider->value() / m_slider->maximum());
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(frame, m_after);
        painter.setClipRect(0, 0, edge + 1, height());
        painter.drawPixmap(frame, m_before);
        painter.fillRect(edge - 1, frame.top(), 2, frame.height(), Qt::white);
    }

    QPixmap m_before;
    QPixmap m_after;
    const QSlider* m_slider;
};

} // namespace

QPixmap pixmapOf(const Picture& picture) {
    return QPixmap::fromImage(QImage::fromData(picture.bytes));
}

void showPicture(QWidget* parent, const Theme& theme, const Picture& picture,
                 const std::function<void(const QImage&, const level::Marks&)>& takeMarked) {
    const QPixmap whole = pixmapOf(picture);
    QDialog* dialog = pictureDialog(parent, "pictureViewer", QObject::tr("Picture"), whole.size());
    auto* canvas = new PictureCanvas(whole);
    const auto save = [dialog, picture] {
        saveAs(dialog, "picture." + picture.mimeType.section('/', 1), [picture] { return picture.bytes; });
    };
    QHBoxLayout* controls = row(
        {iconButton("zoomOut", theme.icon(Icon::ZoomOut), QObject::tr("Zoom out"), [canvas] { canvas->zoomBy(0.8); }),
         iconButton("zoomIn", theme.icon(Icon::ZoomIn), QObject::tr("Zoom in"), [canvas] { canvas->zoomBy(1.25); }),
         Stretch(),
         button("copyPicture", QObject::tr("Copy"),
                [canvas] { QApplication::clipboard()->setImage(canvas->marked()); }),
         button("savePicture", QObject::tr("Save…"), save),
         button("closePicture", QObject::tr("Close"), [dialog] { dialog->close(); })});
    if (takeMarked) {
        controls->insertLayout(2, markingTools(canvas, theme));
        QPushButton* take = button("takeMarked", QObject::tr("Use in the message"), [=] {
            takeMarked(canvas->marked(), canvas->marks());
            dialog->close();
        });
        take->setProperty("primary", true);
        controls->addWidget(take);
    }
    dialog->setLayout(column({canvas, controls}));
    dialog->open();
}

void comparePictures(QWidget* parent, const Picture& before, const Picture& after) {
    const QPixmap later = pixmapOf(after);
    QDialog* dialog = pictureDialog(parent, "pictureComparison", QObject::tr("Before and after"), later.size());
    auto* slider = named(new QSlider(Qt::Horizontal), "wipe", QObject::tr("How much of the earlier picture shows"));
    slider->setRange(0, 100);
    slider->setValue(50);
    dialog->setLayout(column({new WipeView(pixmapOf(before), later, slider),
                              row({new QLabel(QObject::tr("Before")), slider, new QLabel(QObject::tr("After")),
                                   button("closePicture", QObject::tr("Close"), [dialog] { dialog->close(); })})}));
    dialog->open();
}

} // namespace callsheet::ui

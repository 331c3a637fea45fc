#include "ui/widgets/picture_viewer.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QScreen>

namespace callsheet::ui {

QPixmap pixmapOf(const Picture& picture) {
    return QPixmap::fromImage(QImage::fromData(picture.bytes));
}

void showPicture(QWidget* parent, const Picture& picture) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("pictureViewer");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Picture"));
    const QPixmap whole = pixmapOf(picture);
    const QSize room = parent->screen()->availableSize() * 0.85;
    auto* view = named(new QLabel, "picture", dialog->windowTitle());
    view->setPixmap(whole.scaled(whole.size().boundedTo(room), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    view->setAlignment(Qt::AlignCenter);
    const auto save = [dialog, picture] {
        saveAs(dialog, "picture." + picture.mimeType.section('/', 1), [picture] { return picture.bytes; });
    };
    dialog->setLayout(column(
        {view,
         row({Stretch(),
              button("copyPicture", QObject::tr("Copy"), [whole] { QApplication::clipboard()->setPixmap(whole); }),
              button("savePicture", QObject::tr("Save…"), save),
              button("closePicture", QObject::tr("Close"), [dialog] { dialog->close(); })})}));
    dialog->show();
}

} // namespace callsheet::ui

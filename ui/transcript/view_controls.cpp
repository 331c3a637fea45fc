#include "ui/transcript/view_controls.h"

#include "core/net/http.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace callsheet::ui {

void showViewMenu(QWidget* view, QPoint globalPosition, const ViewMenu& contents) {
    auto* menu = new QMenu(view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QObject::tr("Copy"), view, contents.copy)->setEnabled(contents.hasSelection);
    menu->addAction(QObject::tr("Select all"), view, contents.selectAll);
    if (isWebAddress(contents.link))
        menu->addAction(QObject::tr("Copy link address"), view,
                        [link = contents.link] { QGuiApplication::clipboard()->setText(link.toEncoded()); });
    menu->popup(globalPosition);
}

} // namespace callsheet::ui

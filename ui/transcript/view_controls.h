#pragma once

#include <QUrl>
#include <QWidget>
#include <functional>

// The controls that each view has around the document.
namespace callsheet::ui {

struct ViewLabels {
    QString latest = QObject::tr("Latest");
    QString copied = QObject::tr("Copied");
    QString wideTable = QObject::tr("Scroll sideways for more columns");
    QString before = QObject::tr("Before");
    QString after = QObject::tr("After");
};

struct ViewMenu {
    bool hasSelection = false;
    /// The link under the pointer, if any.
    QUrl link;
    std::function<void()> copy;
    std::function<void()> selectAll;
};

void showViewMenu(QWidget* view, QPoint globalPosition, const ViewMenu& contents);

} // namespace callsheet::ui

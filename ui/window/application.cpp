#include "ui/window/application.h"

#include "ui/theme/flat_style.h"
#include "ui/transcript/transcript_view.h"

#include <QApplication>
#include <QFontDatabase>

namespace callsheet::ui {

void prepareForWindow(bool runningAsRoot) {
    TranscriptView::prepareProcess(runningAsRoot);
}

void dressApplication() {
    QApplication::setStyle(new FlatStyle);
    for (const char* file : {":/fonts/Inter-Regular.otf", ":/fonts/Inter-SemiBold.otf"})
        QFontDatabase::addApplicationFont(file);
    QFont font("Inter");
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/callsheet.svg"));
    QApplication::setDesktopFileName("callsheet");
    QApplication::setQuitOnLastWindowClosed(false);
}

} // namespace callsheet::ui

#include "ui/widgets/controls/fitting_tabs.h"

#include "ui/widgets/parts.h"

#include <QTabBar>

namespace callsheet::ui {

FittingTabs::FittingTabs() {
    setElideMode(Qt::ElideRight);
    setUsesScrollButtons(false);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (isVisible())
            fit();
    });
}

void FittingTabs::addPage(QWidget* page, const QString& name, const QIcon& icon) {
    m_tabs.push_back({name, icon});
    tabBar()->setAccessibleTabName(addTab(page, name), name);
}

void FittingTabs::resizeEvent(QResizeEvent* event) {
    QTabWidget::resizeEvent(event);
    fit();
}

void FittingTabs::fit() {
    const auto show = [this](bool allNames) {
        restyle(tabBar(), "crowded", !allNames);
        for (int index = 0; const Tab& tab : m_tabs) {
            const bool byName = allNames || index == currentIndex();
            if (tabText(index).isEmpty() == byName) {
                setTabText(index, byName ? tab.name : QString());
                setTabIcon(index, byName ? QIcon() : tab.icon);
                setTabToolTip(index, byName ? QString() : tab.name);
            }
            ++index;
        }
    };
    show(true);
    if (tabBar()->x() + tabBar()->sizeHint().width() > width())
        show(false);
}

} // namespace callsheet::ui

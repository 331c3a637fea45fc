#pragma once

#include <QTabWidget>
#include <vector>

namespace callsheet::ui {

/// Tabs whose names are never cut. Where there is no room for all names, the inactive tabs show an icon instead.
class FittingTabs final : public QTabWidget {
public:
    FittingTabs();

    void addPage(QWidget* page, const QString& name, const QIcon& icon);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    struct Tab {
        QString name;
        QIcon icon;
    };
    std::vector<Tab> m_tabs;
};

} // namespace callsheet::ui

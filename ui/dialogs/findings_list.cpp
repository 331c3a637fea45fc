#include "ui/dialogs/findings_list.h"

#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <array>

namespace callsheet::ui {

QWidget* findingsList(const std::vector<Finding>& findings, const Theme& theme) {
    // In the order of Health.
    constexpr std::array signs{std::pair(Icon::Check, "good"), std::pair(Icon::Warning, "warn"),
                               std::pair(Icon::Failed, "bad"), std::pair(Icon::Dash, "muted")};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(2, 1);
    int line = 0;
    for (const Finding& finding : findings) {
        const auto& [sign, colour] = signs.at(static_cast<size_t>(finding.health));
        auto* mark = new QLabel;
        mark->setPixmap(theme.icon(sign, colour).pixmap(16));
        auto* subject = new QLabel(finding.subject);
        subject->setProperty("strong", true);
        QLabel* detail = plainLabel((finding.detail + '\n' + finding.fix).trimmed());
        detail->setObjectName("finding " + finding.subject);
        detail->setAlignment(Qt::AlignTop);
        grid->addWidget(mark, line, 0, Qt::AlignTop);
        grid->addWidget(subject, line, 1, Qt::AlignTop);
        grid->addWidget(detail, line++, 2);
    }
    grid->setRowStretch(line, 1);
    return widgetOf(grid, 8);
}

} // namespace callsheet::ui

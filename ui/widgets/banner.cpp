#include "ui/widgets/banner.h"

#include "ui/widgets/command.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

/// Qt would hand the focus to the next field, where the user's next message would change a setting.
void passFocusToMessage(QWidget* leaving) {
    if (!leaving->isAncestorOf(leaving->window()->focusWidget()))
        return;
    leaving->window()->setFocus();
    runCommand(leaving, Command::WriteMessage);
}

} // namespace

Banner::Banner(Tone tone) : m_text(tone == Tone::Plain ? quietLabel() : plainLabel()), m_buttons(row({})) {
    if (tone != Tone::Plain)
        setProperty("tone", tone == Tone::Info ? "info" : "warning");
    QHBoxLayout* layout = row({m_text, m_buttons});
    layout->setStretch(0, 1);
    layout->setContentsMargins(tone == Tone::Plain ? QMargins(4, 0, 0, 0) : QMargins(12, 6, 12, 6));
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Banner::present(const QString& text, const std::vector<BannerAction>& actions) {
    QStringList names;
    for (const BannerAction& action : actions)
        names += action.name;
    if (names != m_buttonNames)
        passFocusToMessage(this);
    m_text->setText(text);
    setAccessibleName(text);
    // A banner that is shown before it has a parent would flash up as a window of its own.
    if (const bool wanted = !text.isEmpty() || !actions.empty(); !wanted || parentWidget() != nullptr)
        setVisible(wanted);
    // A countdown presents itself every second, and must not replace a button under the pointer.
    if (names == m_buttonNames)
        return;
    m_buttonNames = names;
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const BannerAction& action : actions)
        m_buttons->addWidget(button(action.name, action.text, action.run));
}

Banners::Banners() {
    setLayout(column({}));
    layout()->setContentsMargins({});
    layout()->setSpacing(1);
}

void Banners::present(const char* topic, Banner::Tone tone, const QString& text, std::vector<BannerAction> actions) {
    dismiss(topic);
    for (BannerAction& action : actions)
        action.run = [this, topic, run = action.run] {
            dismiss(topic);
            if (run)
                run();
        };
    auto* banner = new Banner(tone);
    banner->setObjectName(topic);
    layout()->addWidget(banner);
    banner->present(text, actions);
}

void Banners::warn(const char* topic, const QString& text, std::vector<BannerAction> actions) {
    actions.push_back({"dismiss", tr("Dismiss"), {}});
    present(topic, Banner::Tone::Warning, text, std::move(actions));
}

void Banners::dismiss(const char* topic) {
    if (auto* banner = findChild<Banner*>(topic)) {
        passFocusToMessage(banner);
        banner->setObjectName({});
        banner->hide();
        banner->deleteLater();
    }
}

} // namespace callsheet::ui

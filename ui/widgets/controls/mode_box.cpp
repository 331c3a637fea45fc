#include "ui/widgets/controls/mode_box.h"

#include "ui/theme/words.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>

namespace callsheet::ui {

ModeBox::ModeBox(Settings& settings, const Theme& theme) : PillBox(theme), m_settings(settings), m_theme(theme) {
    named(this, setting::allow.key, tr("Approvals"));
    addItems(allowModeNames());
    view()->setMinimumWidth(260);
    watch(settings, setting::allow.key, this, [this] { showMode(); });
    connect(this, &QComboBox::activated, this, [this](int index) { choose(static_cast<Access>(index)); });
}

void ModeBox::showMode() {
    const Access allowed = m_settings.policy().allowed;
    const bool neverAsks = allowed == Access::Risky;
    setCurrentIndex(static_cast<int>(allowed));
    setToolTip(neverAsks ? tr("Every call runs at once, also those that delete work or run code.") : QString());
    setLeadingIcon(neverAsks ? m_theme.icon(Icon::ShieldOff, "warn") : m_theme.icon(Icon::Shield, "muted"));
    restyle(this, "warning", neverAsks);
}

void ModeBox::choose(Access allowed) {
    const auto save = [this, allowed] { m_settings.set(setting::allow, allowModes[static_cast<int>(allowed)]); };
    if (allowed != Access::Risky) {
        save();
        return;
    }
    showMode();
    confirm(window(), tr("Let every call run without asking?"),
            tr("The model can then delete actors and assets, replace unsaved work and run any script. This counts in "
               "every window and on the command line, until you choose another mode."),
            allowModeNames().last(), save);
}

} // namespace callsheet::ui

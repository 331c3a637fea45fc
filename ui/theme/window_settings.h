#pragma once

#include "core/store/settings.h"

namespace callsheet::setting {

/// `light` or `dark`; empty follows the system.
inline const Setting<QString> theme{"window/theme", {}};
inline const Setting<bool> notifications{"window/notifications", true};
inline const NumberSetting zoomPercent{{"window/zoom", 100, SettingScope::ThisWindow}, 50, 300};
inline const Setting<QByteArray> geometry{"window/geometry", {}, SettingScope::ThisWindow};
inline const Setting<QByteArray> panes{"window/panes", {}, SettingScope::ThisWindow};
inline const Setting<bool> conversationsShown{"window/conversations_shown", true, SettingScope::ThisWindow};
inline const Setting<bool> sidePanelShown{"window/side_panel_shown", true, SettingScope::ThisWindow};
inline const Setting<bool> compact{"window/compact", false, SettingScope::ThisWindow};
inline const Setting<qint64> conversation{"window/conversation", 0, SettingScope::ThisWindow};
inline const Setting<bool> privacyRead{"window/privacy_read", false};
/// The ids of the models that messages were last sent to, the latest first.
inline const Setting<QStringList> recentModels{"window/recent_models", {}};

} // namespace callsheet::setting

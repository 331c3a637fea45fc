#pragma once

#include "core/store/settings_file.h"
#include "core/tools/approval.h"
#include "core/tools/tool_executor.h"

#include <QObject>

namespace callsheet {

enum class SettingScope : std::uint8_t {
    AllWindows, ///< A change counts at once in every running Callsheet.
    ThisWindow, ///< A change counts in this Callsheet, and in any that starts later.
};

/// `key` is part of the stored format, and never changes.
template <typename Value>
struct Setting {
    const char* key;
    Value defaultValue;
    SettingScope scope = SettingScope::AllWindows;
};

struct NumberSetting : Setting<int> {
    int least;
    int most;
};

namespace setting {
inline const Setting<QStringList> servers{"servers", {"http://127.0.0.1:8000/mcp"}, SettingScope::ThisWindow};
/// The named servers, a line of JSON each. Use them through `SavedServers`.
inline const Setting<QStringList> savedServers{"saved_servers", {}};
inline const Setting<QString> model{"model", "gemini-flash-latest", SettingScope::ThisWindow};
inline const Setting<QString> thinkingLevel{"thinking_level", {}, SettingScope::ThisWindow};
inline const Setting<QString> instructions{"instructions", {}};
inline const Setting<QString> allow{"allow", "write"};
inline const Setting<QStringList> rules{"always_allow", {}};
/// The servers whose marks, such as read-only, count for nothing.
inline const Setting<QStringList> distrustedServers{"distrusted_servers", {}};
inline const Setting<bool> editorContext{"editor_context", true};
/// Whether a slow editor's background throttle is lifted during a turn. Never while the mode asks before any change.
inline const Setting<bool> liftThrottle{"lift_throttle", true};
/// Whether a turn that changes the look keeps a picture from before and after, and whether a card may offer that.
inline const Setting<bool> turnPictures{"turn_pictures", false};
inline const Setting<bool> offerTurnPictures{"offer_turn_pictures", true};
inline const NumberSetting maxRounds{{"max_rounds", 20}, 1, 1000};
inline const NumberSetting toolTimeout{{"tool_timeout", 60}, 1, 86'400};
/// Lines of `tool=seconds`.
inline const Setting<QStringList> toolTimeouts{"tool_timeouts", {}};
inline const NumberSetting declarationLimit{{"declaration_limit", defaultDeclarationLimit}, 32, 512};
inline const Setting<QStringList> toolsOff{"tools_off", {}};
/// The tools that failed the self-test, a line of JSON each. Use them through `Settings::failedTools`.
inline const Setting<QStringList> failedTools{"failed_tools", {}};
/// The version of the connected editor. It is set for this run only.
inline const Setting<QString> editorBuild{"editor_build", {}, SettingScope::ThisWindow};
inline const Setting<QStringList> toolsPinned{"tools_pinned", {}};
inline const Setting<QString> keyPlace{"key_place", {}};
/// Lines of `model=requests`. Use them through `DailyRequests`.
inline const Setting<QStringList> dailyLimits{"daily_limits", {}};
/// A `.uproject` or its folder.
inline const Setting<QString> project{"project", {}, SettingScope::ThisWindow};
/// An `unreal.py` or a folder of Markdown class pages, in place of the project's stub.
inline const Setting<QString> stub{"python_stub", {}, SettingScope::ThisWindow};
inline const Setting<QStringList> guideFolders{"guide_folders", {}};
/// A dbv-mcp-server proxy to ask in place of the local index.
inline const Setting<QString> apiProxy{"api_proxy", {}};
inline const Setting<QString> guideProxy{"guide_proxy", {}};
} // namespace setting

/// Reads a `tool=seconds` line.
Result<std::pair<QString, Duration>> parseToolTimeout(const QString& line);

/// The user's choices, in an ini file that several programs may share.
class Settings : public QObject {
    Q_OBJECT
public:
    explicit Settings(const QString& path) : m_file(path), m_windowValues(m_file.values()) {}

    template <typename Value>
    [[nodiscard]] Value get(const Setting<Value>& setting) const {
        return valueOf(setting.key, setting.defaultValue, setting.scope).template value<Value>();
    }
    [[nodiscard]] int get(const NumberSetting& setting) const;

    template <typename Value>
    void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        store(setting.key, value);
    }

    /// Overrides the stored value until the setting is next set.
    template <typename Value>
    void setForThisRun(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        m_forThisRun[setting.key] = value;
        Q_EMIT changed(setting.key);
    }

    /// Puts an item in a list or takes it out, keeping what other programs have done to the list.
    void setListed(const Setting<QStringList>& list, const QString& item, bool listed);

    /// Takes up what others have changed in the file, with `changed` for each setting.
    void refresh();
    /// Why the file cannot be understood, and the next step; empty if the file is sound. Until the file is corrected or
    /// a mode is set, every change asks, no rule applies, and the file is left as it is.
    [[nodiscard]] QString problem() const;

    [[nodiscard]] AccessPolicy policy() const;
    [[nodiscard]] Timeouts timeouts() const;
    [[nodiscard]] ToolChoices toolChoices() const;
    /// Callsheet's own tools that are off in the connected editor's build, each with why it failed the self-test.
    [[nodiscard]] QMap<QString, QString> failedTools() const;
    /// Switches a tool off for that build. Without a reason, switches it on again.
    void setToolFailure(const QString& tool, const QString& reason);
    void saveRule(const Rule& rule);
    void revokeRule(const Rule& rule);

Q_SIGNALS:
    void changed(const QString& key);
    void notSaved(const QString& message);
    void problemChanged();

private:
    [[nodiscard]] QVariant valueOf(const char* key, const QVariant& defaultValue, SettingScope scope) const;
    void store(const char* key, const QVariant& value);
    void changeList(const Setting<QStringList>& list, const std::function<void(QStringList&)>& change);
    void announceChanges(const QVariantHash& valuesBefore, const QString& faultBefore, const QString& keySet = {});

    SettingsFile m_file;
    /// The file's values at the start, with the changes made in this window.
    QVariantHash m_windowValues;
    /// Changes that could not be written to the file. They are written with the next change that succeeds.
    QVariantHash m_unsaved;
    QVariantHash m_forThisRun;
};

} // namespace callsheet

#pragma once

#include "core/tools/approval.h"
#include "core/tools/call_road.h"

#include <QObject>
#include <QSettings>

namespace callsheet {

/// `key` is part of the stored format, and never changes.
template <typename Value>
struct Setting {
    const char* key;
    Value usual;
};

struct NumberSetting : Setting<int> {
    int least;
    int most;
};

namespace setting {
inline const Setting<QStringList> servers{"servers", {"http://127.0.0.1:8000/mcp"}};
/// The named servers, a line of JSON each. Use them through `SavedServers`.
inline const Setting<QStringList> savedServers{"saved_servers", {}};
inline const Setting<QString> model{"model", "gemini-flash-latest"};
inline const Setting<QString> thinkingLevel{"thinking_level", {}};
inline const Setting<QString> instructions{"instructions", {}};
inline const Setting<QString> allow{"allow", "write"};
inline const Setting<QStringList> rules{"always_allow", {}};
inline const Setting<bool> editorContext{"editor_context", true};
inline const NumberSetting maxRounds{{"max_rounds", 20}, 1, 1000};
inline const NumberSetting toolTimeout{{"tool_timeout", 60}, 1, 86'400};
/// Lines of `tool=seconds`.
inline const Setting<QStringList> toolTimeouts{"tool_timeouts", {}};
inline const NumberSetting declarationLimit{{"declaration_limit", usualDeclarationLimit}, 32, 512};
inline const Setting<QStringList> toolsOff{"tools_off", {}};
inline const Setting<QStringList> toolsPinned{"tools_pinned", {}};
inline const Setting<QString> keyPlace{"key_place", {}};
/// A `.uproject` or its folder.
inline const Setting<QString> project{"project", {}};
/// An `unreal.py` or a folder of Markdown class pages, in place of the project's stub.
inline const Setting<QString> stub{"python_stub", {}};
inline const Setting<QStringList> guideFolders{"guide_folders", {}};
/// A dbv-mcp-server proxy to ask in place of the local index.
inline const Setting<QString> apiProxy{"api_proxy", {}};
inline const Setting<QString> guideProxy{"guide_proxy", {}};
} // namespace setting

/// The names of the three approval modes, in the order of `Access`.
inline const QStringList allowModes{"read", "write", "all"};

/// Reads a `tool=seconds` line.
Result<std::pair<QString, Duration>> parseToolTimeout(const QString& line);

/// The user's choices, in an ini file that several programs may share.
class Settings : public QObject {
    Q_OBJECT
public:
    explicit Settings(const QString& path) : m_file(path, QSettings::IniFormat) {}

    template <typename Value>
    [[nodiscard]] Value get(const Setting<Value>& setting) const {
        return m_forThisRun.value(setting.key, m_file.value(setting.key, setting.usual)).template value<Value>();
    }
    [[nodiscard]] int get(const NumberSetting& setting) const;

    template <typename Value>
    void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        store(setting.key, value);
    }

    /// Stands in for the stored value, until the setting is next set.
    template <typename Value>
    void setForThisRun(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        m_forThisRun[setting.key] = value;
        Q_EMIT changed(setting.key);
    }

    [[nodiscard]] AccessPolicy policy() const;
    [[nodiscard]] Timeouts timeouts() const;
    [[nodiscard]] ToolChoices toolChoices() const { return {get(setting::toolsOff), get(setting::toolsPinned)}; }
    void saveRule(const Rule& rule);
    void revokeRule(const Rule& rule);

Q_SIGNALS:
    void changed(const QString& key);
    void notSaved(const QString& message);

private:
    void store(const char* key, const QVariant& value);

    QSettings m_file;
    QVariantHash m_forThisRun;
};

} // namespace callsheet

#pragma once

#include "core/knowledge/api/api_entry.h"

#include <optional>
#include <utility>

namespace callsheet::knowledge {

/// The entry of a line such as "- ``name`` (Type):  [Read-Write] text".
std::optional<ApiEntry> editorPropertyIn(const QString& line, const QString& owner);

/// Reads the `unreal.py` that the editor writes, a line at a time.
class StubReader {
public:
    void read(const QString& line);
    /// Whether the lines so far stop in the middle of a docstring.
    [[nodiscard]] bool inDocstring() const { return m_inDocstring; }
    [[nodiscard]] size_t pending() const { return m_entries.size(); }
    /// The entries since the last call. Take them only between definitions, or at the end.
    ApiEntries take() { return std::exchange(m_entries, {}); }

private:
    void readDocstring(QStringView text);
    void readDefinition(QStringView text, bool topLevel);
    void readAssignment(const QString& text, bool topLevel);

    ApiEntries m_entries;
    QString m_class;
    QString m_decorators;
    /// The indentation of the current class's members; zero until one is seen.
    qsizetype m_memberIndent = 0;
    bool m_inDocstring = false;
    /// Whether the current docstring describes the last entry. A setter's docstring does not.
    bool m_documentsLast = false;
};

} // namespace callsheet::knowledge

#pragma once

#include "core/base/json.h"

#include <QHash>
#include <map>

namespace callsheet::mcp {

/// The headers in which revision 2026-07-28 repeats parts of a request, for gateways that do not read bodies.
class MirroredHeaders {
public:
    /// Learns which arguments each tool wants mirrored. Removes each tool whose request is invalid, and returns the
    /// reasons.
    QStringList learn(Json& tools);
    /// The headers for a message; empty for a message of an earlier revision.
    [[nodiscard]] std::map<QByteArray, QByteArray> of(const Json& message) const;

    /// The property names that lead to an argument, by the name of its header.
    using Paths = std::map<QString, QStringList>;

private:
    QHash<QString, Paths> m_byTool;
};

bool isHeaderName(const QString& name);

} // namespace callsheet::mcp

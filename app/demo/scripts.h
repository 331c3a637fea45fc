#pragma once

#include "core/base/json.h"

namespace callsheet::demo {

struct ScriptedCall {
    /// The tool's name, as `Toolset.tool`.
    QString tool;
    Json arguments = Json::object();
};

struct ScriptedAnswer {
    QString text;
    std::vector<ScriptedCall> calls;
};

/// For each round so far, the output of each of its calls.
using Rounds = QList<QStringList>;

/// The next answer to an example request, built from what the editor has really answered.
ScriptedAnswer playScript(const QString& request, const Rounds& rounds, bool on59, const QString& digests);

} // namespace callsheet::demo

#pragma once

#include "core/servers/toolbox.h"

namespace callsheet {

/// How often an editor has gone away in this run, also on connections that have since been let go.
class RestartCount {
public:
    explicit RestartCount(const Toolbox& toolbox);
    Q_DISABLE_COPY_MOVE(RestartCount)

    [[nodiscard]] int total() const { return m_total; }

private:
    void follow(const Toolbox& toolbox);

    QHash<const ToolSource*, int> m_counted;
    int m_total = 0;
    QObject m_context;
};

} // namespace callsheet

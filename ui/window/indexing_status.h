#pragma once

#include "core/workspace/setup/look_ups.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Shows the progress of indexing, with a way to cancel.
class IndexingStatus : public QWidget {
    Q_OBJECT
public:
    IndexingStatus(const Shell& shell, LookUps& lookUps);

private:
    Shell m_shell;
    std::map<knowledge::Subject, int> m_percent;
};

} // namespace callsheet::ui

#pragma once

#include "ui/widgets/context.h"

namespace callsheet::ui {

/// Keeps the look-up indexes current while the window is open, and shows the progress with a way to cancel.
class IndexingStatus : public QWidget {
    Q_OBJECT
public:
    explicit IndexingStatus(const Context& context);

    void refreshIndexes();

private:
    Context m_context;
    std::map<knowledge::Subject, int> m_percent;
};

} // namespace callsheet::ui

#pragma once

#include "ui/widgets/context.h"

namespace callsheet::ui {

/// The settings of the project and of what the look-ups read. A change starts the indexing.
class SourcesPage : public QWidget {
    Q_OBJECT
public:
    explicit SourcesPage(const Context& context);
};

} // namespace callsheet::ui

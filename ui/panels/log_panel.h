#pragma once

#include <QWidget>

namespace callsheet::ui {

/// All traffic with servers and Gemini, for finding out what went wrong.
class LogPanel : public QWidget {
    Q_OBJECT
public:
    LogPanel();
};

} // namespace callsheet::ui

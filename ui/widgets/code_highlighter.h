#pragma once

#include "ui/theme/theme.h"

#include <QSyntaxHighlighter>

namespace callsheet::ui {

/// Colours Python and JSON, a line at a time.
class CodeHighlighter final : public QSyntaxHighlighter {
public:
    CodeHighlighter(QTextDocument* document, const Theme& theme);

private:
    void highlightBlock(const QString& line) override;

    const Theme& m_theme;
};

} // namespace callsheet::ui

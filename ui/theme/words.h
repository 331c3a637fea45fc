#pragma once

#include "core/servers/server_link.h"

/// How the window names things, wherever it shows them.
namespace callsheet::ui {

inline constexpr auto keyPage = "https://aistudio.google.com/apikey";

QString accessName(Access access);
/// In the order of `allowModes`.
QStringList allowModeNames();
/// Names a PDF by its size, since a PDF's name is not kept.
QString pdfLabel(const Picture& pdf);
QString durationText(Duration duration);
QString linkStateText(const LinkStatus& status, qsizetype tools);
/// A percentage, or a bare count if the total is not known.
QString progressText(const mcp::Progress& progress);

/// Such as "Gemini Flash" for `gemini-flash-latest`. Another provider's model keeps its own name.
QString modelName(const QString& id);
/// "now", a time of day, or a date, whichever tells most.
QString timeText(const QDateTime& time, const QDateTime& now);

} // namespace callsheet::ui

#pragma once

#include <QStringList>

namespace callsheet {

/// The requests that an empty chat offers, in the program's language.
QStringList exampleRequests();
/// The index of the example that matches this request, in the program's language or in English; -1 if none matches.
qsizetype exampleNumber(const QString& request);

/// The everyday jobs on a level that the demo offers beside the example requests.
QStringList exampleJobs();
qsizetype exampleJobNumber(const QString& request);

/// Jobs on materials, widgets, tables and other assets. The demo offers the first four.
QStringList exampleAssetJobs();
qsizetype exampleAssetJobNumber(const QString& request);

} // namespace callsheet

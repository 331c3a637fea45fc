#pragma once

#include <QString>

namespace callsheet::knowledge {

/// All that a model needs to start on a topic, if the query asks for that; otherwise empty. See tools/topics.h.
QString essentialsFor(const QString& query);

} // namespace callsheet::knowledge

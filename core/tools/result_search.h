#pragma once

#include "core/tools/tool.h"

#include <stop_token>

namespace callsheet {

/// The whole text if it fits in `room` bytes. Otherwise its start, with `spared` bytes of the room left for the line
/// that says how `read_result` reads on under this `id`.
QByteArray startOfResult(const CallFinished& result, int id, qsizetype room, qsizetype spared = 256);

/// One page of the passages of a result, from a byte on, that match a regular expression in any letter case.
/// Slow: keep it off the GUI thread. It gives up soon after a stop.
ToolReply searchResult(const QByteArray& whole, qsizetype offset, const QString& pattern, qsizetype pageBytes,
                       const std::stop_token& stop);

} // namespace callsheet

#pragma once

#include "core/base/result.h"

#include <QUrl>

/// Servers' addresses as people write them.
namespace callsheet::mcp {

/// Completes a typed address: `localhost:8000` means `http://127.0.0.1:8000/mcp`.
Result<QUrl> serverUrl(const QString& typed);
/// Completes an address from a configuration file, where an address with a scheme and no path means the root.
Result<QUrl> configuredUrl(const QString& written);
/// Whether the host was written as `localhost`, which may mean either loopback address.
bool namesLocalhost(const QString& written);

} // namespace callsheet::mcp

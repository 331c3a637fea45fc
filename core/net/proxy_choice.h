#pragma once

#include "core/base/result.h"

#include <QNetworkProxy>
#include <QProcessEnvironment>
#include <QUrl>

namespace callsheet {

/// The proxy for an address, by the variables that curl reads, or else the system's proxy. This machine is always
/// reached directly. Fails on a proxy that cannot be used, rather than going round it.
Result<QNetworkProxy> proxyFor(const QUrl& url, const QProcessEnvironment& environment);

} // namespace callsheet

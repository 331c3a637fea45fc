#pragma once

#include <QNetworkRequest>

namespace callsheet {

/// Makes the request trust the authorities in the file that SSL_CERT_FILE names, beside the system's.
void trustUsersAuthorities(QNetworkRequest& request);

/// Tells the user that a host's certificate was refused, why, and what to do.
QString certificateProblem(const QString& host, const QString& reason);

} // namespace callsheet

#pragma once

#include "core/conversation/entry.h"

#include <optional>

namespace callsheet {

/// The price in dollars on that day, by the table in resources/models.json; nothing for a model without a price there.
std::optional<double> priceOf(const QString& model, const Usage& usage, QDate day);
QDate pricesCheckedOn();

} // namespace callsheet

#include "core/model/prices.h"

#include "core/base/resource.h"

namespace callsheet {
namespace {

const Json& priceTable() {
    static const Json table = resourceJson("models.json");
    return table;
}

} // namespace

std::optional<double> priceOf(const QString& model, const Usage& usage, QDate day) {
    const std::string name = model.section("-preview", 0, 0).toStdString();
    // Vertex may answer with the alias that it was asked for, and not with the model behind it.
    const std::string id = priceTable()["aliasesPricedAs"].value(name, name);
    std::optional<double> dollars;
    for (const Json& rate : listOf(member(priceTable()["dollarsPerMillionTokens"], id))) {
        if (rate.contains("from") && day < QDate::fromString(textAt(rate, "from"), Qt::ISODate))
            continue;
        const double cachedShare = rate.value("cachedShare", priceTable()["cachedShare"].get<double>());
        const double billedInput =
            static_cast<double>(usage.input - usage.cached) + (static_cast<double>(usage.cached) * cachedShare);
        dollars = (billedInput * rate["input"].get<double>() +
                   static_cast<double>(usage.output) * rate["output"].get<double>()) /
                  1e6;
    }
    return dollars;
}

QDate pricesCheckedOn() {
    return QDate::fromString(textAt(priceTable(), "pricesCheckedOn"), Qt::ISODate);
}

} // namespace callsheet

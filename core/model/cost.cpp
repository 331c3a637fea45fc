#include "core/model/cost.h"

#include "core/model/prices.h"

#include <QLocale>
#include <QObject>

namespace callsheet {
namespace {

QString tokenCount(qint64 tokens) {
    if (tokens < 1000)
        return QString::number(tokens);
    const bool millions = tokens >= 1'000'000;
    return QLocale().toString(static_cast<double>(tokens) / (millions ? 1e6 : 1e3), 'f', 1) + (millions ? 'M' : 'k');
}

} // namespace

Cost& Cost::operator+=(const Cost& more) {
    requests += more.requests;
    usage = {usage.input + more.usage.input, usage.cached + more.usage.cached, usage.output + more.usage.output};
    dollars += more.dollars;
    partlyUnpriced = partlyUnpriced || more.partlyUnpriced;
    localRequests += more.localRequests;
    return *this;
}

Cost costOf(EntrySpan entries) {
    Cost cost;
    const auto add = [&](const QString& model, const Usage& usage, const QDateTime& time) {
        std::optional<double> price = 0;
        if (!usage.local)
            price = usage.dollars ? usage.dollars : priceOf(model, usage, time.date());
        cost += {1, usage, price.value_or(0), !price && usage.input > 0, usage.local ? 1 : 0};
    };
    for (const EntryPtr& entry : entries) {
        if (const auto* answer = entry->as<ModelAnswer>())
            add(answer->modelVersion.isEmpty() ? answer->model : answer->modelVersion, answer->usage, entry->time);
        else if (const auto* failed = entry->as<RequestFailed>())
            add(failed->model, failed->usage, entry->time);
    }
    return cost;
}

QString describeCost(const Cost& cost) {
    QStringList parts(cost.requests == 1 ? QObject::tr("1 request") : QObject::tr("%1 requests").arg(cost.requests));
    const qint64 tokens = cost.usage.input + cost.usage.output;
    if (tokens == 0)
        return parts.first() + (cost.allLocal() ? " · " + QObject::tr("free") : QString());
    parts += cost.usage.cached == 0
                 ? QObject::tr("%1 tokens").arg(tokenCount(tokens))
                 : QObject::tr("%1 tokens (%2 cached)").arg(tokenCount(tokens), tokenCount(cost.usage.cached));
    const QString dollars = '$' + QLocale().toString(cost.dollars, 'f', cost.dollars < 0.1 ? 3 : 2);
    if (cost.allLocal())
        parts += QObject::tr("free");
    else if (!cost.partlyUnpriced)
        parts += QObject::tr("about %1").arg(dollars);
    else
        parts += cost.dollars > 0 ? QObject::tr("over %1").arg(dollars) : QObject::tr("price not known");
    return parts.join(" · ");
}

} // namespace callsheet

// The text of a formula.
#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "tests/fuzz/fuzzing.h"

void fuzz(const QByteArray& input) {
    using namespace callsheet;
    const auto expression = formula::parse(QString::fromUtf8(input));
    if (!expression) {
        demand(!expression.error().message.isEmpty(), "a refusal is explained");
        return;
    }
    const QStringList names = formula::namesIn(*expression);
    const formula::Scope scope{[&](const QString& name) {
        demand(names.contains(name), "only the names that were announced are asked for");
        return Result<Json>(name.size() % 2 == 0 ? Json(name) : Json(name.size()));
    }};
    const auto value = formula::evaluate(*expression, scope);
    demand(value || !value.error().message.isEmpty(), "a formula has a value, or an explanation");
}

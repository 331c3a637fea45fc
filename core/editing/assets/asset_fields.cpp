#include "core/editing/assets/asset_fields.h"

#include "core/base/text.h"
#include "core/formula/evaluator.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::editing {
namespace {

Json namesOfAssets(QStringList packages) {
    std::ranges::transform(packages, packages.begin(), assetNameOf);
    return packages;
}

QStringList fixedFieldNames() {
    return {"name", "path", "folder", "class", "parent", "usedby", "uses", "unsaved", "material"};
}

/// The registry has every value as a text.
Json valueOfTag(const QString& tag) {
    const Json parsed = parseJson(tag.toLower().toUtf8()).value_or(Json());
    return parsed.is_number() || parsed.is_boolean() ? parsed : Json(tag);
}

} // namespace

QString assetNameOf(const QString& path) {
    return path.mid(std::max(path.lastIndexOf('/'), path.lastIndexOf('.')) + 1);
}

Evaluation evaluateWith(const formula::Expression& expression, const QHash<QString, Result<Json>>& values, size_t index,
                        size_t count) {
    Evaluation evaluation;
    const formula::Scope scope{[&](const QString& name) -> Result<Json> {
        if (name == "i" || name == "n")
            return Json(name == "i" ? index : count);
        Result<Json> value = values.value(name);
        evaluation.lacksValue = evaluation.lacksValue || !value || value->is_null();
        return value;
    }};
    evaluation.value = formula::evaluate(expression, scope);
    return evaluation;
}

Task<std::unique_ptr<AssetSettings>> AssetFields::settingsOf(QString package) {
    const QString className = co_await relations.classOf(package);
    co_return std::make_unique<AssetSettings>(m_job, m_schemas, package, className);
}

Task<Result<Json>> AssetFields::usersField(QString package) {
    const auto users = co_await relations.usersOf(package);
    if (!users)
        co_return fail("The editor did not tell what uses " + assetNameOf(package) + '.');
    const assets::LevelUses* level = co_await relations.levelUses();
    Json names = namesOfAssets(*users);
    for (const QString& label : level->labels.value(package))
        names.push_back(label);
    co_return names;
}

Task<std::optional<Result<Json>>> AssetFields::fixedField(QString package, QString name) {
    std::optional<Result<Json>> value;
    if (name == "name") {
        value = Json(assetNameOf(package));
    } else if (name == "path" || name == "folder") {
        value = Json(name == "path" ? package : package.section('/', 0, -2));
    } else if (name == "class") {
        const QString className = co_await relations.classOf(package);
        value = Json(className);
    } else if (name == "parent") {
        const QString parent = co_await relations.parentOf(package);
        value = parent.isEmpty() ? Json() : Json(assetNameOf(parent));
    } else if (name == "usedby") {
        Result<Json> users = co_await usersField(package);
        value = std::move(users);
    } else if (name == "uses") {
        const auto uses = co_await relations.usesOf(package);
        value = uses.map(namesOfAssets);
    } else if (name == "unsaved") {
        const auto dirty = co_await m_job.editor.assets.isDirty(package);
        value = dirty.map([](bool flag) { return Json(flag); });
    }
    co_return value;
}

Task<Result<Json>> AssetFields::value(AssetSettings& asset, QString name) {
    auto fixed = co_await fixedField(asset.package(), folded(name));
    if (fixed)
        co_return std::move(*fixed);
    Result<Json> value = fail(assetNameOf(asset.package()) + " has no values of its own.");
    if (folded(name) == "material" && asset.className() == "StaticMesh") {
        const auto materials = co_await m_job.editor.assets.meshMaterials(unreal::objectPathOf(asset.package()));
        co_return materials.map(namesOfAssets).map([](const Json& names) {
            return names.size() == 1 ? names[0] : names;
        });
    }
    // Reading would load a whole level, or whatever a redirector leads to.
    if (!QStringList{"", "World", unreal::redirectorClass}.contains(asset.className()))
        value = co_await asset.value(name);
    if (!value) {
        const Json tags = co_await relations.tagsOf(asset.package());
        if (const Json& tag = unreal::memberLike(tags, name); tag.is_string())
            value = valueOfTag(textOf(tag));
    }
    if (value)
        m_knownNames += name;
    else
        m_firstErrors.try_emplace(name, value.error().message);
    co_return value.map(valueForFormula);
}

Task<> AssetFields::settleComparison(QString name, formula::Expression& other, AssetSettings& asset) {
    using enum formula::Expression::Kind;
    const Result<Json> now = co_await value(asset, name);
    if (now && now->is_array() && other.constant.is_number())
        m_job.fail(QString("%1 is a list, and no number. `not %1` holds if it is empty.").arg(name));
    if (!now || !now->is_string() || fixedFieldNames().contains(folded(name)))
        co_return;
    const QStringList choices = co_await asset.choicesOf(name);
    for (formula::Expression& item : other.kind == List ? std::span(other.operands) : std::span(&other, 1)) {
        const QString text = item.kind == Name ? item.text : textOf(item.constant);
        const QString choice = level::choiceNamed(choices, text);
        if (!choice.isEmpty())
            item = formula::Expression{.at = item.at, .constant = choice};
        else if (!choices.isEmpty() && item.constant.is_string())
            m_job.fail(QString("%1 is never \"%2\". It is one of %3.")
                           .arg(name, shortened(text, 100), shortened(choices.join(", "), 400)));
    }
}

Task<> AssetFields::settleComparisons(formula::Expression& expression, AssetSettings& asset) {
    auto& operands = expression.operands;
    if (expression.kind == formula::Expression::Kind::Comparison && operands.size() == 2) {
        const bool isEquality = expression.operators[0] == "==" || expression.operators[0] == "!=";
        const size_t named = isEquality && operands[0].dottedName().isEmpty() ? 1 : 0;
        const QString name = operands[named].dottedName();
        formula::Expression& other = operands[1 - named];
        if (!name.isEmpty() && name != "i" && name != "n" &&
            (isEquality || other.kind == formula::Expression::Kind::List))
            co_await settleComparison(name, other, asset);
    }
    for (formula::Expression& operand : operands)
        co_await settleComparisons(operand, asset);
}

Task<Evaluation> AssetFields::evaluate(formula::Expression expression, AssetSettings& asset, size_t index,
                                       size_t count) {
    co_await settleComparisons(expression, asset);
    QHash<QString, Result<Json>> values;
    const QStringList names = formula::namesIn(expression);
    for (const QString& name : names) {
        if (name == "i" || name == "n")
            continue;
        Result<Json> read = co_await value(asset, name);
        values[name] = std::move(read);
    }
    co_return evaluateWith(expression, values, index, count);
}

QStringList AssetFields::unknownNames() const {
    QStringList errors;
    for (const auto& [name, error] : m_firstErrors)
        if (!m_knownNames.contains(name))
            errors += error;
    return errors;
}

} // namespace callsheet::editing

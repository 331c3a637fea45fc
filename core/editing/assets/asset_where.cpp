#include "core/editing/assets/asset_where.h"

#include "core/conversation/labels.h"
#include "core/editing/assets/asset_candidates.h"
#include "core/formula/parser.h"
#include "core/formula/values.h"
#include "core/level/search/actor_formula.h"
#include "core/level/search/names.h"
#include "core/tools/irreversible.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::editing {
namespace {

/// The first `most` packages in the natural order of their names.
QStringList firstByName(const QStringList& packages, qsizetype most) {
    std::vector<std::pair<QString, const QString*>> named;
    named.reserve(packages.size());
    for (const QString& package : packages)
        named.emplace_back(package.mid(package.lastIndexOf('/') + 1), &package);
    const auto end = named.begin() + std::min(most, packages.size());
    std::partial_sort(named.begin(), end, named.end(), [](const auto& one, const auto& other) {
        return one.first == other.first ? *one.second < *other.second : naturallyBefore(one.first, other.first);
    });
    QStringList first;
    for (const auto& [name, package] : std::ranges::subrange(named.begin(), end))
        first += *package;
    return first;
}

/// The keys of a `where` that take a look at each asset: `parent`, `unused` and `if`.
class AssetTests {
public:
    AssetTests(level::LevelJob& job, AssetFields& fields, const Json& where)
        : m_job(job), m_fields(fields), m_where(where) {}

    [[nodiscard]] bool any() const {
        return m_where.contains("parent") || m_where.contains("unused") || m_where.contains("if");
    }
    /// Gives the class that every child has; empty without a `parent`.
    Task<QString> prepare();
    Task<bool> passes(QString package, size_t index, size_t count);
    [[nodiscard]] QStringList caveats() const;

private:
    Task<bool> descends(QString package);
    /// Nothing if it is not known, or if the asset is of a kind that needs no user.
    Task<std::optional<bool>> isUnused(QString package);
    Task<bool> holds(QString package, size_t index, size_t count);

    level::LevelJob& m_job;
    AssetFields& m_fields;
    const Json& m_where;
    /// The parent's package, or a native class with its subclasses.
    QSet<QString> m_parents;
    formula::Expression m_condition;
    QStringList m_usersUnknown;
    QString m_levelGap;
};

Task<QString> AssetTests::prepare() {
    m_condition = formula::parse(textAt(m_where, "if")).value_or(formula::Expression());
    if (!m_where.contains("parent"))
        co_return QString();
    const QString blueprint = "/Script/Engine.Blueprint";
    const QString name = textAt(m_where, "parent");
    Result<QString> asset = fail(QString());
    if (!name.startsWith("/Script/"))
        asset = co_await level::findAsset(m_job.scene, name, m_job.context().earlier);
    if (asset) {
        const QString package = unreal::packageOf(*asset);
        const QString className = co_await m_fields.relations.classOf(package);
        m_parents += package;
        if (className == "Blueprint" || unreal::isAssetOfKind(className, "Material"))
            co_return className == "Blueprint" ? blueprint : QString("/Script/Engine.MaterialInstanceConstant");
    }
    const QString base = "/Script/CoreUObject.Object";
    const auto classPath = co_await level::findClass(m_job.scene, name, base);
    if (!classPath) {
        m_job.fail("`parent` takes a Blueprint, a class or a material. " +
                   (asset ? QString() : asset.error().message + ' ') + classPath.error().message);
        co_return QString();
    }
    const auto subclasses = co_await m_job.editor.objects.subclasses(*classPath, QString());
    for (const QString& path : subclasses.value_or(QStringList()) + QStringList(*classPath))
        m_parents += path.startsWith("/Script/") ? path : unreal::packageOf(path);
    co_return QString(blueprint);
}

Task<bool> AssetTests::descends(QString package) {
    const QStringList ancestors = co_await m_fields.relations.ancestorsOf(package);
    co_return std::ranges::any_of(ancestors, [&](const QString& ancestor) { return m_parents.contains(ancestor); });
}

Task<std::optional<bool>> AssetTests::isUnused(QString package) {
    const auto users = co_await m_fields.relations.directUsersOf(package);
    if (users && !users->isEmpty())
        co_return false;
    const assets::LevelUses* level = co_await m_fields.relations.levelUses();
    m_levelGap = level->gap;
    if (level->labels.contains(package))
        co_return false;
    const QString className = co_await m_fields.relations.classOf(package);
    if (className == "World" || className == unreal::redirectorClass)
        co_return std::nullopt;
    if (users && !className.isEmpty())
        co_return true;
    m_usersUnknown += package;
    co_return std::nullopt;
}

Task<bool> AssetTests::holds(QString package, size_t index, size_t count) {
    const std::unique_ptr<AssetSettings> asset = co_await m_fields.settingsOf(package);
    const Evaluation result = co_await m_fields.evaluate(m_condition, *asset, index, count);
    if (!result.value && !result.lacksValue)
        m_job.fail(QString("In `if`: %1 That was for %2.").arg(result.value.error().message, assetNameOf(package)));
    co_return result.value&& formula::isTrue(*result.value);
}

Task<bool> AssetTests::passes(QString package, size_t index, size_t count) {
    bool passes = true;
    if (m_where.contains("parent"))
        passes = co_await descends(package);
    if (passes && m_where.contains("unused")) {
        const std::optional<bool> unused = co_await isUnused(package);
        passes = unused == (member(m_where, "unused") == true);
    }
    if (passes && m_where.contains("if"))
        passes = co_await holds(package, index, count);
    co_return passes;
}

QStringList AssetTests::caveats() const {
    QStringList lines;
    if (member(m_where, "unused") == true)
        lines +=
            QObject::tr("Unused means that no saved asset and no loaded actor names it. Project settings, code and "
                        "other unsaved work cannot be seen.");
    if (!m_levelGap.isEmpty())
        lines += QObject::tr("Unsaved actors may use it: %1.").arg(m_levelGap);
    if (!m_usersUnknown.isEmpty())
        lines += QObject::tr("The editor did not tell what uses these, so they are left out: %1.")
                     .arg(namesOfPackages(m_usersUnknown));
    return lines;
}

} // namespace

QString mistakeInAssetWhere(const Json& where) {
    for (const auto& [key, value] : fieldsOf(where))
        if (value.is_string() && textOf(value).trimmed().isEmpty())
            return QString("`%1` in `where` is empty. Give it a value, or leave it out.")
                .arg(QString::fromStdString(key));
    return where.contains("if") ? level::mistakeInFormula("if", textAt(where, "if")) : QString();
}

Task<AssetMatches> matchAssets(level::LevelJob& job, AssetFields& fields, Json where, qsizetype most) {
    AssetTests tests(job, fields, where);
    const QString impliedClass = co_await tests.prepare();
    AssetCandidates candidates(job, fields.relations, where, impliedClass);
    const QStringList found = co_await candidates.find();
    AssetMatches matches{.count = found.size(),
                         .usedAsset = candidates.usedAsset,
                         .missingNames = candidates.missingNames,
                         .caveats = candidates.blindSpots};
    if (!tests.any()) {
        matches.packages = firstByName(found, most);
        co_return matches;
    }
    const QStringList ordered = firstByName(found, mostAssetsExamined);
    qsizetype examined = 0;
    for (; examined < ordered.size() && matches.packages.size() < most && !job.failed(); ++examined) {
        job.progress(examined, ordered.size());
        const bool passes = co_await tests.passes(ordered[examined], examined, found.size());
        if (passes)
            matches.packages += ordered[examined];
    }
    if (const QStringList unknown = fields.unknownNames(); !unknown.isEmpty() && matches.packages.isEmpty())
        job.fail("In `if`: " + unknown[0]);
    matches.count = matches.packages.size();
    matches.unexamined = found.size() - examined;
    matches.caveats += tests.caveats();
    co_return matches;
}

} // namespace callsheet::editing

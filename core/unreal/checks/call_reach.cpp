#include "core/unreal/checks/call_reach.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/unreal/checks/stock_changes.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

using Kind = CallReach::Kind;

void addPackage(QStringList& packages, const QString& path) {
    const QString package = packageOf(objectPathOf(path));
    if (package.startsWith('/') && !package.startsWith("/Script/") && !packages.contains(package))
        packages += package;
}

void addReferredPackages(QStringList& packages, const Json& value) {
    if (value.contains("refPath"))
        addPackage(packages, pathIn(value));
    else if (value.is_structured())
        for (const Json& inner : value)
            addReferredPackages(packages, inner);
}

QStringList editedPackages(const Json& argumentNames, const Json& arguments) {
    QStringList packages;
    if (argumentNames.is_null())
        addReferredPackages(packages, arguments);
    for (const QString& name : textsOf(argumentNames)) {
        const Json& value = argumentLike(arguments, name);
        addReferredPackages(packages, value);
        addPackage(packages, textOf(value));
        for (const QString& path : textsOf(value))
            addPackage(packages, path);
    }
    return packages;
}

/// Empty if a part of its path is neither given nor has a default.
QStringList madePackage(const QStringList& argumentNames, const Tool& tool, const Json& arguments) {
    const Json properties = member(tool.inputSchema(), "properties");
    QStringList parts;
    for (const QString& name : argumentNames) {
        const Json& given = argumentLike(arguments, name);
        parts += given.is_null() ? textAt(argumentLike(properties, name), "default") : textOf(given);
    }
    QStringList packages;
    if (!parts.contains(QString()))
        addPackage(packages, QDir::cleanPath(parts.join('/')));
    return packages;
}

const Json& gameplayNodes() {
    static const Json data = resourceJson("gameplay-nodes.json");
    return data;
}

bool startsWithAny(const QString& node, const char* list) {
    return std::ranges::any_of(textsOf(gameplayNodes()[list]),
                               [&](const QString& start) { return node.startsWith(start, Qt::CaseInsensitive); });
}

bool hasHarmfulWord(const QString& node) {
    // The palette leaves small words in lower case, as in `ImportFileasTexture2D`.
    static const QRegularExpression harmful(
        QString(R"(\b(%1)(as|by|from|in|to|with)?\b)").arg(textsOf(gameplayNodes()["harmfulWords"]).join('|')),
        QRegularExpression::CaseInsensitiveOption);
    return spacedName(node).replace('_', ' ').contains(harmful);
}

/// Only Blueprints have a palette, whose ids start with a category.
void judgeNode(CallReach& reach, const QString& node, bool fromPalette) {
    if (fromPalette && startsWithAny(node, "ownMembers"))
        return;
    static const QRegularExpression classMember(R"(\AClass\|([^|]+)\|([GS]et(?=[A-Z]))?[^|]+\z)");
    const auto member = classMember.match(node);
    const bool isAccessor = member.hasCaptured(2);
    if (!hasHarmfulWord(node) && (!fromPalette || isAccessor || startsWithAny(node, "categories")))
        return;
    reach.kind = Kind::Code;
    reach.memberOf = member.captured(1);
}

bool makesEditorUtility(const Json& arguments) {
    return std::ranges::any_of(arguments, [](const Json& value) { return isEditorUtility(textAt(value, "refPath")); });
}

} // namespace

bool isEditorUtility(const QString& classPath) {
    static const QRegularExpression utility("EditorUtility|Blutility|ActionUtility|EditorFunctionLibrary");
    return classPath.contains(utility);
}

bool isGameplayNode(const QString& id) {
    CallReach reach;
    judgeNode(reach, id, true);
    return reach.kind != Kind::Code;
}

CallReach reachOf(const QString& dialect, const Tool& tool, const Json& arguments) {
    if (tool.runsCode)
        return {Kind::Script};
    const Hint hint = hintFor(dialect, tool.id);
    if (!hint.exact)
        return {Kind::UnknownTool, editedPackages(Json(), arguments)};
    const auto stated = [&](const char* key) -> const Json& {
        return member(hint.fields->contains(key) ? *hint.fields : toolsetData(dialect, tool.id.toolset), key);
    };
    if (const QStringList parts = textsOf(stated("makes")); !parts.isEmpty())
        return {makesEditorUtility(arguments) ? Kind::Code : Kind::NewAsset, madePackage(parts, tool, arguments)};

    CallReach reach{Kind::Edit, editedPackages(stated("edits"), arguments)};
    if (tool.changesNoWork && tool.accessFor(arguments) != Access::Risky)
        return {Kind::NoWork, stated("edits").is_null() ? QStringList() : reach.packages};
    const StockCall call = readStockCall(tool.id, arguments);
    if (call.effect == StockEffect::Save) {
        reach.kind = Kind::Save;
        for (const QString& path : call.names)
            addPackage(reach.packages, path);
        return reach;
    }
    // A copy made for playing is thrown away when play stops.
    if (call.object.contains("/UEDPIE_") && call.effect != StockEffect::Place)
        return {.kind = Kind::NoWork, .editsCopyInPlay = call.effect != StockEffect::Other};
    if (stated("saves") == true)
        reach.kind = Kind::Save;
    else if (call.effect != StockEffect::Other)
        reach.kind = Kind::Revertible;
    else if (stated("writesCode") == true)
        reach.kind = Kind::Code;
    else if (const QString node = textOf(stated("node")); !node.isEmpty())
        judgeNode(reach, textOf(argumentLike(arguments, node)), stated("palette") == true);
    reach.destination = packageOf(textOf(argumentLike(arguments, textOf(stated("alsoEdits")))));
    reach.editsLevel = stated("editsLevel") == true;
    reach.openAssetTool = textOf(stated("editsOpen"));
    return reach;
}

} // namespace callsheet::unreal

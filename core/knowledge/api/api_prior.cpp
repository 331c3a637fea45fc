#include "core/knowledge/api/api_prior.h"

#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace callsheet::knowledge {
namespace {

constexpr double outdatedShare = 0.5;

/// The few classes through which most editor scripts do their work.
bool isMainEntryPoint(const QString& className) {
    static const QSet<QString> names{"Actor",
                                     "AssetRegistry",
                                     "AssetTools",
                                     "EditorActorSubsystem",
                                     "EditorAssetLibrary",
                                     "EditorAssetSubsystem",
                                     "EditorLoadingAndSavingUtils",
                                     "EditorUtilityLibrary",
                                     "LevelEditorSubsystem",
                                     "MaterialEditingLibrary",
                                     "StaticMeshEditorSubsystem",
                                     "UnrealEditorSubsystem",
                                     "_ObjectBase"};
    return names.contains(className);
}

double shareOfKind(const ApiEntry& entry) {
    constexpr double classShare = 0.85;
    constexpr double propertyShare = 0.75;
    constexpr double constantOrEventShare = 0.55;
    if (entry.name.startsWith("on_") || entry.name.startsWith("receive_"))
        return constantOrEventShare;
    if (entry.kind == ApiKind::Function)
        return 1;
    if (entry.kind == ApiKind::Class)
        return classShare;
    return entry.name.isUpper() ? constantOrEventShare : propertyShare;
}

} // namespace

void ApiPriors::learn(const ApiEntry& entry) {
    static const QRegularExpression editorModule(
        R"(\bModule\W*:.*(Editor|UnrealEd|Blutility|Scripting$|Asset(Tools|Registry)))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression plugin(
        R"(\bPlugin\W*:(?! *(EditorScriptingUtilities|SequencerScripting|PythonScriptPlugin)))");
    if (entry.kind == ApiKind::Class && entry.owner.isEmpty()) {
        ClassFacts& facts = m_classes[entry.name];
        facts.base = entry.bases().value(0);
        facts.inPlugin = entry.text.contains(plugin);
        facts.inEditorModule = entry.text.contains(editorModule) || entry.name.startsWith("Editor");
        facts.deprecated = entry.isDeprecated();
    } else if (entry.kind == ApiKind::Function && !entry.owner.isEmpty() && !entry.name.startsWith('_')) {
        ClassFacts& facts = m_classes[entry.owner];
        ++facts.functions;
        facts.classFunctions += entry.onClass ? 1 : 0;
        facts.deprecatedFunctions += entry.isDeprecated() ? 1 : 0;
    }
}

QStringList ApiPriors::ancestorsOf(const QString& className) const {
    constexpr qsizetype deepest = 32; // Also ends a circle of bases.
    QStringList ancestors;
    for (QString base = baseOf(className); !base.isEmpty() && ancestors.size() < deepest; base = baseOf(base))
        ancestors += base;
    return ancestors;
}

void ApiPriors::rankClasses() {
    for (const QString& name : m_classes.keys())
        for (const QString& ancestor : ancestorsOf(name))
            ++m_classes[ancestor].descendants;
    for (const QString& name : m_classes.keys())
        m_classPriors[name] = ofClass(name);
}

double ApiPriors::ofClass(const QString& className) const {
    constexpr double entryPoint = 0.8;
    constexpr double ordinary = 0.7;
    constexpr double other = 0.55;
    constexpr double dataOnly = 0.48;
    constexpr double pluginShare = 0.7;
    constexpr double gainPerTenfold = 0.06;
    const ClassFacts facts = m_classes.value(className);
    const QStringList ancestors = ancestorsOf(className);
    const bool isService = facts.classFunctions > 0 || facts.base == "Interface" || className.endsWith("Subsystem");
    const bool isEntryPoint = ancestors.contains("EditorSubsystem") || (facts.inEditorModule && isService);
    const bool isInLevels = ancestors.contains("Actor") || ancestors.contains("ActorComponent");

    double prior = dataOnly;
    if (isMainEntryPoint(className))
        prior = 1;
    else if (isEntryPoint)
        prior = entryPoint;
    else if (isInLevels || facts.classFunctions > 0)
        prior = ordinary;
    else if (facts.functions > 0)
        prior = other;
    // What many classes inherit applies to more of what a script meets.
    if (prior < entryPoint)
        prior = std::min(entryPoint, prior + gainPerTenfold * std::log10(1 + facts.descendants));
    if (facts.inPlugin)
        prior *= pluginShare;
    // A library that is being retired does not mark every function.
    if (facts.deprecated || (isService && facts.deprecatedFunctions * 2 > facts.functions))
        prior *= outdatedShare;
    return prior;
}

double ApiPriors::of(const ApiEntry& entry) const {
    constexpr double moduleFunction = 0.9;
    const QString className = entry.owner.isEmpty() ? entry.name : entry.owner;
    const double prior = m_classPriors.value(className, moduleFunction);
    return prior * shareOfKind(entry) * (entry.isDeprecated() ? outdatedShare : 1);
}

} // namespace callsheet::knowledge

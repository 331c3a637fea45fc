// The property setter answers `true` to much that it does not do, and some of what it does is harmful.

#include "core/unreal/checks/call_checks.h"
#include "core/unreal/checks/property_values.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QObject>

namespace callsheet::unreal {
namespace {

Json valuesOf(const CheckedCall& call) {
    return parseJson(textAt(call.arguments, "values").toUtf8()).value_or(Json());
}

Task<Result<Json>> readProperties(const CheckedCall& call, const Json& values) {
    Json arguments = {{"instance", call.argument("instance")}};
    for (const auto& [name, value] : fieldsOf(values))
        arguments["properties"].push_back(name);
    return call.editor.ask("ObjectTools.get_properties", std::move(arguments));
}

QStringList repairJsonArgument(Json& arguments, const Json& options) {
    const QString name = textAt(options, "argument");
    RepairedValues repaired = repairValues(textAt(arguments, name.toStdString()));
    if (!repaired.repairs.isEmpty())
        arguments[name.toStdString()] = repaired.text;
    for (QString& line : repaired.repairs)
        line.prepend(name + ": ");
    return repaired.repairs;
}

Task<GuardResult> checkBlendSpace(const CheckedCall& call, const Json& values) {
    const Json& samples = memberLike(values, "sampleData");
    if (!samples.is_array())
        co_return GuardResult();
    const Json wanted = {{"sampleData", samples}};
    const auto current = co_await readProperties(call, wanted);
    if (!current)
        co_return couldNotCheck(QObject::tr("that no blend space sample is removed, which crashes the editor"),
                                current.error());
    if (removesBlendSamples(*current, wanted))
        co_return refuse("removing a blend space's samples this way crashes the editor later. The user can remove "
                         "them in the blend space's own editor.");
    if (removesBlendSamples(wanted, *current))
        co_return warn(
            QObject::tr("Callsheet cannot revert this, since removing a blend space's samples crashes the editor."));
    co_return GuardResult();
}

Task<GuardResult> checkInputMappings(const CheckedCall& call, const Json& values) {
    if (memberLike(values, "mappings").is_null())
        co_return GuardResult();
    const auto type = co_await call.editor.ask("ObjectTools.get_class", "instance", call.argument("instance"));
    if (!type)
        co_return couldNotCheck(QObject::tr("whether this is an input mapping context"), type.error());
    if (pathIn(*type).endsWith("InputMappingContext"))
        co_return refuse("nothing reads an input context's `mappings`. Read `defaultKeyMappings`, and set that.");
    co_return GuardResult();
}

Task<GuardResult> checkValues(const CheckedCall& call) {
    constexpr size_t mostCustomValues = 1000;
    const Json values = valuesOf(call);
    if (!values.is_object())
        co_return refuse(R"(values must be a JSON object written as a string, such as "{\"intensity\": 8}".)");
    GuardResult guardResult = co_await checkBlendSpace(call, values);
    if (guardResult.refusal.isEmpty() && guardResult.warning.isEmpty())
        guardResult = co_await checkInputMappings(call, values);
    if (memberLike(values, "perInstanceSMCustomData").size() > mostCustomValues)
        guardResult.warning = QObject::tr("So many per-instance values can freeze the editor for minutes.");
    if (!guardResult.refusal.isEmpty() || !holdsBareText(values))
        co_return guardResult;

    // If they cannot be read, a name is wrong, and the setter says which.
    const auto current = co_await readProperties(call, values);
    const RepairedValues repaired = repairValues(textAt(call.arguments, "values"), current.value_or(Json()));
    if (!repaired.mistakes.isEmpty())
        co_return refuse(repaired.mistakes.mid(0, 5).join(' '));
    guardResult.arguments = call.arguments;
    (*guardResult.arguments)["values"] = repaired.text;
    for (const QString& line : repaired.repairs)
        guardResult.repairs += "values: " + line;
    co_return guardResult;
}

/// Says what the reading back of the values cannot show.
Task<> remarkOnEffects(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Succeeded)
        co_return;
    const QString path = pathIn(call.argument("instance"));
    const QString values = textAt(call.arguments, "values");
    const auto mentions = [&](const char* word) { return values.contains(word, Qt::CaseInsensitive); };
    if (path.contains("UEDPIE_"))
        addRemark(reply, "This object is a copy made for playing. The change is lost when play stops.");
    if (path.contains("_GEN_VARIABLE") || (path.contains(".Default__") && !path.startsWith("/Script/")))
        addRemark(reply, "Copies of this Blueprint that are placed already may keep the old value, and play ignores a "
                         "change to a component that it inherits. Compile, then check a placed copy and test in play.");
    if (mentions("\"bodyInstance"))
        addRemark(reply, "Collision and physics settings in bodyInstance do not apply when set this way. The user must "
                         "set them in the Details panel.");
    if (mentions("autoExposureMin") || mentions("autoExposureMax"))
        addRemark(reply, "Exposure limits can black out the view. Capture the viewport to check.");
}

} // namespace

Checks propertyChecks() {
    return {{"properties", {.repair = repairJsonArgument, .before = checkValues, .after = remarkOnEffects}},
            {"references", {.repair = repairJsonArgument}},
            {"rows", {.repair = repairJsonArgument, .before = sendWholeCells}}};
}

} // namespace callsheet::unreal

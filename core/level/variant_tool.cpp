#include "core/base/text.h"
#include "core/level/property_edits.h"
#include "core/level/tools.h"
#include "core/level/values.h"
#include "core/level/writer.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

constexpr auto instanceClass = "/Script/Engine.MaterialInstanceConstant";

struct Parameter {
    QString name;
    QString type;
    /// A colour has only the members that were given.
    Json value;
};

Json sampleOfType(const QString& type) {
    if (type == "Vector")
        return {{"r", 0}, {"g", 0}, {"b", 0}, {"a", 1}};
    if (type == "Texture")
        return unreal::referenceTo("Texture");
    return type == "Scalar" ? Json(0) : Json(false);
}

Task<std::vector<Parameter>> parametersOf(Job& job, PropertyEdits& edits, const QString& parent, const Json& given) {
    const auto types = co_await job.scene.editor.parameters(parent);
    if (!types) {
        job.scene.fail("The parent's parameters could not be read. " + job.scene.editor.refusal());
        co_return std::vector<Parameter>();
    }
    QStringList known;
    for (const auto& [name, type] : fieldsOf(*types))
        known += QString::fromStdString(name);
    std::vector<Parameter> parameters;
    for (const Json& item : listOf(given)) {
        const QString asked = textAt(item, "property");
        const auto name = std::ranges::find(known, folded(asked), folded);
        if (name == known.end()) {
            job.scene.fail(
                QString("%1 has no parameter \"%2\". It has: %3.")
                    .arg(parent.section('.', -1), asked, known.isEmpty() ? "none" : shortened(known.join(", "), 800)));
            break;
        }
        Parameter parameter{*name, textAt(*types, name->toStdString())};
        const Json sample = sampleOfType(parameter.type);
        const Json schema = {{"title", "/Script/Engine.Texture"}};
        const QString shownAs = parameter.type == "Texture" ? QString("texture") : *name;
        parameter.value = co_await edits.typed(shownAs, member(item, "value"), sample, schema);
        const Json loose = readLoosely(member(item, "value"), sample);
        for (const auto& [key, unused] : fieldsOf(sample))
            if (parameter.type == "Vector" && parameter.value.is_object() &&
                unreal::memberLike(loose, QString::fromStdString(key)).is_null())
                parameter.value.erase(key);
        parameters.push_back(std::move(parameter));
    }
    co_return parameters;
}

struct VariantTarget {
    QString package;
    bool exists = false;
};

Task<VariantTarget> variantTargetOf(Scene& scene, const Json& arguments, const QString& parent) {
    static const QRegularExpression plainName(R"(\A[\w-]{1,200}\z)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = textAt(arguments, "name");
    QString folder = textAt(arguments, "folder");
    if (folder.isEmpty())
        folder = parent.startsWith("/Game/") ? parent.section('/', 0, -2) : "/Game/Materials";
    const QStringList steps = (folder.startsWith('/') ? folder : "/Game/" + folder).split('/', Qt::SkipEmptyParts)
                              << name;
    if (steps.size() < 2 || steps[0] == "Engine" || steps[0] == "Script" ||
        !std::ranges::all_of(steps, [](const QString& step) { return step.contains(plainName); }))
        scene.fail("The name and its folders take only letters, digits, _ and -, and must lie in the project, such as "
                   "MI_Red in /Game/Materials.");
    const QString package = '/' + steps.join('/');
    const auto exists = co_await scene.editor.assetExists(package);
    if (!exists)
        scene.fail("Whether the name is free could not be told. " + scene.editor.refusal());
    QStringList namesakes;
    if (exists == true)
        namesakes += package;
    else if (!arguments.contains("folder"))
        namesakes = co_await assetsNamed(scene, name);
    co_return VariantTarget{namesakes.value(0, package), !namesakes.isEmpty()};
}

Task<bool> hasParameters(Scene& scene, const QString& instance, const std::vector<Parameter>& parameters) {
    const auto kind = co_await scene.editor.assetClass(unreal::packageOf(instance));
    bool alike = kind && kind->contains("MaterialInstance");
    for (const Parameter& parameter : parameters) {
        const auto read = co_await scene.editor.parameter(instance, parameter.name, parameter.type);
        alike = alike && read && holds(parameter.name, *read, parameter.value);
    }
    co_return alike;
}

/// Gives the parameters as they read back, and adds those that did not take to the job's findings.
Task<Json> setParameters(Job& job, const QString& instance, const std::vector<Parameter>& parameters) {
    unreal::LevelEditor& editor = job.scene.editor;
    Json values = Json::object();
    for (const Parameter& parameter : parameters) {
        Json wanted = parameter.value;
        if (parameter.type == "Vector") {
            const auto inherited = co_await editor.parameter(instance, parameter.name, parameter.type);
            wanted = sampleOfType(parameter.type);
            wanted.merge_patch(inherited && inherited->is_object() ? *inherited : Json::object());
            wanted.update(parameter.value);
        }
        co_await editor.setParameter(instance, parameter.name, parameter.type, wanted);
        const auto read = co_await editor.parameter(instance, parameter.name, parameter.type);
        values[parameter.name.toStdString()] = read.value_or(Json());
        if (!job.failed() && (!read || !holds(parameter.name, *read, wanted)))
            job.findings.skipped +=
                QString("the parameter %1 did not take, so nothing was assigned.").arg(parameter.name);
    }
    co_return values;
}

/// Gives whether it is there with all its parameters.
Task<bool> makeVariant(Job& job, const PlanRow& row, const QString& parent, const std::vector<Parameter>& parameters) {
    unreal::LevelEditor& editor = job.scene.editor;
    const auto number = job.ledger.begin({.kind = ChangeKind::Added,
                                          .label = row.label,
                                          .path = row.path,
                                          .className = instanceClass,
                                          .wanted = row.after});
    if (!number) {
        editor.halt(number.error());
        co_return false;
    }
    const auto finishing = job.finishing();
    const QString package = unreal::packageOf(row.path);
    const QString instance = co_await editor.createMaterialInstance(package, parent);
    const auto halt = editor.halted();
    if (instance.isEmpty() && (!halt || halt->fault != Fault::Lost))
        job.ledger.end({.change = *number, .state = ChangeState::NotApplied, .note = shortened(editor.refusal(), 200)});
    if (instance.isEmpty())
        co_return false;
    job.scene.cache.madeAssets += unreal::packageOf(instance);
    job.value = unreal::referenceTo(instance);
    const Json values = co_await setParameters(job, instance, parameters);
    if (!job.failed())
        job.ledger.end({.change = *number, .state = ChangeState::Applied, .after = values, .path = instance});
    co_return !job.failed() && job.findings.skipped.isEmpty() && instance == row.path;
}

} // namespace

Task<ToolReply> materialVariant(Job& job, const Json& arguments) {
    Scene& scene = job.scene;
    co_await job.prepareToChange();
    const auto parent = co_await findMaterial(scene, textAt(arguments, "parent"), job.context().earlier);
    if (!parent) {
        scene.fail(parent.error().message);
        co_return job.reply();
    }
    PropertyEdits edits(job);
    const std::vector<Parameter> parameters =
        co_await parametersOf(job, edits, *parent, member(arguments, "parameters"));
    const VariantTarget target = co_await variantTargetOf(scene, arguments, *parent);
    PlanRow made{.kind = ChangeKind::Added,
                 .label = textAt(arguments, "name"),
                 .path = unreal::objectPathOf(target.package),
                 .className = instanceClass,
                 .after = Json::object()};
    bool reused = false;
    if (target.exists && member(arguments, "reuse") == true)
        reused = co_await hasParameters(scene, made.path, parameters);
    if (target.exists && !reused)
        scene.fail(target.package + " exists already. Choose another name, or assign that one with edit_actors.");
    if (reused)
        job.value = unreal::referenceTo(made.path);
    QStringList missing(scene.editor.missingForMaterial(QString(), job.context().switchedOff));
    for (const Parameter& parameter : parameters) {
        made.after[parameter.name.toStdString()] = parameter.value;
        missing += scene.editor.missingForMaterial(parameter.type, job.context().switchedOff);
    }
    if (missing.removeAll(QString()); !missing.isEmpty())
        scene.fail(QString("This needs %1, which the user has switched off or the editor lacks.").arg(missing[0]));
    if (arguments.contains("where")) {
        const Actors actors = co_await job.matcher.forChange(arguments["where"]);
        for (Actor* actor : actors)
            co_await edits.planMaterial(*actor, made.path, integerOf(member(arguments, "slot")));
    }

    Plan plan{.title = QObject::tr("Make the material %1").arg(made.label), .rows = rowsOfEdits(job)};
    if (reused)
        plan.title = QObject::tr("Assign the material %1").arg(made.label);
    else
        plan.rows.insert(plan.rows.begin(), made);
    bool goOn = co_await job.approve(std::move(plan), Access::Write);
    if (goOn && !reused && !job.unticked(made.path))
        goOn = co_await makeVariant(job, made, *parent, parameters);
    Writer writer(job, Writer::Recording::Changes);
    if (goOn && !job.unticked(made.path))
        co_await writer.writeAll();
    co_return job.reply();
}

} // namespace callsheet::level

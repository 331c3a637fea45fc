#include "core/assets/variant_tool.h"

#include "core/assets/asset_slot.h"
#include "core/base/text.h"
#include "core/changes/apply.h"
#include "core/changes/values.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/values/property_edits.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::assets {
namespace {

using level::LevelJob;
using level::Scene;
using Parameter = Variant::Parameter;

Json sampleOfType(const QString& type) {
    if (type == "Vector")
        return {{"r", 0}, {"g", 0}, {"b", 0}, {"a", 1}};
    if (type == "Texture")
        return unreal::referenceTo("Texture");
    return type == "Scalar" ? Json(0) : Json(false);
}

Task<std::vector<Parameter>> parametersOf(LevelJob& job, const QString& parent, const Json& given) {
    const auto types = co_await job.scene.editor.materials.parameters(parent);
    if (!types) {
        job.scene.fail("The parent's parameters could not be read. " + types.error().message);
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
        const Json schema = level::withOwnName({{"title", "/Script/Engine.Texture"}});
        const QString shownAs = parameter.type == "Texture" ? QString("texture") : *name;
        parameter.value = co_await level::typedValue(job, shownAs, member(item, "value"), sample, schema);
        const Json loose = level::readLoosely(member(item, "value"), sample);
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
    const auto exists = co_await scene.editor.assets.exists(package);
    if (!exists)
        scene.fail("Whether the name is free could not be told. " + exists.error().message);
    QStringList namesakes;
    if (exists == true)
        namesakes += package;
    else if (!arguments.contains("folder"))
        namesakes = co_await level::assetsNamed(scene, name);
    co_return VariantTarget{namesakes.value(0, package), !namesakes.isEmpty()};
}

Task<bool> hasParameters(Scene& scene, const QString& instance, const std::vector<Parameter>& parameters) {
    const auto kind = co_await scene.editor.assets.classOf(unreal::packageOf(instance));
    bool alike = kind && unreal::isAssetOfKind(*kind, "MaterialInstance");
    for (const Parameter& parameter : parameters) {
        const auto read = co_await scene.editor.materials.parameter(instance, parameter.name, parameter.type);
        alike = alike && read && changes::matchesWithinTolerance(parameter.name, *read, parameter.value);
    }
    co_return alike;
}

} // namespace

Task<ToolReply> materialVariant(LevelJob& job, const Json& arguments) {
    Scene& scene = job.scene;
    co_await job.prepareToChange();
    const auto parent = co_await level::findMaterial(scene, textAt(arguments, "parent"), job.context().earlier);
    if (!parent) {
        job.fail(parent.error().message);
        co_return job.reply();
    }
    const std::vector<Parameter> parameters = co_await parametersOf(job, *parent, member(arguments, "parameters"));
    const VariantTarget target = co_await variantTargetOf(scene, arguments, *parent);
    const changes::Edit making = AssetSlot::making(job, target.package, Variant{*parent, parameters});
    const changes::Target planned = making.slot->target();

    bool reused = false;
    if (target.exists && member(arguments, "reuse") == true)
        reused = co_await hasParameters(scene, planned.path, parameters);
    if (target.exists && !reused)
        job.fail(target.package + " exists already. Choose another name, or assign that one with edit_actors.");
    job.require(making.slot->tools());
    if (arguments.contains("where")) {
        const level::Actors actors = co_await job.matcher.forChange(arguments["where"]);
        co_await level::planMaterial(job, actors, planned.path, integerOf(member(arguments, "slot")));
    }

    Plan plan{.title = QObject::tr("Assign the material %1").arg(planned.label), .rows = level::rowsOfEdits(job)};
    if (!reused) {
        plan.title = QObject::tr("Make the material %1").arg(planned.label);
        plan.rows.insert(plan.rows.begin(), {.kind = ChangeKind::Added,
                                             .label = planned.label,
                                             .path = planned.path,
                                             .className = planned.className,
                                             .after = making.wanted});
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    const bool goesAhead = approved && !job.unticked(planned.path);
    bool isThere = reused;
    if (goesAhead && !reused) {
        changes::Edits edits(1, making);
        const auto records = co_await changes::apply(job, std::move(edits), changes::Purpose::NewChange);
        isThere = !records.empty() && records[0].ended.state == ChangeState::Applied;
    }
    if (isThere)
        job.value = unreal::referenceTo(making.slot->target().path);
    // The actors were planned to get the asset of this very path, with all its parameters.
    if (goesAhead && isThere && job.findings.skipped.isEmpty() && making.slot->target().path == planned.path)
        co_await level::applyScene(job);
    co_return job.reply();
}

} // namespace callsheet::assets

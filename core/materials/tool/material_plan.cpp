#include "core/materials/tool/material_plan.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/level/search/names.h"
#include "core/level/values/typed_values.h"
#include "core/materials/graph/formula_lookup.h"
#include "core/materials/language/printer.h"
#include "core/materials/slots/output_slot.h"
#include "core/materials/slots/parameter_default_slot.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::materials {
namespace {

/// The class of the parameter that a value is meant for, going by how it is written.
const char* parameterClassFor(const Json& given) {
    static const QRegularExpression figures(R"(\A(#|[-+.\d(\[{]))");
    const QString text = (given.is_string() ? textOf(given) : toText(given)).trimmed().toLower();
    if (text == "true" || text == "false")
        return "StaticSwitchParameter";
    if (!text.contains(figures) || text.contains("refpath"))
        return "TextureSampleParameter2D";
    return text.contains(QRegularExpression("[#,(\\[{]")) && !level::hasDecimalComma(text) ? "VectorParameter"
                                                                                           : "ScalarParameter";
}

/// A tuple, as a formula has it, in the brackets of JSON.
Json withoutTupleBrackets(const Json& given) {
    const QString text = textOf(given).trimmed();
    return text.startsWith('(') && text.endsWith(')') && !text.contains('=') ? Json('[' + text.mid(1).chopped(1) + ']')
                                                                             : given;
}

bool namesParameter(TermPtr term, const QString& name) {
    return term->form == Term::Form::Node && !term->type->parameter.isEmpty() &&
           textAt(term->values, "parameterName") == name;
}

QStringList namesOfOutputs() {
    QStringList names;
    std::ranges::transform(Output::all(), std::back_inserter(names), &Output::name);
    return names;
}

} // namespace

Task<Parameter> MaterialPlan::readParameter(QString name, Json given) {
    const Parameter* found = m_graph->vocabulary.parameterNamed(name);
    // Words such as `snow` name both a colour and a likely texture.
    if (const Json colour = level::linearColourOf(textOf(given)); !colour.is_null() && !textOf(given).contains('#')) {
        const QStringList textures = co_await level::assetsNamed(m_job.scene, textOf(given));
        if (found != nullptr ? found->type->parameter == "colour" : textures.isEmpty())
            given = colour;
    }
    if (const Json grey = level::readLoosely(given, 0);
        found != nullptr && found->value.contains("r") && grey.is_number()) {
        const bool isUsed = co_await m_graph->usesAny(m_graph->nodesOfParameter(*found));
        given = isUsed ? Json::array({grey, grey, grey}) : given;
    }
    const NodeClass* meant = co_await m_graph->palette.classNamed(parameterClassFor(given));
    Parameter parameter = found != nullptr ? *found : Parameter{name, meant, member(meant->usual, "defaultValue")};
    if (found != nullptr && !found->type->parameter.startsWith(meant->parameter)) {
        // A node that a revert has left behind does not hold on to its name.
        const bool isUsed = co_await m_graph->usesAny(m_graph->nodesOfParameter(parameter));
        if (!isUsed)
            parameter = Parameter{parameter.name, meant, member(meant->usual, "defaultValue")};
    }
    if (parameter.type->valueProperty() != "texture") {
        const Json value = withoutTupleBrackets(given);
        const Json current = parameter.value;
        const Json schema = level::withOwnName({});
        parameter.value = co_await level::typedValue(m_job, parameter.name, value, current, schema);
        co_return parameter;
    }
    const Json named = textOf(given).startsWith('{') ? level::readLoosely(given, Json()) : given;
    const auto texture = co_await findTexture(m_job, unreal::pathIn(named));
    if (!texture)
        m_job.fail(QString("%1: %2 A parameter is a number, a colour such as #3399ff, a texture, or true or false.")
                       .arg(name, texture.error().message));
    parameter.value = unreal::referenceTo(texture.value_or(QString()));
    co_return parameter;
}

Task<> MaterialPlan::planOutput(const Json& item) {
    const QString name = textAt(item, "property");
    const Output* output = Output::named(name);
    if (output == nullptr) {
        m_job.fail(QString("A material has no output \"%1\". It has: %2.").arg(name, namesOfOutputs().join(", ")));
        co_return;
    }
    if (std::ranges::count(m_formulas, output, &Formula::output) > 0)
        m_job.fail(output->name + " is given twice. Give each output one formula.");
    TermPtr existing = nullptr;
    if (!m_isNew)
        existing = co_await m_graph->termOf(*output);
    const QString before = formulaOf(existing, m_graph->vocabulary);
    const Json& given = member(item, "formula");
    QString text = given.is_string() ? textOf(given) : toText(given);
    // Without its quotes a colour would be a comment.
    static const QRegularExpression bareColour(R"((?<!["'\w])#([[:xdigit:]]{8}|[[:xdigit:]]{6}|[[:xdigit:]]{3})\b)");
    text.replace(bareColour, R"("#\1")");
    if (const auto lines = formula::parseLines(text); lines && lines->empty())
        m_job.fail(output->name + " has no formula. Give a value, or None to take its wire away.");
    Result<CompiledFormula> compiled = CompiledFormula{existing};
    if (text.trimmed() != before)
        compiled = co_await compileInEditor(m_job, *m_graph, text, existing);
    if (!compiled) {
        m_job.fail(output->name + ": " + compiled.error().message);
        co_return;
    }
    m_formulas.push_back({output, *compiled});
    const QString after = formulaOf(compiled->term, m_graph->vocabulary);
    if (after == before)
        co_return;
    const auto slot = std::make_shared<OutputSlot>(m_job, m_graph, *output, compiled->term);
    changes::Edit& edit = outputs.emplace_back(partEdit(slot, output->name, "output", output->name));
    edit.seen = before;
    edit.wanted = after;
}

Task<> MaterialPlan::planParameters(std::vector<Parameter> wanted, std::vector<Parameter> before) {
    int column = 0;
    std::vector<TermPtr> parts;
    for (const Formula& formula : m_formulas)
        for (const TermPtr part : partsOf(formula.compiled.term)) {
            column = std::max(column, part->height);
            parts.push_back(part);
        }
    QStringList known;
    std::ranges::transform(before, std::back_inserter(known), &Parameter::name);
    for (const Parameter& parameter : wanted) {
        const auto old = std::ranges::find_if(
            before, [&](const Parameter& one) { return one.name == parameter.name && one.type == parameter.type; });
        const bool isUsed =
            std::ranges::any_of(parts, [&](TermPtr part) { return namesParameter(part, parameter.name); });
        if (old == before.end() && !isUsed && !m_isNew)
            m_job.fail(QString("The material has no parameter \"%1\", and no formula of this call uses it.%2")
                           .arg(parameter.name, level::nearestHint(parameter.name, known)));
        changes::Edit edit = ParameterDefaultSlot::edit(m_graph, parameter, column);
        edit.seen = old == before.end() ? Json() : old->value;
        edit.wanted = parameter.value;
        if (changes::identical(edit.seen, edit.wanted))
            continue;
        parameters.push_back(std::move(edit));
        // A revert or a new formula leaves nodes behind, and their values change nothing.
        bool hasEffect = isUsed;
        if (!isUsed && !m_isNew)
            hasEffect = co_await m_graph->usesAny(m_graph->nodesOfParameter(parameter));
        if (!hasEffect)
            m_job.findings.warnings +=
                QObject::tr("No output uses the parameter %1, so it has no effect.").arg(parameter.name);
    }
}

bool MaterialPlan::wires(const char* output) const {
    return std::ranges::any_of(m_formulas, [&](const Formula& formula) {
        return formula.output->name == output && formula.compiled.term != nullptr;
    });
}

Json MaterialPlan::plannedSetting(const char* name) const {
    return m_plannedSettings.contains(name) ? m_plannedSettings[name] : member(m_settings, name);
}

Json MaterialPlan::blendModeNeeded() const {
    const Json mode = plannedSetting("blendMode");
    if (m_plannedSettings.contains("blendMode") || plannedSetting("materialDomain") == "MD_PostProcess")
        return {};
    const bool opacityMeansOther =
        textsOf(materialData()["shadingsThatUseOpacity"]).contains(textOf(plannedSetting("shadingModel")));
    const auto changes = [&](const char* output) {
        return wires(output) &&
               std::ranges::count(outputs, output, [](const auto& edit) { return edit.parts[0].field; }) > 0;
    };
    if (wires("opacity") && !opacityMeansOther)
        return changes("opacity") && (mode == "BLEND_Opaque" || mode == "BLEND_Masked") ? "BLEND_Translucent" : Json();
    return changes("opacity_mask") ? "BLEND_Masked" : Json();
}

Task<> MaterialPlan::planSetting(QString name, Json given) {
    const QString material = m_graph->calls.material();
    const QString object = m_isNew ? "/Script/Engine.Default__Material" : material;
    Json schemas = materialData()["settings"];
    const auto nameIn = [&](const Json& known) {
        return NodeClass{.usual = known}.propertyNamed(name.section('.', 0, 0));
    };
    if (nameIn(schemas).isEmpty()) {
        const auto listed = co_await m_job.editor.objects.propertySchemas(object);
        schemas.update(listed.value_or(Json::object()));
    }
    const QString property = nameIn(schemas);
    if (property.isEmpty()) {
        m_job.fail(
            QString("A material has no setting \"%1\".%2 A parameter goes in `parameters`, and an output in `outputs`.")
                .arg(name, level::nearestHint(name, assets::propertyNamesIn(schemas))));
        co_return;
    }
    const std::string key = property.toStdString();
    if (!m_settings.contains(key)) {
        const auto read = co_await m_job.editor.objects.properties(object, QStringList(property));
        if (!read)
            m_job.fail(property + " could not be read. " + read.error().message);
        m_settings[key] = unreal::memberLike(read.value_or(Json()), property);
    }
    if (const QString choice = choiceMeantBy(textOf(given), schemas[key]); !choice.isEmpty())
        given = choice;
    for (const QString& step : changes::stepsOf(name).mid(1) | std::views::reverse)
        given = Json{{step.toStdString(), given}};
    const Json current = plannedSetting(key.c_str());
    const Json value = co_await level::typedValue(m_job, property, given, current, schemas[key]);
    m_plannedSettings[key] = value;
}

Task<> MaterialPlan::planSettings() {
    const QStringList names = assets::propertyNamesIn(materialData()["settings"]);
    Result<Json> read = Json::object();
    if (!m_isNew)
        read = co_await assets::readableProperties(m_job.editor, m_graph->calls.material(), names);
    for (const QString& name : names)
        if (const Json value = m_isNew ? materialData()["settings"][name.toStdString()]["default"]
                                       : unreal::memberLike(read.value_or(Json()), name);
            !value.is_null())
            m_settings[name.toStdString()] = value;
    for (const Json& item : listOf(member(m_arguments, "set")))
        co_await planSetting(textAt(item, "property"), member(item, "value"));
    const Json mode = blendModeNeeded();
    if (!mode.is_null())
        co_await planSetting("blendMode", mode);
    for (const auto& [key, value] : fieldsOf(m_plannedSettings)) {
        changes::Edit edit = valueEdit(m_job, m_graph->calls.material(), QString(), QString::fromStdString(key));
        edit.seen[key] = m_settings[key];
        edit.wanted[key] = value;
        if (key == "blendMode" && !mode.is_null())
            edit.details["needed_by"] = mode == "BLEND_Masked" ? "opacity_mask" : "opacity";
        if (!changes::identical(edit.seen, edit.wanted))
            outputs.push_back(std::move(edit));
    }
}

Task<> MaterialPlan::checkOutputsCount() {
    Wire substrate;
    if (!m_isNew && !m_formulas.empty())
        substrate = co_await m_graph->wireInto(*Output::named("front_material"));
    const bool usesAttributes = plannedSetting("bUseMaterialAttributes") == true;
    for (const auto& [output, compiled] : m_formulas) {
        if (compiled.term == nullptr || output->name == "front_material")
            continue;
        if (usesAttributes != (output->name == "material_attributes"))
            m_job.fail(usesAttributes
                           ? "This material takes all its outputs from material_attributes, so " + output->name +
                                 " would have no effect. Change its parameters, or that output."
                           : "material_attributes counts only with bUseMaterialAttributes set.");
        if (substrate.isWired() && !output->worksWithSubstrate)
            m_job.fail("This is a Substrate material, so " + output->name +
                       " would have no effect. Change its parameters, or front_material.");
    }
    if (plannedSetting("shadingModel") == "MSM_Unlit" && wires("base_color"))
        m_job.findings.warnings +=
            QObject::tr("The material is unlit, so base_color does not show. Its colour is its emissive.");
    if (std::ranges::count(m_formulas, Output::named("opacity"), &Formula::output) > 0 && !wires("opacity") &&
        plannedSetting("blendMode") == "BLEND_Translucent")
        m_job.findings.notes += "The blend mode is still Translucent. Set blendMode to Opaque if it is to be solid.";
    if (wires("opacity_mask") && plannedSetting("blendMode") != "BLEND_Masked")
        m_job.findings.warnings += QObject::tr("opacity_mask counts only while the blend mode is Masked.");
}

Task<> MaterialPlan::plan() {
    co_await m_graph->open();
    Vocabulary& vocabulary = m_graph->vocabulary;
    const std::vector<Parameter> before = vocabulary.parameters;
    std::vector<Parameter> wanted;
    for (const Json& item : listOf(member(m_arguments, "parameters"))) {
        const QString name = textAt(item, "property").trimmed();
        if (folded(name).isEmpty() || folded(name) == "none" || name.size() > 200)
            m_job.fail("A parameter needs a name of at most 200 characters, other than None.");
        Parameter parameter = co_await readParameter(name, member(item, "value"));
        if (std::ranges::count(wanted, parameter.name, &Parameter::name) > 0)
            m_job.fail("The parameter " + name + " is given twice.");
        vocabulary.parameters.push_back(wanted.emplace_back(std::move(parameter)));
    }
    for (const Json& item : listOf(member(m_arguments, "outputs")))
        if (!m_job.failed())
            co_await planOutput(item);
    vocabulary.parameters = before;
    co_await planParameters(wanted, before);
    if (m_job.failed() || (m_formulas.empty() && listOf(member(m_arguments, "set")).empty()))
        co_return;
    co_await planSettings();
    co_await checkOutputsCount();
}

QString MaterialPlan::placedErrors(const QString& errors) const {
    static const QRegularExpression start(R"((?=\(Node \w+\)))");
    static const QRegularExpression nodeKind(R"(\A\(Node (\w+)\))");
    QStringList lines;
    for (const QString& error : errors.section("failed to compile:", -1).trimmed().split(start, Qt::SkipEmptyParts)) {
        const QString kind = nodeKind.match(error).captured(1);
        QStringList places;
        for (const auto& [output, compiled] : m_formulas)
            for (const TermPtr part : partsOf(compiled.term))
                if (part->is(kind.toLatin1()) && compiled.positions.contains(part))
                    places += QString("%1, line %2, column %3")
                                  .arg(output->name)
                                  .arg(compiled.positions[part].line)
                                  .arg(compiled.positions[part].column);
        if (places.isEmpty() || places.size() > 3) {
            places.clear();
            for (const Formula& formula : m_formulas)
                places += formula.output->name;
        }
        lines += (places.isEmpty() ? QString() : places.join(" or ") + ": ") + error.trimmed();
    }
    lines.removeDuplicates();
    return shortened(lines.join('\n'), 1500);
}

} // namespace callsheet::materials

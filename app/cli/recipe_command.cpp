#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/keyboard.h"
#include "app/cli/progress.h"
#include "app/cli/stored_conversations.h"
#include "app/cli/terminal_approver.h"
#include "app/launch/platform.h"
#include "core/base/text.h"
#include "core/store/recipes/recipe_parameters.h"
#include "core/store/recipes/recipe_values.h"

namespace callsheet::cli {
namespace {

/// A line for each step, with its values under it. A star marks a value that can be a parameter.
QString listSteps(const Recipes& recipes, const Recipe& recipe) {
    QStringList lines;
    for (int number = 0; const RecipeStep& step : recipes.stepsOf(recipe)) {
        lines += QString::number(++number) + ". " + step.title;
        for (const StepValue& value : step.values) {
            const auto parameter = std::ranges::find_if(recipe.parameters, [&](const RecipeParameter& one) {
                return std::ranges::count(one.places, value.place) > 0;
            });
            lines +=
                QString(value.type ? "   * " : "     ") + value.name + " = " + value.text +
                (parameter == recipe.parameters.end() ? "" : " (asked for as " + spelledOut(parameter->name) + ')');
        }
    }
    return lines.join('\n');
}

Result<TypedValues> valuesGiven(const Invocation& run) {
    TypedValues values;
    for (const QString& given : run.values.value("value")) {
        const QString name = folded(given.section('=', 0, 0));
        if (!given.contains('=') || name.isEmpty() || values.contains(name))
            return fail(QString("--value takes NAME=VALUE, once for each parameter, not \"%1\".").arg(given));
        values[name] = given.section('=', 1);
    }
    return values;
}

/// Asks for each parameter that has no value yet. Nothing if the input ends.
Task<std::optional<TypedValues>> askForValues(std::vector<RecipeParameter> parameters, TypedValues values,
                                              std::stop_token stop) {
    for (const RecipeParameter& parameter : parameters) {
        const QString usual = typedForm(parameter.type, parameter.value);
        const QString question = spelledOut(parameter.name + " [" + usual + "]:");
        while (!values.contains(folded(parameter.name))) {
            const auto typed = co_await readAnswer(question, stop);
            if (!typed)
                co_return std::nullopt;
            const QString text = typed->isEmpty() ? usual : *typed;
            if (const auto value = readTypedValue(parameter, text))
                values[folded(parameter.name)] = text;
            else
                printProgress(value.error().message);
        }
    }
    co_return values;
}

Task<ExitStatus> runRecipe(const Invocation& run, QString name) {
    Workspace& workspace = run.workspace;
    auto values = valuesGiven(run);
    if (!values)
        co_return failWith(values.error(), ExitStatus::Usage);
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return failWith(connected.error());
    co_await workspace.openProject().learn(run.stop);
    const auto recipe = workspace.recipes().read(name);
    if (!recipe)
        co_return failWith(recipe.error());
    if (const auto fitting = withValues(*recipe, *values); !fitting)
        co_return failWith(fitting.error(), ExitStatus::Usage);
    if (platform::hasTerminal()) {
        const auto answered = co_await askForValues(recipe->parameters, *values, run.stop);
        if (!answered)
            co_return failWith({"The input ended before each parameter had a value, so nothing was run."});
        values = *answered;
    }

    if (const auto opened = workspace.manualCalls().openTodaysCalls(); !opened)
        co_return failWith(opened.error());
    const int turn = nextTurn(workspace.chat().entries());
    QObject listener;
    QObject::connect(&workspace.chat(), &Chat::eventOccurred, &listener, showEvent);
    TerminalApprover approver;
    const auto results =
        co_await workspace.recipes().run(name, approver, Recipes::Asking::AsTheModeSays, run.stop, *values);
    if (!results)
        co_return failWith(results.error());
    for (const CallResult& result : *results)
        if (result.finished.outcome == Outcome::Succeeded)
            printOutput(result.finished.text);
    showChanges(workspace.chat().entries(), turn);
    const auto whole = [](const CallResult& result) {
        return result.finished.outcome == Outcome::Succeeded && !result.partial;
    };
    co_return std::ranges::all_of(*results, whole) ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus saveRecipe(const Invocation& run, const QString& name) {
    if (const auto failed = openConversation(run, run.arguments.value(2), ByDefault::LatestChange))
        return *failed;
    std::vector<ParameterChoice> parameters;
    for (const QString& given : run.values.value("parameter"))
        parameters.push_back({given.section('=', 0, 0), given.section('=', 1)});
    Recipes& recipes = run.workspace.recipes();
    const auto saved = recipes.save(
        name, 0, parameters, run.flags.contains("all-projects") ? RecipeScope::AllProjects : RecipeScope::ThisProject);
    if (!saved)
        return failWith(saved.error());
    if (const auto recipe = recipes.read(saved->name))
        printProgress(listSteps(recipes, *recipe));
    printOutput(saved->path);
    return ExitStatus::Done;
}

/// With no name, shows what `recipe save` would keep.
ExitStatus showRecipe(const Invocation& run, const QString& name) {
    if (const auto failed = name.isEmpty() ? openConversation(run, {}, ByDefault::LatestChange) : std::nullopt)
        return *failed;
    const Recipes& recipes = run.workspace.recipes();
    const auto recipe = name.isEmpty() ? recipes.ofTurn(0) : recipes.read(name);
    if (!recipe)
        return failWith(recipe.error());
    printOutput(listSteps(recipes, *recipe));
    if (name.isEmpty())
        printProgress("To be asked for a value that has a star: callsheet-cli recipe save NAME --parameter VALUE");
    return ExitStatus::Done;
}

ExitStatus keepRecipe(const Invocation& run, const QString& name) {
    const auto kept = run.workspace.recipes().keepForAllProjects(name);
    if (!kept)
        return failWith(kept.error());
    printOutput(kept->path);
    return ExitStatus::Done;
}

Result<> checkRecipeUsage(const Invocation& run) {
    static const QHash<QString, std::pair<qsizetype, qsizetype>> operands{
        {"save", {1, 2}}, {"run", {1, 1}},    {"show", {0, 1}},  {"list", {0, 0}},
        {"keep", {1, 1}}, {"rename", {2, 2}}, {"delete", {1, 1}}};
    const QString verb = run.arguments.value(0);
    const qsizetype given = run.arguments.size() - 1;
    if (!operands.contains(verb) || given < operands[verb].first || given > operands[verb].second)
        return fail(QString("Usage: callsheet-cli recipe ") + recipeOperands);
    for (const auto& [flag, itsVerb] : {std::pair("parameter", "save"), {"all-projects", "save"}, {"value", "run"}})
        if (run.flags.contains(flag) && verb != itsVerb)
            return fail(QString("--%1 is only for recipe %2.").arg(flag, itsVerb));
    return {};
}

} // namespace

Task<ExitStatus> recipeCommand(const Invocation& run) {
    if (const auto usage = checkRecipeUsage(run); !usage)
        co_return failWith(usage.error(), ExitStatus::Usage);
    const QString verb = run.arguments.value(0);
    const QString name = run.arguments.value(1);
    if (verb == "run") {
        const ExitStatus status = co_await runRecipe(run, name);
        co_return status;
    }
    // Recipes lie in the project that the editor has open.
    co_await tryConnectingServers(run);
    const Deadline deadline(run.workspace.clock(), std::chrono::seconds(3), run.stop);
    co_await run.workspace.openProject().learn(deadline.token());
    Recipes& recipes = run.workspace.recipes();
    if (verb == "save")
        co_return saveRecipe(run, name);
    if (verb == "show")
        co_return showRecipe(run, name);
    if (verb == "keep")
        co_return keepRecipe(run, name);
    if (verb != "list") {
        const auto done = verb == "rename" ? recipes.rename(name, run.arguments[2]) : recipes.remove(name);
        co_return done ? ExitStatus::Done : failWith(done.error());
    }
    for (const RecipeFile& file : recipes.list())
        printOutput(spelledOut(file.name) + '\t' + file.path);
    if (recipes.list().empty())
        printProgress("There are no recipes. After a job, keep it with: callsheet-cli recipe save NAME");
    co_return ExitStatus::Done;
}

} // namespace callsheet::cli

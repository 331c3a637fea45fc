#include "core/workspace/work/recipes.h"

#include "core/conversation/words/change_words.h"
#include "core/editing/editing_tools.h"
#include "core/store/recipes/recipe_of_turn.h"
#include "core/store/recipes/recipe_parameters.h"
#include "core/tools/result_parts.h"
#include "core/workspace/chat/project_notes.h"

namespace callsheet {
namespace {

/// Empty if each `$N` names one of the `earlier` calls before it.
QString mistakeInReferences(Json arguments, size_t earlier) {
    QString mistake;
    renumberResults(arguments, [&](int number, bool mayBePrice) {
        if (!mayBePrice && (number < 1 || std::cmp_greater(number, earlier)))
            mistake = QObject::tr("$%1 must name an earlier call, counted from 1, and this one has %2 before it.")
                          .arg(QString::number(number), QString::number(earlier));
        return number;
    });
    return mistake;
}

/// A mistake in a late call must not leave the job half done.
Result<> checkRecipe(const Recipe& recipe, const QString& path, const Catalogue& catalogue,
                     const AccessPolicy& policy) {
    for (size_t index = 0; index < recipe.calls.size(); ++index) {
        PreparedCall call = prepareCall(recipe.calls[index], catalogue, policy, nullptr);
        allowResultParts(call, policy);
        QString mistake = call.checkResult.refusal;
        if (mistake.isEmpty())
            mistake = mistakeInReferences(call.arguments, index);
        if (mistake.isEmpty() && call.item->tool->builtIn() && !call.awaitsParts)
            mistake = editing::mistakeIn(call.tool.name, call.arguments);
        if (!mistake.isEmpty())
            return fail(QObject::tr("%1, line %2: %3 Nothing was run.")
                            .arg(path, QString::number(recipe.lines[index]), mistake));
    }
    return {};
}

} // namespace

Recipes::Recipes(Setup setup) : m_setup(std::move(setup)) {
    connect(&m_setup.openProject, &unreal::OpenProject::changed, this, &Recipes::changed);
    connect(&m_setup.executors.settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::project.key)
            Q_EMIT changed();
    });
}

RecipeFiles Recipes::files() const {
    return {projectFolder(m_setup.openProject, m_setup.executors.settings), m_setup.dataFolder};
}

Result<Recipe> Recipes::ofTurn(int turn) const {
    return recipeOfTurn(m_setup.conversation.entries(), turn);
}

std::vector<RecipeStep> Recipes::stepsOf(const Recipe& recipe) const {
    QHash<QString, QString> labels;
    for (const Change& change : m_setup.conversation.changes().all())
        labels[change.path] = change.label;
    return callsheet::stepsOf(recipe, [&](const QString& path) { return labels.value(path); });
}

Result<RecipeFile> Recipes::save(const QString& name, int turn, const std::vector<ParameterChoice>& parameters,
                                 RecipeScope scope) {
    auto recipe = ofTurn(turn).and_then([&](const Recipe& plain) { return withParameters(plain, parameters); });
    if (!recipe)
        return fail(recipe.error());
    recipe->name = name;
    auto saved = files().save(*recipe, scope);
    Q_EMIT changed();
    return saved;
}

Result<RecipeFile> Recipes::keepForAllProjects(const QString& name) {
    auto kept = files().keepForAllProjects(name);
    Q_EMIT changed();
    return kept;
}

Result<> Recipes::check(const QString& name, const TypedValues& values) const {
    const auto recipe = read(name).and_then([&](const Recipe& saved) { return withValues(saved, values); });
    if (!recipe)
        return fail(recipe.error());
    const Executors& executors = m_setup.executors;
    return checkRecipe(*recipe, files().find(name).value_or(RecipeFile()).path, *executors.toolbox.catalogue(),
                       executors.settings.policy());
}

Result<> Recipes::rename(const QString& name, const QString& newName) {
    auto renamed = files().rename(name, newName);
    Q_EMIT changed();
    return renamed;
}

Result<> Recipes::remove(const QString& name) {
    auto removed = files().remove(name);
    Q_EMIT changed();
    return removed;
}

Task<Result<std::vector<CallResult>>> Recipes::run(QString name, Approver& approver, Asking asking,
                                                   std::stop_token stop, TypedValues values) {
    const TaskGroup::Member member(m_setup.jobs, stop);
    const WorkQueue::Ticket ticket = co_await m_setup.executors.queue.admit(member.token());
    if (!ticket)
        co_return cancelled();
    const auto recipe = read(name).and_then([&](const Recipe& saved) { return withValues(saved, values); });
    const auto writer = recipe.and_then([this](const Recipe& /*read*/) { return m_setup.conversation.write(); });
    if (!writer)
        co_return fail(writer.error());
    Journal& journal = *writer->journal;
    m_setup.executors.settings.refresh();
    ExecutorSetup setup = m_setup.executors.setupFor(journal, approver);
    setup.asksAlways = asking == Asking::Always;
    const QString path = files().find(name).value_or(RecipeFile()).path;
    if (const auto valid = checkRecipe(*recipe, path, setup.workingSet.catalogue(), setup.policy); !valid)
        co_return fail(valid.error());

    const Origin origin{.turn = nextTurn(journal.entries()), .byHand = true};
    ToolExecutor executor(std::move(setup));
    co_await m_setup.executors.beginWork(member.token());
    const Notice heading{.text = listValues(*recipe), .recipe = recipe->name};
    auto results = co_await executor.replay(heading, recipe->calls, member.token());
    co_await m_setup.executors.endWork();
    const Changes changes = journal.changes().ofTurn(origin.turn);
    const QString forModel =
        QString("The user ran the recipe %1, as turn %2. %3")
            .arg(toText(recipe->name), QString::number(origin.turn), summariseChanges(changes, 8).join('\n'));
    const auto succeeded = [](const CallResult& result) { return result.finished.outcome == Outcome::Succeeded; };
    const bool whole = results && std::ranges::all_of(*results, succeeded);
    const QString words = whole ? QString() : tr("The recipe \"%1\" did not get to its end.").arg(recipe->name);
    if (results)
        std::ignore = journal.append(Notice{words, forModel}, origin);
    if (m_setup.conversation.id() == writer->journal->id())
        m_setup.conversation.settle(origin.turn);
    co_return results;
}

} // namespace callsheet

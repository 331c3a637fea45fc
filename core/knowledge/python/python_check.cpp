#include "core/knowledge/python/python_check.h"

#include "core/base/text.h"
#include "core/knowledge/knowledge_tools.h"
#include "core/knowledge/python/python_uses.h"
#include "core/knowledge/python/script_calls.h"
#include "core/unreal/dialect/editor_data.h"

namespace callsheet::knowledge {
namespace {

/// Recorded with a script that is returned for want of look-ups, which happens once in a conversation.
constexpr auto lookUpsRefusal = "look_ups";

/// The message that the script answers, if the model has neither made both look-ups nor had a script returned.
std::optional<QString> requestNeedingLookUps(const Entries& entries) {
    std::optional<QString> request;
    bool guide = false;
    bool api = false;
    // A passage that Callsheet looks up for a message is not about Python.
    int ownLookUp = 0;
    for (const EntryPtr& entry : entries) {
        if (const auto* message = entry->as<UserMessage>())
            request = message->text;
        // Callsheet does not see what another agent was asked.
        if (entry->origin.byAgent)
            request = QString();
        if (const auto* requested = entry->as<CallRequested>(); requested != nullptr && entry->origin.concernsModel())
            ownLookUp = requested->call;
        const auto* finished = entry->as<CallFinished>();
        if (finished == nullptr || entry->origin.byUser() || entry->origin.parent != 0 || finished->call == ownLookUp)
            continue;
        if (finished->refusedBy == lookUpsRefusal)
            return std::nullopt;
        // A look-up that failed still counts: the model did its part.
        const bool ran = finished->outcome == Outcome::Succeeded || finished->outcome == Outcome::Failed;
        guide = guide || (ran && finished->tool.name == guideToolName);
        api = api || (ran && finished->tool.name == apiToolName);
    }
    return guide && api ? std::nullopt : request;
}

QStringList warningsOf(const ScriptReview& review) {
    return review.sourceWarning.isEmpty() ? review.warnings : review.warnings + QStringList(review.sourceWarning);
}

QString namesUsedIn(const QString& script) {
    QStringList names;
    for (const ApiUse& use : apiUsesIn(script))
        names += use.member.isEmpty() ? use.name : use.name + '.' + use.member;
    names.removeDuplicates();
    return names.join(' ');
}

} // namespace

Task<CheckResult> PythonCheck::check(const Tool& tool, Json arguments, const Entries& entries, std::stop_token stop) {
    const ServerLink* server = m_toolbox.link(tool.id.server);
    if (server == nullptr || !server->inventory()->fromEditor)
        co_return CheckResult();
    if (const QStringList errors = scriptCallErrors(tool, arguments, *m_toolbox.catalogue()); !errors.isEmpty())
        co_return CheckResult{"the script calls tools wrongly.\n" + shortened(errors.join('\n'), 4000)};
    if (!unreal::runsPython(tool.id))
        co_return CheckResult();
    const QString script = unreal::pythonScriptIn(tool.id, arguments);
    // A script that only chains tools has no names to look up.
    if (chainsTools(tool.id) && !script.contains("unreal"))
        co_return CheckResult();
    const auto review = co_await m_library.review(script, stop);
    if (const auto request = requestNeedingLookUps(entries); request && m_library.canLookUpApi()) {
        const QString reading = co_await lookUpFor(script, *request, review, stop);
        co_return CheckResult{.refusal = "look up the guide and the API before writing Python. Both look-ups follow. "
                                         "Read them, then send the script again, corrected if need be.\n\n" +
                                         reading,
                              .refusedBy = lookUpsRefusal};
    }
    if (!review)
        co_return CheckResult{.warning = QObject::tr("This script is unchecked. %1").arg(review.error().message)};
    if (review->errors.isEmpty())
        co_return CheckResult{.warning = warningsOf(*review).join('\n')};
    co_return CheckResult{"the script uses names that this editor's Python does not have.\n" +
                          (review->errors + warningsOf(*review)).join('\n') +
                          "\nCorrect them. If one was added since the editor started, test for it with hasattr."};
}

Task<QString> PythonCheck::lookUpFor(QString script, QString request, Result<ScriptReview> review,
                                     std::stop_token stop) {
    constexpr qsizetype longestPart = 10'000;
    const QString names = namesUsedIn(script);
    Result<QString> api = review.map(
        [](const ScriptReview& found) { return (found.errors + warningsOf(found) + found.entries).join("\n\n"); });
    if (!api && !names.isEmpty())
        api = co_await m_library.lookUpApi(names, stop);
    const QString topic = "Python " + request.left(200) + ' ' + names;
    const auto guide = co_await m_library.lookUpGuide(topic, m_toolbox.catalogue(), stop);
    const auto shown = [](const Result<QString>& part) {
        return shortened(part ? *part : part.error().message, longestPart);
    };
    co_return "# API\n" + shown(api) + "\n\n# Guide\n" + shown(guide);
}

} // namespace callsheet::knowledge

#include "app/eval/jobs.h"

#include "core/base/resource.h"

#include <QRegularExpression>

namespace callsheet::eval {
namespace {

const QStringList& areas() {
    static const QStringList names{"level", "blueprints", "materials", "widgets", "assets"};
    return names;
}

Job jobFrom(const Json& listed, const QString& area) {
    Job job{textAt(listed, "job"), area, member(listed, "unseen") == true};
    for (const Json& message : listOf(member(listed, "messages")))
        job.messages.push_back({textAt(message, "ask"), textsOf(member(message, "may_change")),
                                member(message, "checks"), member(message, "right"), member(message, "wrong")});
    return job;
}

} // namespace

const std::vector<Job>& allJobs() {
    static const std::vector<Job> jobs = [] {
        std::vector<Job> all;
        for (const QString& area : areas())
            for (const Json& listed : resourceJson("eval/" + area + ".json"))
                all.push_back(jobFrom(listed, area));
        return all;
    }();
    return jobs;
}

Result<std::vector<Job>> jobsNamed(const QStringList& wanted) {
    std::vector<Job> jobs;
    QStringList unmatched = wanted;
    QStringList names;
    for (const Job& job : allJobs()) {
        const auto isThisJob = [&](const QString& text) {
            return fitsPattern(job.name, text) || fitsPattern(job.area, text);
        };
        if (wanted.isEmpty() || std::ranges::any_of(wanted, isThisJob))
            jobs.push_back(job);
        unmatched.removeIf(isThisJob);
        names += job.name;
    }
    if (!unmatched.isEmpty())
        return fail(QString("There is no job \"%1\". Name an area (%2), or some of these jobs: %3.")
                        .arg(unmatched.first(), areas().join(", "), names.join(", ")));
    return jobs;
}

demo::Script scriptOf(const Job& job) {
    return [job](const QString& request, const demo::Rounds& rounds, bool /*on59*/, const QString& /*digests*/) {
        const auto message = std::ranges::find(job.messages, request, &Message::text);
        if (message == job.messages.end() || !rounds.isEmpty() || message->rightAnswer.empty())
            return demo::ScriptedAnswer{"That is all."};
        demo::ScriptedAnswer answer;
        for (const Json& call : message->rightAnswer)
            answer.calls.push_back({textOf(call[0]), call[1]});
        answer.calls.push_back({"finish", {{"message", "That is done."}}});
        return answer;
    };
}

bool fitsPattern(const QString& text, const QString& pattern) {
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*");
    return text.contains(
        QRegularExpression(QRegularExpression::anchoredPattern(expression), QRegularExpression::CaseInsensitiveOption));
}

} // namespace callsheet::eval

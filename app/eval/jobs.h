#pragma once

#include "app/demo/scripted_model.h"

/// Scores a model by the jobs of resources/eval, whose format is in docs/internals/scoring.md.
namespace callsheet::eval {

/// One message of a job. What it expects is measured against the project as it was before the whole job.
struct Message {
    QString text;
    /// Patterns for the differences that the message asks for or leaves open.
    QStringList mayChange;
    Json checks;
    /// Calls that do what is asked, and calls that look as if they did, each as `[tool, arguments]`.
    Json rightAnswer;
    Json wrongAnswer;
};

struct Job {
    QString name;
    QString area;
    /// Whether nobody may tune Callsheet by a model's failures in this job.
    bool unseen = false;
    std::vector<Message> messages;
};

const std::vector<Job>& allJobs();
/// Each wanted text is an area, or a job's name with `*` for any letters. Without any, gives all jobs.
Result<std::vector<Job>> jobsNamed(const QStringList& wanted);

/// Answers each of the job's messages with the calls of its `rightAnswer`.
demo::Script scriptOf(const Job& job);

/// Whether the whole text fits a pattern in which `*` stands for any characters.
bool fitsPattern(const QString& text, const QString& pattern);

} // namespace callsheet::eval

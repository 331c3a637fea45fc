#pragma once

#include "core/blueprints/compiler/palette.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/tool/scratch.h"
#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// Answers a palette's questions from the editor, and keeps the answers for this project, build and parent class.
class PaletteLookup {
public:
    explicit PaletteLookup(level::LevelJob& job) : m_job(job), m_calls(job.editor.link), m_scratch(job) {}

    /// Recalls what is known for this parent class.
    void begin(const QString& parentClass, bool isWidget);
    /// Answers the open questions. `mayWrite` is awaited before the scratch Blueprint is made, and stops it if false.
    Task<> answerQuestions(std::function<Task<bool>()> mayWrite);
    /// Deletes the scratch Blueprint, and keeps what has been learnt.
    Task<> finish();
    /// For when the editor has contradicted what was kept.
    void discard();

    /// The path of the class of this name or path; empty if there is none.
    Task<QString> classPath(QString name);
    /// The class and its parents, up to the first that is no Blueprint's.
    Task<QStringList> lineageOf(QString path);
    Task<bool> descendsFrom(QString path, QString base);
    /// From the getter by which other classes read it, which needs the scratch Blueprint. Unknown if there is none.
    Task<Type> typeOfVariable(QString className, QString variable);
    /// Fails the job if the editor's nodes have translated names. The graphs outlive the task.
    Task<> requireEnglish(const std::vector<Graph>& graphs);

    Palette palette;

private:
    Task<> requireEnglishPalette(QString graph);
    Task<Json> answerByReading(Palette::Question question);
    Task<Json> answerInScratch(Palette::Question question, QString scratch);
    Task<> probe(std::vector<Palette::Question> questions, QString graph);
    Task<QString> searchClass(QString name);

    level::LevelJob& m_job;
    BlueprintCalls m_calls;
    Scratch m_scratch;
    QString m_parent;
    bool m_isWidget = false;
    /// Empty if nothing is kept.
    QString m_file;
    Json m_kept;
    bool m_isEnglish = false;
    int m_componentsAdded = 0;
};

/// The file in the data folder for what is kept under this key. Empty if there is no data folder.
QString keptFile(const changes::Job& job, const QString& key);
/// Null if the file is missing or damaged, since all that it holds can be learnt again.
Json readKept(const QString& file);
void writeKept(const QString& file, const Json& content);

} // namespace callsheet::blueprints

#include "core/unreal/dialect/editor_skills.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/unreal/editor/editor_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

bool writeSkillPages(const QString& folder, const Json& summaries, const Json& details) {
    static const QRegularExpression unsafe("[^A-Za-z0-9]+");
    constexpr qsizetype longestName = 120;
    QStringList stale = QDir(folder).entryList({"*.md"}, QDir::Files);
    for (const auto& [key, summary] : fieldsOf(summaries)) {
        const QString path = QString::fromStdString(key);
        const QString name = "skill" + QString('/' + path).replace(unsafe, "-").right(longestName) + ".md";
        const QByteArray page = QString("# Editor skill %1\n\n%2\n\n%3\n")
                                    .arg(path, textOf(summary), textAt(member(details, key), "instructions"))
                                    .toUtf8();
        stale.removeAll(name);
        if (readFile(folder + '/' + name) != page && !writePrivateFile(folder + '/' + name, page))
            return false;
    }
    for (const QString& name : stale)
        QFile::remove(folder + '/' + name);
    return true;
}

} // namespace

Task<bool> copySkills(CataloguePtr catalogue, QString folder, Clock& clock, std::stop_token stop) {
    const EditorReader editor{catalogue, clock, stop};
    const auto summaries = co_await editor.ask("AgentSkillToolset.ListSkills");
    if (!summaries || !summaries->is_object())
        co_return false;
    Json paths = {{"skillPaths", Json::array()}};
    for (const auto& [path, summary] : fieldsOf(*summaries))
        paths["skillPaths"].push_back(path);
    const auto details = co_await editor.ask("AgentSkillToolset.GetSkills", paths);
    if (!details)
        co_return false;
    const auto job = [folder, listed = *summaries, read = *details] { return writeSkillPages(folder, listed, read); };
    const auto written = co_await inBackground(job, stop);
    co_return written.value_or(false);
}

} // namespace callsheet::unreal

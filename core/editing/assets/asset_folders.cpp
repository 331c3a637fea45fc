#include "core/editing/assets/asset_folders.h"

#include "core/base/text.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/asset_registry.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet::editing {
namespace {

/// The Content Browser has `/Game` as `Content`, under `/All`.
QString plainFolderPath(const QString& written) {
    static const QRegularExpression root(R"(\A(/All)?/?(Game|Content)(?=/|\z))",
                                         QRegularExpression::CaseInsensitiveOption);
    return QDir::cleanPath(written.trimmed().replace('\\', '/')).replace(root, "/Game");
}

/// A new folder goes under the existing ones as they are spelt, since Windows does not tell letter cases apart.
QString underExisting(const QString& path, const QStringList& folders) {
    QString longest;
    for (const QString& folder : folders)
        if (folder.size() > longest.size() && path.startsWith(folder + '/', Qt::CaseInsensitive))
            longest = folder;
    return longest + path.mid(longest.size());
}

} // namespace

Task<QString> findAssetFolder(level::LevelJob& job, QString name, bool mayBeNew) {
    if (name.trimmed() == ".") {
        unreal::AssetRegistry registry(job.editor.link);
        Result<QString> shown = textOf(job.notedAtSend("shown_folder"));
        if (shown->isEmpty())
            shown = co_await registry.shownFolder();
        name = shown.value_or(QString());
        if (!name.startsWith('/') || name == "/All")
            job.fail("The Content Browser shows no single folder. Ask the user which one is meant.");
    }
    const QString path = plainFolderPath(name);
    const bool isFull = path.startsWith('/');
    if (path == "/Game")
        co_return QString(path);
    const QString root = isFull ? path.section('/', 0, 1) : "/Game";
    const auto listed = co_await job.editor.assets.foldersIn(root);
    QStringList folders = listed.value_or(QStringList());
    std::ranges::transform(folders, folders.begin(), QDir::cleanPath);
    folders.removeIf([](const QString& folder) { return folder.contains("/__External"); });
    if (path == root && !folders.isEmpty())
        co_return QString(path);

    QStringList fitting;
    std::ranges::copy_if(folders, std::back_inserter(fitting), [&](const QString& folder) {
        return isFull ? folder.compare(path, Qt::CaseInsensitive) == 0
                      : folder.endsWith('/' + path, Qt::CaseInsensitive);
    });
    if (fitting.size() == 1)
        co_return fitting.first();
    if (fitting.isEmpty() && isFull && ((mayBeNew && (root == "/Game" || !folders.isEmpty())) || !listed))
        co_return underExisting(path, folders);
    if (fitting.size() > 1)
        job.fail(QString("The folder \"%1\" fits several. Give one of these paths: %2")
                     .arg(name, fitting.mid(0, 10).join(", ")));
    QStringList names;
    for (const QString& folder : std::as_const(folders))
        names += folder.section('/', -1);
    names.removeDuplicates();
    job.fail(QString("There is no folder \"%1\".%2%3")
                 .arg(shortened(name, 200), level::nearestHint(path.section('/', -1), names),
                      mayBeNew ? " Only a full path, such as /Game/Props, makes a new one." : ""));
    co_return QString();
}

} // namespace callsheet::editing

#include "core/assets/asset_name.h"

#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::assets {

bool isProjectPackage(const QString& package) {
    static const QRegularExpression inProject(R"(\A/(?!Engine/|Script/)[\w-]+(/[\w-]{1,200})+\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return package.contains(inProject);
}

Task<NamedAsset> findOrNameAsset(level::LevelJob& job, QString name, QString example) {
    name = name.trimmed();
    if (!name.startsWith('/')) {
        const auto path = co_await level::findAsset(job.scene, name, job.context().earlier);
        if (!path)
            job.fail(path.error().message + " Only a full path, such as " + example + ", makes a new asset.");
        co_return NamedAsset{path.value_or(QString()), true};
    }
    const QString folder = "/Game";
    QString package = unreal::packageOf(name);
    if (package.startsWith(folder + '/', Qt::CaseInsensitive))
        package.replace(0, folder.size(), folder);
    auto exists = co_await job.editor.assets.exists(package);
    if (exists == false) {
        // Two paths that differ only in their letter case are one file on Windows.
        const QString shortName = package.section('/', -1);
        const auto namesakes = co_await job.editor.assets.find(folder, shortName, QString());
        const QStringList others = namesakes.value_or(QStringList()) + job.scene.cache.madeAssets;
        for (const QString& other : others)
            if (other != package && other.compare(package, Qt::CaseInsensitive) == 0 && exists == false) {
                exists = co_await job.editor.assets.exists(other);
                package = exists == true ? other : package;
            }
    }
    if (!exists)
        job.fail(exists.error().message);
    else if (!*exists && !isProjectPackage(package))
        job.fail("A new asset's name and folders take only letters, digits, _ and -, and must lie in the project, "
                 "such as " +
                 example + '.');
    co_return NamedAsset{unreal::objectPathOf(package), exists != false};
}

} // namespace callsheet::assets

#include "core/store/recipes/recipe_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/store/recipes/recipe_format.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace callsheet {
namespace {

/// Converts a file to UTF-8, whatever byte order mark it starts with.
Result<QByteArray> plainUtf8(const QString& path, const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        return fail(
            QObject::tr("%1 is not in UTF-8. Save it as UTF-8, and try again.").arg(QDir::toNativeSeparators(path)));
    return text.toUtf8();
}

Result<RecipeFile> writeRecipe(const RecipeFile& saved, const Recipe& recipe) {
    const QByteArray text = recipeText(recipe);
    QSaveFile file(saved.path);
    if (!QDir().mkpath(QFileInfo(saved.path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(text) != text.size() || !file.commit())
        return fail(QObject::tr("Cannot write %1. Check that its folder is not read-only.")
                        .arg(QDir::toNativeSeparators(saved.path)));
    return saved;
}

} // namespace

RecipeFiles::RecipeFiles(const QString& projectFolder, const QString& dataFolder)
    : m_inProject(projectFolder.isEmpty() ? QString() : projectFolder + "/Callsheet/Recipes"),
      m_inDataFolder(dataFolder + "/recipes") {}

std::vector<RecipeFile> RecipeFiles::list() const {
    std::vector<RecipeFile> files;
    QStringList names;
    for (const QString& folder : {m_inProject, m_inDataFolder}) {
        if (folder.isEmpty())
            continue;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files))
            if (!names.contains(file.completeBaseName(), Qt::CaseInsensitive)) {
                names += file.completeBaseName();
                files.push_back({names.last(), file.filePath(), folder == m_inProject});
            }
    }
    std::ranges::sort(files, naturallyBefore, &RecipeFile::name);
    return files;
}

Result<RecipeFile> RecipeFiles::find(const QString& name) const {
    QStringList names;
    for (const RecipeFile& file : list()) {
        if (file.name.normalized(QString::NormalizationForm_C)
                .compare(name.trimmed().normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0)
            return file;
        names += file.name;
    }
    const QStringList nearest = nearestNames(name, names);
    const QString offered = (nearest.isEmpty() ? names.mid(0, 10) : nearest).join(", ");
    return fail(
        QObject::tr("There is no recipe \"%1\".").arg(name) + ' ' +
        (names.isEmpty() ? QObject::tr("None has been saved yet.") : QObject::tr("There are: %1.").arg(offered)));
}

Result<Recipe> RecipeFiles::read(const QString& name) const {
    return find(name).and_then([](const RecipeFile& file) {
        return readFile(file.path)
            .and_then(std::bind_front(plainUtf8, file.path))
            .and_then(std::bind_front(parseRecipe, file.path))
            .map([&](Recipe recipe) {
                recipe.name = file.name;
                return recipe;
            });
    });
}

Result<> RecipeFiles::checkNewName(const QString& name) const {
    // A name must be a valid file name on every system, since a project is shared between machines.
    static const QRegularExpression allowed(
        R"(\A(?!(con|prn|aux|nul|com\d|lpt\d)(\.|\z))[^\\/:*?"<>|.\s\p{C}][^\\/:*?"<>|\p{C}]{0,79}(?<![. ])\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (!name.contains(allowed))
        return fail(QObject::tr("A recipe's name must be one that a file can have: up to 80 characters, and none of %1")
                        .arg(R"(\ / : * ? " < > |)"));
    if (find(name))
        return fail(
            QObject::tr("There is a recipe \"%1\" already. Choose another name, or delete that one first.").arg(name));
    return {};
}

Result<RecipeFile> RecipeFiles::save(const Recipe& recipe, RecipeScope scope) const {
    const QString name = recipe.name.trimmed();
    if (const auto allowed = checkNewName(name); !allowed)
        return fail(allowed.error());
    const bool inProject = scope == RecipeScope::ThisProject && knowsProject();
    return writeRecipe({name, (inProject ? m_inProject : m_inDataFolder) + '/' + name + ".json", inProject}, recipe);
}

Result<RecipeFile> RecipeFiles::keepForAllProjects(const QString& name) const {
    const auto recipe = read(name);
    if (!recipe)
        return fail(recipe.error());
    RecipeFiles shared = *this;
    shared.m_inProject.clear();
    if (shared.find(name))
        return fail(QObject::tr("A recipe \"%1\" is kept for all projects already.").arg(recipe->name));
    return shared.save(*recipe, RecipeScope::AllProjects);
}

Result<> RecipeFiles::rename(const QString& name, const QString& newName) const {
    const auto file = find(name);
    if (!file)
        return fail(file.error());
    const QString wanted = newName.trimmed();
    if (auto allowed = wanted.compare(file->name, Qt::CaseInsensitive) == 0 ? Result<>() : checkNewName(wanted);
        !allowed)
        return allowed;
    if (wanted != file->name && !QFile::rename(file->path, QFileInfo(file->path).path() + '/' + wanted + ".json"))
        return fail(
            QObject::tr("Cannot rename %1. Check that it is not read-only.").arg(QDir::toNativeSeparators(file->path)));
    return {};
}

Result<> RecipeFiles::remove(const QString& name) const {
    return find(name).and_then([](const RecipeFile& file) -> Result<> {
        if (!QFile::remove(file.path))
            return fail(QObject::tr("Cannot delete %1. Check that it is not read-only.")
                            .arg(QDir::toNativeSeparators(file.path)));
        return {};
    });
}

} // namespace callsheet

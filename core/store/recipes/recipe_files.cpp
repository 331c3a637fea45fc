#include "core/store/recipes/recipe_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/conversation/labels.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace callsheet {
namespace {

constexpr int recipeVersion = 1;

/// Converts a file to UTF-8, whatever byte order mark it starts with.
Result<QByteArray> plainUtf8(const QString& path, const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        return fail(
            QObject::tr("%1 is not in UTF-8. Save it as UTF-8, and try again.").arg(QDir::toNativeSeparators(path)));
    return text.toUtf8();
}

int lineAt(const QByteArray& text, qsizetype offset) {
    return static_cast<int>(text.left(std::max<qsizetype>(offset, 0)).count('\n')) + 1;
}

/// The line on which each element of the top-level `calls` starts, in a text that is known to be JSON.
std::vector<int> linesOfCalls(const QByteArray& text) {
    std::vector<int> lines;
    int depth = 0;
    int line = 1;
    bool inCalls = false;
    bool startsElement = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        line += letter == '\n' ? 1 : 0;
        if (QChar::isSpace(static_cast<uchar>(letter)))
            continue;
        if (std::exchange(startsElement, false) && letter != ']')
            lines.push_back(line);
        if (letter == '"') {
            const qsizetype start = at++;
            while (at < text.size() && text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            inCalls = depth == 1 ? text.mid(start, at - start) == "\"calls" : inCalls;
        }
        depth += (letter == '{' || letter == '[' ? 1 : 0) - (letter == '}' || letter == ']' ? 1 : 0);
        startsElement = inCalls && depth == 2 && (letter == '[' || letter == ',');
    }
    return lines;
}

int lineOfSyntaxError(const QByteArray& text) {
    try {
        std::ignore = Json::parse(text.begin(), text.end());
    } catch (const Json::parse_error& error) {
        return lineAt(text, static_cast<qsizetype>(error.byte) - 1);
    } catch (const Json::exception&) {
        return 1;
    }
    return 1;
}

Result<Recipe> parseRecipe(const RecipeFile& file, const QByteArray& text) {
    const auto damaged = [&](int line, const QString& cause) {
        return fail(QObject::tr("%1, line %2: %3 Correct the file, or save the recipe again.")
                        .arg(QDir::toNativeSeparators(file.path), QString::number(line), cause));
    };
    const auto json = parseJson(text);
    if (!json)
        return damaged(json.error().fault == Fault::TooLarge ? 1 : lineOfSyntaxError(text),
                       QObject::tr("this is not valid JSON."));
    const Json& version = member(*json, "version");
    if (version.is_number() && version > recipeVersion)
        return fail(QObject::tr("%1 has version %2, which needs a newer Callsheet.")
                        .arg(QDir::toNativeSeparators(file.path), toText(version)));
    if (version != recipeVersion)
        return damaged(lineAt(text, text.indexOf("\"version\"")), QObject::tr("a recipe needs \"version\": 1."));
    if (listOf(member(*json, "calls")).empty())
        return damaged(lineAt(text, text.indexOf("\"calls\"")), QObject::tr("a recipe needs a list of \"calls\"."));
    Recipe recipe{.name = file.name, .description = textAt(*json, "description"), .lines = linesOfCalls(text)};
    recipe.lines.resize(member(*json, "calls").size(), 1);
    for (const Json& call : member(*json, "calls")) {
        if (textAt(call, "tool").isEmpty() || !member(call, "arguments").is_object())
            return damaged(recipe.lines[recipe.calls.size()],
                           QObject::tr("a call needs a \"tool\" and an object of \"arguments\"."));
        recipe.calls.push_back({.name = textAt(call, "tool"), .arguments = call["arguments"]});
    }
    return recipe;
}

QByteArray recipeText(const Recipe& recipe) {
    QByteArrayList calls;
    for (const CallRequest& call : recipe.calls)
        calls += "    {\n      \"tool\": " + toBytes(call.name) +
                 ",\n      \"arguments\": " + toBytes(call.arguments, 2).replace('\n', "\n      ") + "\n    }";
    return "{\n  \"version\": " + QByteArray::number(recipeVersion) +
           ",\n  \"description\": " + toBytes(recipe.description) + ",\n  \"calls\": [\n" + calls.join(",\n") +
           "\n  ]\n}\n";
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
            .and_then([&](const QByteArray& text) { return parseRecipe(file, text); });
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

Result<RecipeFile> RecipeFiles::save(const Recipe& recipe) const {
    const QString name = recipe.name.trimmed();
    if (const auto allowed = checkNewName(name); !allowed)
        return fail(allowed.error());
    const QString folder = m_inProject.isEmpty() ? m_inDataFolder : m_inProject;
    RecipeFile saved{name, folder + '/' + name + ".json", !m_inProject.isEmpty()};
    const QByteArray text = recipeText(recipe);
    QSaveFile file(saved.path);
    if (!QDir().mkpath(folder) || !file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit())
        return fail(QObject::tr("Cannot write %1. Check that its folder is not read-only.")
                        .arg(QDir::toNativeSeparators(saved.path)));
    return saved;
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

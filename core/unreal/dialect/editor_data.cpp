#include "core/unreal/dialect/editor_data.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/conversation/entry_json.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

/// The files of one dialect's folder.
class Hints {
public:
    explicit Hints(const QString& dialect) {
        const QString folder = "toolsets/" + dialect + '/';
        for (const QFileInfo& file : QDir(":/" + folder).entryInfoList()) {
            const Json& toolset = m_toolsets[file.completeBaseName().toStdString()] =
                resourceJson(folder + file.fileName());
            for (const auto& [name, fields] : fieldsOf(member(toolset, "tools")))
                m_byFoldedName.insert(folded(QString::fromStdString(name)), &fields);
        }
    }

    [[nodiscard]] const Json& toolset(const QString& className) const {
        return member(m_toolsets, className.toStdString());
    }

    [[nodiscard]] const Json* line(const QString& className, const QString& name) const {
        const Json& fields = member(member(toolset(className), "tools"), name.toStdString());
        return fields.is_object() ? &fields : nullptr;
    }

    /// A namesake in the given toolset comes first. Otherwise any may be the one that was renamed, so the strictest
    /// counts.
    [[nodiscard]] const Json* namesake(const QString& className, const QString& name) const {
        const auto namesakes = m_byFoldedName.values(folded(name));
        for (const auto& [key, fields] : fieldsOf(member(toolset(className), "tools")))
            if (namesakes.contains(&fields))
                return &fields;
        const auto accessOf = [](const Json* fields) { return accessNamed(textAt(*fields, "access")); };
        return namesakes.isEmpty() ? nullptr : *std::ranges::max_element(namesakes, {}, accessOf);
    }

private:
    Json m_toolsets = Json::object();
    QMultiHash<QString, const Json*> m_byFoldedName;
};

const Hints& hintsOf(const QString& dialect) {
    if (dialect == dialect59) {
        static const Hints hints(dialect59);
        return hints;
    }
    static const Hints hints(dialect58);
    return hints;
}

QString searchWordsOf(const Json* fields) {
    return fields == nullptr ? QString() : textAt(*fields, "en") + ',' + textAt(*fields, "es");
}

/// What 5.8 called a toolset of 5.9.
QString formerName(const QString& className) {
    if (const QString said = textAt(hintsOf(dialect59).toolset(className), "was"); !said.isEmpty())
        return said;
    const bool renamed = className.endsWith("Toolset") && hintsOf(dialect58).toolset(className).is_null();
    return renamed ? className.chopped(2) : className;
}

QString pythonArgumentOf(const ToolId& tool) {
    const Json& tools = editorData()["pythonTools"];
    return textAt(tools, (tools.contains(tool.name.toStdString()) ? tool.name : tool.shortName()).toStdString());
}

} // namespace

const Json& editorData() {
    static const Json data = resourceJson("editor.json");
    return data;
}

const Json& dialectData(const QString& dialect) {
    return member(editorData()["dialects"], dialect.toStdString());
}

QString classNameOf(const QString& toolset) {
    static const QRegularExpression hash("_0x[0-9A-Fa-f]+$");
    QString name = toolset.section('.', -1);
    return toolset.startsWith("PythonTypes.") ? name.remove(hash) : name;
}

Hint hintFor(const QString& dialect, const ToolId& tool) {
    if (tool.toolset.isEmpty())
        return {};
    const QString className = classNameOf(tool.toolset);
    const Hints& older = hintsOf(dialect58);
    const bool inherited = dialect == dialect59;
    if (const Json* own = inherited ? hintsOf(dialect59).line(className, tool.name) : nullptr) {
        const QString was = textAt(*own, "was");
        const Json* former = was.isEmpty() ? older.namesake(formerName(className), tool.name)
                                           : older.line(was.section('.', 0, 0), was.section('.', 1));
        return {.fields = own, .exact = true, .searchWords = searchWordsOf(own->contains("en") ? own : former)};
    }
    const Json* same = older.line(className, tool.name);
    const Json* fields = same != nullptr ? same : older.namesake(formerName(className), tool.name);
    return {.fields = fields, .exact = same != nullptr, .inherited = inherited, .searchWords = searchWordsOf(fields)};
}

QString toolsetSearchWords(const QString& dialect, const QString& toolset) {
    const QString className = classNameOf(toolset);
    const Json& own = hintsOf(dialect).toolset(className);
    return searchWordsOf(
        own.contains("en") || dialect != dialect59 ? &own : &hintsOf(dialect58).toolset(formerName(className)));
}

const Json& toolsetData(const QString& dialect, const QString& toolset) {
    const Json& own = hintsOf(dialect).toolset(classNameOf(toolset));
    return own.is_null() ? hintsOf(dialect58).toolset(classNameOf(toolset)) : own;
}

std::vector<Kit> toolKits(const QString& dialect) {
    const Json file = resourceJson("tool-kits/" + dialect + ".json");
    std::vector<Kit> kits;
    for (const Json& kit : file["kits"])
        kits.push_back({searchWordsOf(&kit), textsOf(member(kit, "tools"))});
    return kits;
}

QString toolNameIn(const QString& dialect, const QString& nameOn58) {
    if (const QString renamed = textAt(member(dialectData(dialect), "renamed"), nameOn58.toStdString());
        !renamed.isEmpty())
        return renamed;
    const QString toolset = nameOn58.section('.', 0, 0);
    if (dialect != dialect59 || !toolset.endsWith("Tools") || toolset == "CallsheetTools")
        return nameOn58;
    QString name = toolset == "SceneTools" ? QString("LevelToolset.") : toolset + "et.";
    for (const QString& word : nameOn58.section('.', 1).split('_'))
        name += word.left(1).toUpper() + word.mid(1);
    return name;
}

const Json& argumentLike(const Json& arguments, const QString& name) {
    const QString wanted = folded(name);
    for (const auto& [key, value] : fieldsOf(arguments))
        if (const QString spelt = folded(QString::fromStdString(key)); spelt == wanted || spelt == 'b' + wanted)
            return value;
    return member(arguments, name.toStdString());
}

bool runsPython(const ToolId& tool) {
    return !pythonArgumentOf(tool).isEmpty();
}

QString pythonScriptIn(const ToolId& tool, const Json& arguments) {
    const Json* value = &arguments;
    for (const QString& step : pythonArgumentOf(tool).split('.'))
        value = &member(*value, step.toStdString());
    return textOf(*value);
}

} // namespace callsheet::unreal

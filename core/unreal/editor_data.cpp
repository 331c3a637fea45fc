#include "core/unreal/editor_data.h"

#include "core/base/resource.h"
#include "core/conversation/entry_json.h"

#include <QDir>
#include <QMultiHash>

namespace callsheet::unreal {
namespace {

struct Hints {
    std::map<QString, Json> byToolset;
    QMultiHash<QString, const Json*> byBareName;

    Hints() {
        for (const QFileInfo& file : QDir(":/toolsets").entryInfoList()) {
            const Json& toolset = byToolset[file.completeBaseName()] = resourceJson("toolsets/" + file.fileName());
            for (const auto& [name, fields] : fieldsOf(member(toolset, "tools")))
                byBareName.insert(QString::fromStdString(name), &fields);
        }
    }
};

const Hints& allHints() {
    static const Hints hints;
    return hints;
}

const Json& toolsetHints(const QString& toolset) {
    static const Json none;
    const auto found = allHints().byToolset.find(toolset.section('.', -1));
    return found == allHints().byToolset.end() ? none : found->second;
}

} // namespace

const Json& editorData() {
    static const Json data = resourceJson("editor.json");
    return data;
}

Hint hintFor(const ToolId& tool) {
    if (const Json& fields = member(member(toolsetHints(tool.toolset), "tools"), tool.name.toStdString());
        fields.is_object())
        return {&fields, true};
    const auto namesakes = allHints().byBareName.values(tool.name);
    if (namesakes.isEmpty() || tool.toolset.isEmpty())
        return {};
    // Any of them may be the one that was renamed, so the strictest counts.
    const auto accessOf = [](const Json* fields) { return accessNamed(textAt(*fields, "access")); };
    return {*std::ranges::max_element(namesakes, {}, accessOf), false};
}

QString searchWordsOf(const Json& fields) {
    return textAt(fields, "en") + ',' + textAt(fields, "es");
}

QString toolsetSearchWords(const QString& toolset) {
    return searchWordsOf(toolsetHints(toolset));
}

QString pythonArgumentOf(const ToolId& tool) {
    return textAt(editorData()["pythonTools"], tool.name.toStdString());
}

const std::vector<Kit>& toolKits() {
    static const std::vector<Kit> kits = [] {
        const Json file = resourceJson("tool-kits.json");
        std::vector<Kit> read;
        for (const Json& kit : file["kits"])
            read.push_back({searchWordsOf(kit), textsOf(member(kit, "tools"))});
        return read;
    }();
    return kits;
}

} // namespace callsheet::unreal

#include "core/unreal/dialect/toolset_cache.h"

#include "core/base/files.h"

namespace callsheet::unreal {

DescribedToolsets readToolsetCache(const QString& path) {
    const Json file =
        readFile(path).and_then([](const QByteArray& bytes) { return parseJson(bytes); }).value_or(Json());
    DescribedToolsets toolsets;
    for (const auto& [name, toolset] : fieldsOf(file)) {
        QByteArray tools = textAt(toolset, "tools").toUtf8();
        // The conversion reserves three bytes for each letter, and this is kept for good.
        tools.squeeze();
        if (tools.startsWith('[') && Json::accept(tools))
            toolsets[QString::fromStdString(name)] = {
                textAt(toolset, "summary"), tools,
                QDateTime::fromMSecsSinceEpoch(integerOf(member(toolset, "described_at")))};
    }
    return toolsets;
}

void writeToolsetCache(const QString& path, const DescribedToolsets& toolsets) {
    Json file = Json::object();
    for (const auto& [name, toolset] : toolsets)
        file[name.toStdString()] = {{"summary", toolset.summary},
                                    {"tools", toolset.tools.toStdString()},
                                    {"described_at", toolset.describedAt.toMSecsSinceEpoch()}};
    std::ignore = writePrivateFile(path, toBytes(file));
}

} // namespace callsheet::unreal

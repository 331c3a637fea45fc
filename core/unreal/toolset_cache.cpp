#include "core/unreal/toolset_cache.h"

#include "core/base/files.h"

namespace callsheet::unreal {

DescribedToolsets readToolsetCache(const QString& path) {
    Json file = readFile(path).and_then([](const QByteArray& bytes) { return parseJson(bytes); }).value_or(Json());
    DescribedToolsets toolsets;
    for (const auto& item : file.items())
        if (Json& toolset = item.value(); member(toolset, "tools").is_array())
            toolsets[QString::fromStdString(item.key())] = {
                textAt(toolset, "summary"), std::make_shared<const Json>(std::move(toolset["tools"])),
                QDateTime::fromMSecsSinceEpoch(integerOf(member(toolset, "described_at")))};
    return toolsets;
}

void writeToolsetCache(const QString& path, const DescribedToolsets& toolsets) {
    Json file = Json::object();
    for (const auto& [name, toolset] : toolsets)
        file[name.toStdString()] = {{"summary", toolset.summary},
                                    {"tools", *toolset.tools},
                                    {"described_at", toolset.describedAt.toMSecsSinceEpoch()}};
    std::ignore = writePrivateFile(path, toBytes(file));
}

} // namespace callsheet::unreal

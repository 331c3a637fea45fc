#include "core/editing/assets/paired_settings.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/table_calls.h"

namespace callsheet::editing {
namespace {

/// With no slot's name, the mesh's only slot is meant.
Task<std::optional<assets::SetterPair>> materialPairOf(changes::Job& job, QString toolset, QString package,
                                                       QString slot) {
    const Catalogue::Item* setter = job.editor.link.tool(toolset + ".set_material");
    if (setter == nullptr)
        co_return std::nullopt;
    Json address = {{"mesh", unreal::referenceTo(unreal::objectPathOf(package))}};
    const auto listed = co_await job.editor.link.read(toolset + ".get_material_slots", address);
    const QStringList names = textsOf(listed.value_or(Json()));
    const QString own = slot.isEmpty() && names.size() == 1 ? names[0] : unreal::spellingIn(names, slot);
    if (own.isEmpty())
        job.fail(QString("Name one of the material slots of %1, as in \"material %2\". It has: %3.")
                     .arg(package.section('/', -1), names.value(0), names.join(", ")));
    address[job.editor.link.is59() ? "slotName" : "slot_name"] = own;
    co_return assets::SetterPair::ofCall(setter->tool->id, address);
}

} // namespace

Task<std::optional<assets::SetterPair>> findPairedSetting(changes::Job& job, QString package, QString className,
                                                          QString name) {
    for (const assets::SetterPair& pair :
         assets::SetterPair::ofAsset(job.editor.link, className, unreal::objectPathOf(package))) {
        const QString words = folded(pair.field());
        if (QStringList{words, words + "enabled", 'b' + words + "enabled", "enable" + words}.contains(folded(name)))
            co_return pair;
    }
    std::optional<assets::SetterPair> material;
    if (className.endsWith("Mesh") && folded(name.section(' ', 0, 0)) == "material")
        material = co_await materialPairOf(job, className + "Tools", package, name.section(' ', 1));
    co_return material;
}

QStringList pairedSettingNames(changes::Job& job, const QString& package, const QString& className) {
    QStringList names;
    for (const assets::SetterPair& pair :
         assets::SetterPair::ofAsset(job.editor.link, className, unreal::objectPathOf(package)))
        names += pair.field();
    return names;
}

assets::SetterPair pairOn(assets::SetterPair pair, const QString& package) {
    for (Json& argument : pair.address)
        if (argument.contains("refPath"))
            argument = unreal::referenceTo(unreal::objectPathOf(package));
    return pair;
}

} // namespace callsheet::editing

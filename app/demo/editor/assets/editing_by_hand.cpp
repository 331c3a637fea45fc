#include "app/demo/editor/assets/editing_by_hand.h"

#include "app/demo/editor/properties.h"

namespace callsheet::demo {

Asset& openByHand(World& world, const QString& package) {
    const auto found = world.assets.find(package);
    if (found == world.assets.end())
        throw ToolFailure{"Asset does not exist: " + package};
    world.beginTransaction();
    world.undoStack.back().assets[package] = found->second;
    found->second.markEdited();
    return found->second;
}

void setByHand(World& world, const QString& objectPath, const Json& values) {
    if (values.empty())
        return;
    const auto object = objectAt(world, objectPath);
    for (const auto& [key, value] : fieldsOf(values))
        if (const QString name = QString::fromStdString(key);
            !object || !writePropertyByHand(world, *object, name, value))
            throw ToolFailure{QString("%1 has no property %2 that takes %3.").arg(objectPath, name, toText(value))};
}

} // namespace callsheet::demo

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/properties.h"
#include "app/demo/editor/simulated_tool.h"

#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

void complainOf(const QStringList& names, const Object& object, const QString& verb, const char* participle) {
    if (!names.isEmpty())
        throw ToolFailure{QString("%1ObjectProperties on '%2' (%3): the following properties could not be %4: %5")
                              .arg(verb, object.path, object.className, participle, names.join(", "))};
}

/// A Blueprint stands for its defaults.
Object holderOfProperties(const ToolCall& call) {
    const Object object = call.object("instance");
    const bool isBlueprint = object.asset != nullptr && classes::isA(object.className, "Blueprint");
    return isBlueprint ? objectOf(call.world, object.asset->prototype) : object;
}

Json getProperties(const ToolCall& call) {
    const Object object = holderOfProperties(call);
    Json values = Json::object();
    QStringList unreadable;
    for (const QString& name : textsOf(call.value("properties"))) {
        if (const auto value = readProperty(call.world, object, name))
            values[name.toStdString()] = *value;
        else
            unreadable += name;
    }
    complainOf(unreadable, object, "Get", "read");
    return toText(values);
}

Json setProperties(const ToolCall& call) {
    const Object object = holderOfProperties(call);
    const QByteArray text = call.text("values").toUtf8();
    if (!parseJson(text).value_or(Json()).is_object())
        return false;
    const OrderedJson values = OrderedJson::parse(text.begin(), text.end(), nullptr, false);
    QStringList refused;
    bool dropsTheRest = false;
    for (const auto& field : values.items()) {
        const QString name = QString::fromStdString(field.key());
        const bool accepted = dropsTheRest ? readProperty(call.world, object, name).has_value()
                                           : writeProperty(call.world, object, name, field.value());
        if (!accepted)
            refused += name;
        // On a placed Blueprint's component only the first property lands, and nothing says so.
        dropsTheRest = dropsTheRest || (accepted && object.inPlacedBlueprint());
    }
    complainOf(refused, object, "Set", "set");
    return true;
}

Json resetProperties(const ToolCall& call) {
    const Object object = holderOfProperties(call);
    QStringList refused = textsOf(call.value("properties"));
    refused.removeIf([&](const QString& name) { return resetProperty(call.world, object, name); });
    complainOf(refused, object, "Reset", "reset");
    return true;
}

Json propertyPaths(const ToolCall& call) {
    const Object object = holderOfProperties(call);
    const QString root = call.text("root");
    const Json parent =
        root.isEmpty() ? propertySchemas(call.world, object) : readProperty(call.world, object, root).value_or(Json());
    QStringList names;
    for (const auto& [name, value] : fieldsOf(parent))
        names += QString::fromStdString(name);
    return names.filter(call.text("nameFilter"), Qt::CaseInsensitive);
}

Json classOf(const ToolCall& call) {
    const Object object = call.object("instance");
    if (const QString blueprint = blueprintClassOf(object); !blueprint.isEmpty())
        return referenceTo(classPathOf(blueprint));
    return referenceTo(object.isActor() ? object.actor->classPath() : classes::pathOf(object.className));
}

Json subclassesOf(const ToolCall& call) {
    const QString base = classKeyIn(call, "base_class");
    Json found = Json::array();
    for (const QString& key : allClassKeys(call.world))
        if (classPathOf(key).contains(call.text("class_name"), Qt::CaseInsensitive) &&
            descendsFrom(call.world, key, base))
            found.push_back(referenceTo(classPathOf(key)));
    return found;
}

Json schemasOf(const ToolCall& call) {
    return toText(propertySchemas(call.world, holderOfProperties(call)));
}

} // namespace

SimulatedToolset objectTools() {
    return {"editor_toolset.toolsets.object.ObjectTools",
            "EditorToolset.ObjectToolset",
            "The properties of any actor, component, asset or settings object.",
            {{"list_properties", "instance:Object", "text", "The names and types of an object's properties.", schemasOf,
              Releases::Only58},
             {"ListProperties", "instance:Object root?:text nameFilter?:text", "[text]",
              "The names of an object's properties.", propertyPaths, Releases::Only59},
             {"GetPropertySchema", "instance:Object", "text", "The types of an object's properties.", schemasOf,
              Releases::Only59},
             {"get_properties", "instance:Object properties:[text]", "text", "The values of the named properties.",
              getProperties},
             {"set_properties", "instance:Object values:text", "flag",
              "Sets properties from `values`, a JSON object written as a string.", setProperties},
             {"reset_properties", "instance:Object properties:[text]", "flag", "Sets properties to their defaults.",
              resetProperties},
             {"get_class", "instance:Object", "Class", "An object's class.", classOf},
             {"search_subclasses", "base_class:Class class_name:text", "[Class]", "The classes that descend from one.",
              subclassesOf, Releases::Only58},
             {"SearchSubclasses", "baseClass:Class className?:text", "[Class]", "The classes that descend from one.",
              subclassesOf, Releases::Only59}}};
}

} // namespace callsheet::demo

#include "core/materials/slots/records.h"

#include "core/changes/properties_slot.h"

namespace callsheet::materials {

changes::Target materialTarget(const QString& material) {
    return {material, material.section('.', -1), "Material"};
}

changes::Edit partEdit(changes::SlotPtr slot, const QString& field, const char* part, const QString& name) {
    return {.slot = std::move(slot),
            .parts = {{.field = field}},
            .details = {{"source", "material"}, {"part", part}, {"name", name}}};
}

changes::Edit valueEdit(changes::Job& job, const QString& material, const QString& node, const QString& property) {
    const QString name = shortNodeName(node);
    changes::Part part = changes::PropertiesSlot::partFor(property);
    const QString object = node.isEmpty() ? material : material + ':' + node;
    const auto slot =
        std::make_shared<changes::PropertiesSlot>(job, materialTarget(material), object, part.steps.mid(0, 1));
    changes::Edit edit = partEdit(slot, {}, "value", name);
    part.field = node.isEmpty() ? property : name + '.' + property;
    edit.parts = {part};
    return edit;
}

changes::Reading readingOf(const Graph& graph, Json value) {
    if (const auto& halt = graph.editor.link.halted())
        return {.gap = changes::Reading::Gap::Unanswered, .message = halt->message};
    return {.value = std::move(value)};
}

} // namespace callsheet::materials

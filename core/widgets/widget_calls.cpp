#include "core/widgets/widget_calls.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/unreal/editor/references.h"

namespace callsheet::widgets {

using unreal::referenceTo;

Task<Result<Tree>> WidgetCalls::tree() {
    const auto answer = co_await m_link.readOf("UMGToolSet.GetWidgets", "widgetBlueprint", m_blueprint);
    if (!answer)
        co_return fail(answer.error());
    co_return Tree::from(*answer, m_blueprint);
}

Task<Result<bool>> WidgetCalls::isPanel(const QString& classPath) {
    const auto info = co_await m_link.readOf("UMGToolSet.GetWidgetClassInfo", "widgetClass", classPath);
    co_return info.map([](const Json& answer) { return member(answer, "bIsPanel") == true; });
}

Task<Written> WidgetCalls::add(const QString& name, const QString& classPath, const Widget* parent, int index) {
    Json arguments = {{"widgetBlueprint", referenceTo(m_blueprint)},
                      {"widgetClass", referenceTo(classPath)},
                      {"widgetDisplayName", name}};
    if (parent != nullptr)
        arguments.update({{"parentWidget", referenceTo(parent->own.object)}, {"childIndex", index}});
    Json made;
    Written written = co_await m_link.write("UMGToolSet.AddWidget", arguments, &made);
    written.path = unreal::pathIn(member(made, "widget"));
    co_return written;
}

Task<Written> WidgetCalls::change(const char* tool, const QString& object, Json arguments) {
    arguments["widgetBlueprint"] = referenceTo(m_blueprint);
    arguments["widget"] = referenceTo(object);
    return blueprints::writeUnlessFalse(m_link, tool, std::move(arguments));
}

Task<Written> WidgetCalls::move(const Widget& widget, const Widget& parent, int index) {
    return change("UMGToolSet.MoveWidget", widget.own.object,
                  {{"newParent", referenceTo(parent.own.object)}, {"childIndex", index}});
}

Task<Written> WidgetCalls::remove(const QString& object) {
    return change("UMGToolSet.RemoveWidget", object, Json::object());
}

Task<Written> WidgetCalls::setVariable(const Widget& widget, bool isVariable) {
    return change("UMGToolSet.ToggleWidgetAsVariable", widget.own.object, {{"bIsVariable", isVariable}});
}

Task<Written> WidgetCalls::rename(const Widget& widget, const QString& name) {
    return change("UMGToolSet.RenameWidget", widget.own.object, {{"newDisplayName", name}});
}

} // namespace callsheet::widgets

#pragma once

#include "core/unreal/editor/editor.h"
#include "core/widgets/tree.h"

namespace callsheet::widgets {

using unreal::Written;

/// The typed calls about one Widget Blueprint's tree, in either dialect. Arguments outlive the tasks.
class WidgetCalls {
public:
    WidgetCalls(unreal::EditorLink& link, QString blueprint) : m_link(link), m_blueprint(std::move(blueprint)) {}

    Task<Result<Tree>> tree();
    Task<Result<bool>> isPanel(const QString& classPath);

    /// Without a parent it makes the root. The write's path is the new widget's, which may have another name.
    Task<Written> add(const QString& name, const QString& classPath, const Widget* parent, int index);
    /// The widget gets a new slot, and so loses its layout.
    Task<Written> move(const Widget& widget, const Widget& parent, int index);
    /// Takes all that lies in the widget too.
    Task<Written> remove(const QString& object);
    Task<Written> setVariable(const Widget& widget, bool isVariable);
    /// 5.9 has no such tool.
    Task<Written> rename(const Widget& widget, const QString& name);

private:
    Task<Written> change(const char* tool, const QString& object, Json arguments);

    unreal::EditorLink& m_link;
    QString m_blueprint;
};

} // namespace callsheet::widgets

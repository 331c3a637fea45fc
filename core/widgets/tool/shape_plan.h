#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/widgets/slots/tree_slot.h"
#include "core/widgets/tool/requests.h"

namespace callsheet::widgets {

/// Which widgets a call adds and moves. Only reads, and a mistake fails the job.
class ShapePlan {
public:
    /// The outline outlives the plan, and is given the new widgets.
    ShapePlan(TreeContextPtr context, blueprints::Outline& outline, Tree present)
        : tree(std::move(present)), m_context(std::move(context)), m_job(m_context->job), m_outline(outline) {}

    Task<> plan(std::vector<Request> given);

    /// As the edits leave it.
    Tree tree;
    changes::Edits edits;
    /// By the widgets' own names, and with those for the labels and size boxes that are implied.
    std::vector<Request> requests;

private:
    Task<> planWidget(Request request);
    Task<QString> classOfNew(const Request& request);
    /// Empty for the root.
    QString parentFor(const Request& request, const QString& classPath, const QString& placed);
    QString rootCanvas();
    /// Gives the request the box that sizes a widget which is on no canvas.
    Task<> planSizeBox(Request& request, QString parent);
    Task<> requirePanel(QString parent);
    Task<> requireNoInheritedTree();
    void place(const QString& name, const QString& classPath, const QString& parent, std::optional<qsizetype> index,
               const Json& layout = {});
    void planText(Request& request);

    TreeContextPtr m_context;
    level::LevelJob& m_job;
    blueprints::Outline& m_outline;
};

/// The only text in a widget that holds one child, such as a button. Empty if there is none, or more than one.
QString labelOf(const Tree& tree, const QString& name);
/// The box that was put around a widget to give it its size. Empty if there is none.
QString sizeBoxOf(const Tree& tree, const QString& name);

} // namespace callsheet::widgets

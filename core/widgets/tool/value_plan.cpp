#include "core/widgets/tool/value_plan.h"

#include "core/base/text.h"
#include "core/level/search/names.h"
#include "core/widgets/tool/layout_plan.h"
#include "core/widgets/tool/shape_plan.h"
#include "core/widgets/widget_classes.h"

#include <list>

namespace callsheet::widgets {
namespace {

class ValuePlan {
public:
    ValuePlan(TreeContext& context, const Tree& before, const Tree& tree)
        : m_context(context), m_job(context.job), m_before(before), m_tree(tree) {}

    Task<> planLayout(const Request& request);
    Task<> planValue(const Request& request, const level::PropertyValue& value);
    [[nodiscard]] changes::Edits edits() const;

private:
    /// A widget's name, and whether its slot is meant.
    using Owner = std::pair<QString, bool>;

    /// Whether the widget has a slot with the values that it had before the call.
    [[nodiscard]] bool keepsSlot(const Widget& widget) const;
    Task<ValueDraft*> draftOf(Owner owner);
    /// Those that may have this property, the likeliest first. Takes off the words that name one of them.
    [[nodiscard]] std::vector<Owner> ownersOf(const Request& request, QString& property) const;

    TreeContext& m_context;
    level::LevelJob& m_job;
    const Tree& m_before;
    const Tree& m_tree;
    std::list<std::pair<Owner, ValueDraft>> m_drafts;
};

bool ValuePlan::keepsSlot(const Widget& widget) const {
    const Widget* old = m_before.find(widget.name);
    return old != nullptr && m_before.classOf(old->parent) == m_tree.classOf(widget.parent);
}

Task<ValueDraft*> ValuePlan::draftOf(Owner owner) {
    for (auto& known : m_drafts)
        if (known.first == owner)
            co_return &known.second;
    const Widget& widget = *m_tree.find(owner.first);
    Holder stand = owner.second ? widget.slot : widget.own;
    if (owner.second && stand.object.isEmpty() && keepsSlot(widget))
        stand = m_before.find(widget.name)->slot;
    ValueDraft& draft = m_drafts.emplace_back(owner, ValueDraft(m_context, widget, owner.second)).second;
    co_await draft.read(stand);
    co_return &draft;
}

Task<> ValuePlan::planLayout(const Request& request) {
    const Widget& widget = *m_tree.find(request.name);
    const Layout& layout = request.layout;
    const bool isOnCanvas = m_tree.classOf(widget.parent) == canvasClass;
    if ((!isOnCanvas || layout.size.size() == 1) && widget.own.classPath == sizeBoxClass)
        for (const auto& length : fieldsOf(layout.size)) {
            const level::PropertyValue value{length.first == "x" ? "widthOverride" : "heightOverride", length.second};
            co_await planValue(request, value);
        }
    const bool isNew = !keepsSlot(widget);
    const bool setsOwnLayout = std::ranges::any_of(request.values, [](const level::PropertyValue& value) {
        return folded(value.property).contains("layoutdata");
    });
    if (widget.parent.isEmpty()) {
        const bool isSized = !layout.size.empty() && widget.own.classPath != sizeBoxClass;
        if (isSized || layout.margin.value_or(0) != 0 || (layout.anchor && !layout.anchor->fills))
            m_job.fail(widget.name + " is the root, which fills its place. Lay out the widgets in it instead.");
        co_return;
    }
    if (layout.isEmpty() && (!isOnCanvas || !isNew || setsOwnLayout))
        co_return;
    ValueDraft* slot = co_await draftOf(Owner(widget.name, true));
    if (slot->isKnown() && isOnCanvas)
        planOnCanvas(m_job, widget, layout, isNew, *slot);
    else if (slot->isKnown())
        planInPanel(m_job, m_tree, widget, layout, isNew, *slot);
}

std::vector<ValuePlan::Owner> ValuePlan::ownersOf(const Request& request, QString& property) const {
    const QString placed = request.sizeBox.isEmpty() ? request.name : request.sizeBox;
    const QString label = labelOf(m_tree, request.name);
    const bool isOfSlot = property.startsWith("slot.", Qt::CaseInsensitive);
    const bool isTextColour =
        QStringList{"textcolor", "textcolour", "fontcolor", "fontcolour"}.contains(folded(property));
    if (isOfSlot || isTextColour)
        property = isOfSlot ? property.section('.', 1) : "colorAndOpacity";
    std::vector<Owner> owners;
    if (!isOfSlot && (!isTextColour || label.isEmpty()))
        owners.emplace_back(request.name, false);
    if (!m_tree.placeOf(placed).parent.isEmpty() && !m_tree.find(placed)->isInNamedSlot && property != "text")
        owners.emplace_back(placed, true);
    if (!isOfSlot && !label.isEmpty())
        owners.emplace_back(label, false);
    return owners;
}

Task<> ValuePlan::planValue(const Request& request, const level::PropertyValue& value) {
    QString asked = value.property.trimmed();
    const std::vector<Owner> owners = ownersOf(request, asked);
    const QStringList meant = QStringList(asked) + propertiesMeantBy(QString(asked).replace("olour", "olor"));
    QStringList known;
    for (const Owner& owner : owners) {
        ValueDraft* draft = co_await draftOf(owner);
        if (!draft->isKnown())
            co_return;
        // A button's own `colorAndOpacity` tints its content, so a plain `color` goes by the list alone.
        const bool isPlainColour = QStringList{"color", "colour"}.contains(folded(asked));
        for (const QString& name : meant.mid(isPlainColour ? 1 : 0))
            if (const QString property = draft->propertyNamed(name); !property.isEmpty()) {
                co_await draft->set(property, value.value);
                co_return;
            }
        known += draft->propertyNames();
    }
    m_job.fail(QString("Neither %1 nor its slot has a property \"%2\".%3")
                   .arg(request.name, shortened(asked, 100), level::nearestHint(asked.section('.', 0, 0), known)));
}

changes::Edits ValuePlan::edits() const {
    changes::Edits all;
    for (const auto& [owner, draft] : m_drafts) {
        changes::Edit edit = draft.edit();
        if (edit.parts.empty())
            continue;
        if (m_tree.find(owner.first)->isInherited)
            m_job.fail(owner.first + " belongs to the parent Blueprint. Change it there.");
        all.push_back(std::move(edit));
    }
    return all;
}

} // namespace

Task<changes::Edits> planValues(TreeContext& context, const Tree& before, const Tree& tree,
                                const std::vector<Request>& requests) {
    ValuePlan plan(context, before, tree);
    for (const Request& request : requests) {
        // The user may have taken the widget out of the plan.
        if (context.job.failed() || tree.find(request.name) == nullptr)
            continue;
        co_await plan.planLayout(request);
        for (const level::PropertyValue& value : request.values)
            co_await plan.planValue(request, value);
    }
    co_return plan.edits();
}

} // namespace callsheet::widgets

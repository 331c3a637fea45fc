#include "core/level/tools/sketch.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/value_words.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/names.h"
#include "core/level/slots/actor_slot.h"
#include "core/tools/level_call_words.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::level {
namespace {

bool makesActor(const PlanRow& row) {
    return row.kind == ChangeKind::Added && row.path.isEmpty() && row.field.isEmpty() && !row.className.isEmpty();
}

std::vector<PlanRow> actorsMadeBy(const std::shared_ptr<const Plan>& plan) {
    std::vector<PlanRow> made;
    if (plan)
        std::ranges::copy_if(plan->rows, std::back_inserter(made), makesActor);
    return made;
}

/// Finds the actors of a `where` among those that earlier steps make.
class NewActors {
public:
    explicit NewActors(const ForeseenPlans& foreseen) : m_foreseen(foreseen) {
        for (const std::shared_ptr<const Plan>& plan : foreseen)
            std::ranges::move(actorsMadeBy(plan), std::back_inserter(m_all));
    }

    /// A row for each that is sure to match, with only its label and class. Words stand for a name, or a whole `where`,
    /// that finds none of them.
    [[nodiscard]] std::vector<PlanRow> subjectsOf(const Json& where) const {
        std::vector<PlanRow> found = where.contains("labels") ? std::vector<PlanRow>() : m_all;
        QStringList others;
        for (const QString& name : textsOf(member(where, "labels"))) {
            const std::vector<PlanRow> named = called(name);
            found.insert(found.end(), named.begin(), named.end());
            if (named.empty())
                others += name;
        }
        std::erase_if(found, [&](const PlanRow& row) { return !passes(row, where); });
        std::vector<PlanRow> subjects;
        subjects.reserve(found.size() + 1);
        for (const PlanRow& row : found)
            subjects.push_back({.label = row.label, .className = row.className});
        if (subjects.empty())
            subjects.push_back({.label = describeWhere(where)});
        else if (!others.isEmpty())
            subjects.push_back({.label = others.join(", ")});
        return subjects;
    }

private:
    [[nodiscard]] std::vector<PlanRow> called(const QString& name) const {
        std::vector<PlanRow> named = m_all;
        if (!isEarlierResult(name)) {
            std::erase_if(named, [&](const PlanRow& row) { return !fitsPattern(row.label, name); });
            return named;
        }
        const size_t call = name.mid(1).section('[', 0, 0).toUInt() - size_t{1};
        named = actorsMadeBy(call < m_foreseen.size() ? m_foreseen[call] : nullptr);
        if (!name.contains('['))
            return named;
        const size_t place = name.section('[', 1).chopped(1).toUInt();
        return place < named.size() ? std::vector(1, named[place]) : std::vector<PlanRow>();
    }

    static bool passes(const PlanRow& row, const Json& where) {
        return std::ranges::all_of(fieldsOf(where), [&](const auto& filter) {
            const QString wanted = textOf(filter.second);
            if (filter.first == "label")
                return fitsPattern(row.label, wanted);
            if (filter.first == "class")
                return folded(shortClassName(wanted)) == folded(shortClassName(row.className));
            if (filter.first == "folder")
                return textAt(row.after, "folder").compare(wanted, Qt::CaseInsensitive) == 0;
            return filter.first == "labels" || filter.first == "sort";
        });
    }

    const ForeseenPlans& m_foreseen;
    std::vector<PlanRow> m_all;
};

/// What one edit does to each of its actors.
std::vector<PlanRow> effectsOfEdit(const Json& edit) {
    static const std::map<std::string, QString> signs{
        {"set", ""}, {"multiply", "× "}, {"add", "+ "}, {"compute", "= "}};
    std::vector<PlanRow> effects;
    for (const auto& [key, value] : fieldsOf(edit)) {
        if (const auto sign = signs.find(key); sign != signs.end()) {
            for (const Json& item : listOf(value)) {
                const Json& given = member(item, key == "compute" ? "formula" : "value");
                effects.push_back({.field = textAt(item, "property"),
                                   .after = sign->second + (given.is_string() ? textOf(given) : toText(given))});
            }
        } else if (key == "replace_with") {
            effects.push_back({.field = QObject::tr("Replace"), .after = value, .replaces = true});
        } else if (key != "where") {
            effects.push_back({.field = QString::fromStdString(key), .after = value});
        }
    }
    return effects;
}

std::vector<PlanRow> sketchEdits(const Json& arguments, const NewActors& actors) {
    std::vector<PlanRow> rows;
    for (const Json& edit : listOf(member(arguments, "edits"))) {
        const std::vector<PlanRow> effects = effectsOfEdit(edit);
        for (const PlanRow& subject : actors.subjectsOf(member(edit, "where")))
            for (PlanRow row : effects) {
                row.label = subject.label;
                row.className = subject.className;
                rows.push_back(std::move(row));
            }
    }
    return rows;
}

/// The label with its blanks filled in as far as they can be yet, such as `Post_1..4_Light` or `Lamp_#`.
QString sketchLabel(const Json& arguments, const QString& model, const NewActors& actors) {
    static const QRegularExpression number(R"(\{n(:\w*)?\})");
    QStringList subjects;
    for (const char* key : {"copy_of", "relative_to", "on_top_of"})
        if (subjects.isEmpty() && arguments.contains(key))
            for (const PlanRow& subject : actors.subjectsOf(arguments[key]))
                subjects += subject.label;
    QString label = arguments.contains("label") ? textAt(arguments, "label") : model;
    const QString run = subjects.isEmpty() ? model : listLabels(subjects, 1);
    const bool isOneRun = !run.contains(' ');
    const bool namesOthers = !isOneRun && subjects.size() > 1 && label.contains("{label}");
    label.replace(number, "#").replace("{class}", model).replace("{mesh}", model);
    return label.replace("{label}", isOneRun ? run : subjects.value(0, model)) + (namesOthers ? ", …" : "");
}

PlanRow sketchPlacing(const Json& arguments, const NewActors& actors) {
    static const QRegularExpression engineClass(R"(\A([A-Z][a-z]+)+\z)");
    const QString what = arguments.contains("what") ? textAt(arguments, "what") : QObject::tr("Copy");
    const QString model = shortClassName(what);
    Json rest = arguments;
    rest.erase("what");
    rest.erase("label");
    for (const char* key : {"copy_of", "relative_to", "on_top_of"})
        if (rest.contains(key))
            rest[key] = describeWhere(rest[key]);
    PlanRow row{
        .kind = ChangeKind::Added, .label = sketchLabel(arguments, model, actors), .className = what, .after = rest};
    row.what = model.contains(engineClass) ? formatField(model) : model;
    return row;
}

} // namespace

Question sketchOf(const Tool& tool, const Json& arguments, const ForeseenPlans& foreseen) {
    const NewActors actors(foreseen);
    Plan plan{.title = describeLevelCall(tool.id.name, arguments)};
    if (tool.id.name == "edit_actors") {
        plan.rows = sketchEdits(arguments, actors);
    } else if (tool.id.name == "place_actors") {
        plan.rows.push_back(sketchPlacing(arguments, actors));
    } else if (tool.id.name == "delete_actors") {
        plan.rows = actors.subjectsOf(member(arguments, "where"));
        for (PlanRow& row : plan.rows)
            row.kind = ChangeKind::Deleted;
    }
    if (plan.rows.empty())
        return {.access = tool.access};
    const auto deletes = [](const PlanRow& row) { return row.kind == ChangeKind::Deleted || row.replaces; };
    const QString risk = plan.reason = std::ranges::any_of(plan.rows, deletes) ? riskOfDeleting() : QString();
    return {.plan = std::make_shared<const Plan>(std::move(plan)),
            .access = risk.isEmpty() ? tool.access : Access::Risky,
            .risk = risk};
}

} // namespace callsheet::level

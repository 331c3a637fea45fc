#include "ui/widgets/step_lines.h"

#include "core/base/text.h"
#include "core/changes/plan_words.h"
#include "core/conversation/labels.h"
#include "ui/widgets/plan_view.h"

#include <QRegularExpression>

namespace callsheet::ui {
namespace {

/// The rows as changes that have been made, so that they are grouped and worded as the card will have them.
std::vector<ChangeGroup> groupAsChanges(const Plan& plan, const std::vector<size_t>& rows) {
    ChangeList changes;
    for (int number = 0; const size_t place : rows) {
        const PlanRow& row = plan.rows[place];
        const QString path = row.path.isEmpty() ? "/New.New:PersistentLevel." + row.label : row.path;
        const ChangeBegun begun{.change = ++number,
                                .kind = row.kind,
                                .label = row.label,
                                .path = path,
                                .className = row.className,
                                .field = row.field,
                                .before = row.before,
                                .wanted = row.after};
        const ChangeEnded ended{.change = number, .state = ChangeState::Applied, .after = row.after};
        changes.add(std::make_shared<const Entry>(Entry{.body = begun}));
        changes.add(std::make_shared<const Entry>(Entry{.body = ended}));
    }
    return groupChanges(changes.all());
}

StepLine lineOfRows(const Plan& plan, std::vector<size_t> rows) {
    const PlanRow& first = plan.rows[rows.front()];
    const RowWords words = wordsOf(first);
    StepLine line{.what = words.what, .values = words.values, .colour = words.colour};
    QStringList labels;
    for (const size_t place : rows) {
        labels += plan.rows[place].label;
        if (!plan.rows[place].path.isEmpty())
            line.paths += plan.rows[place].path;
    }
    line.labels = rows.size() == 1 ? words.label : listLabels(labels, 3);
    const bool deletes = first.kind == ChangeKind::Deleted && first.change == 0 && !changes::partInRow(first);
    if (first.replaces) {
        QStringList models;
        for (const size_t place : rows)
            models += textOf(plan.rows[place].after);
        models.removeDuplicates();
        line.values = QObject::tr("with %1").arg(models.join(", "));
    } else if (deletes) {
        line.values = std::exchange(line.what, QObject::tr("Delete"));
    }
    // A row without a class stands for a `where` whose actors are not known yet.
    if ((first.replaces || deletes) && first.className.isEmpty())
        line.risk = QObject::tr("deletes actors");
    else if (first.replaces || deletes)
        line.risk =
            rows.size() == 1 ? QObject::tr("deletes 1 actor") : QObject::tr("deletes %1 actors").arg(rows.size());
    line.rows = std::move(rows);
    return line;
}

/// Where the rows' values differ, the group has their range or nothing, and then the first is an example.
QString valuesOfGroup(const ChangeGroup& group, const QString& example) {
    QStringList values{group.before.text, group.after.text};
    values.removeAll(QString());
    return group.after.text.isEmpty() ? example + ", …" : values.join(" → ");
}

std::vector<StepLine> linesOfPlan(const Plan& plan) {
    std::vector<StepLine> lines;
    std::vector<size_t> ofActors;
    std::map<bool, std::vector<size_t>> replaced;
    for (size_t place = 0; place < plan.rows.size(); ++place) {
        const PlanRow& row = plan.rows[place];
        if (row.replaces)
            replaced[row.className.isEmpty()].push_back(place);
        else if (row.change == 0 && row.skipped.isEmpty() && !row.className.isEmpty() && !changes::partInRow(row))
            ofActors.push_back(place);
        else
            lines.push_back(lineOfRows(plan, {place}));
    }
    for (const auto& [isUnknown, rows] : replaced)
        lines.push_back(lineOfRows(plan, rows));
    for (const ChangeGroup& group : groupAsChanges(plan, ofActors)) {
        std::vector<size_t> rows;
        rows.reserve(group.numbers.size());
        for (const int number : group.numbers)
            rows.push_back(ofActors[number - 1]);
        StepLine& line = lines.emplace_back(lineOfRows(plan, rows));
        if (rows.size() > 1 && group.kind != ChangeKind::Deleted)
            line.values = valuesOfGroup(group, line.values);
    }
    std::ranges::stable_sort(lines, {}, [](const StepLine& line) { return line.rows.front(); });
    return lines;
}

/// The arguments apart from the objects that they name, with any JSON text opened.
Json settingsIn(const Json& arguments, QStringList& objects) {
    Json rest = Json::object();
    for (const auto& [key, value] : fieldsOf(arguments)) {
        const Json& first = listOf(value).empty() ? value : value.front();
        const Json opened = parseJson(textOf(value).toUtf8()).value_or(Json());
        if (objects.isEmpty() && (first.contains("refPath") || textOf(first).startsWith("/Game/")))
            for (const Json& one : value.is_array() ? value : Json::array({value}))
                objects += one.is_string() ? textOf(one) : textAt(one, "refPath");
        else if (opened.is_object() && !opened.empty() && arguments.size() == 2)
            rest = opened;
        else
            rest[key] = value;
    }
    return rest;
}

StepLine lineOfCall(const AskedStep& step, const LabelOf& labelOf) {
    QStringList objects;
    const Json rest = settingsIn(step.call.arguments, objects);
    StepLine line{.rows = {0}, .what = formatName(shortened(step.call.tool.name, 100))};
    line.values = rest.empty() ? QString() : formatValue({}, rest).text;
    QStringList names;
    for (const QString& object : std::as_const(objects)) {
        names += object.startsWith('/') ? nameOfPath(object, labelOf) : object;
        if (object.startsWith('/') && !object.startsWith("/Script/"))
            line.paths += object;
    }
    if (step.call.tool.server == builtInServer || names.isEmpty()) {
        line.labels = describeCall(step.call.tool, step.call.arguments, labelOf);
        line.what = step.fromEditor ? QString() : step.call.tool.server;
    } else {
        line.labels = listLabels(names, 3);
    }
    if (!fitsItsLine(step))
        line.values.clear();
    if (step.runsCode)
        line.risk = QObject::tr("can do anything");
    else if (step.irreversible)
        line.risk = QObject::tr("can't be reverted");
    else if (step.access == Access::Risky)
        line.risk = QObject::tr("may delete or replace work");
    return line;
}

} // namespace

bool fitsItsLine(const AskedStep& step) {
    if (step.plan)
        return true;
    constexpr qsizetype longest = 120;
    QStringList objects;
    const QString rest = toText(settingsIn(step.call.arguments, objects));
    const bool writesCode = step.irreversible && step.irreversible->kind == Irreversible::Kind::Code;
    return !step.runsCode && !writesCode && objects.size() <= 3 && rest.size() <= longest && !rest.contains("\\n");
}

std::vector<StepLine> linesOfPlans(const std::vector<AskedStep>& steps) {
    std::vector<StepLine> lines;
    for (size_t step = 0; step < steps.size(); ++step)
        for (StepLine& line : steps[step].plan ? linesOfPlan(*steps[step].plan) : std::vector<StepLine>()) {
            line.step = step;
            lines.push_back(std::move(line));
        }
    return lines;
}

void addLinesOfCalls(std::vector<StepLine>& lines, const std::vector<AskedStep>& steps, const LabelOf& labelOf) {
    for (size_t step = 0; step < steps.size(); ++step)
        if (!steps[step].plan) {
            lines.push_back(lineOfCall(steps[step], labelOf));
            lines.back().step = step;
        }
    std::ranges::stable_sort(lines, {}, &StepLine::step);

    std::map<int, QString> subjects;
    for (StepLine& line : lines) {
        const AskedStep& step = steps[line.step];
        for (const int number : step.uses) {
            const QRegularExpression reference(QString(R"(\$%1(?![\d.\[]))").arg(number));
            for (QString* text : {&line.labels, &line.values})
                if (const auto match = reference.match(*text); match.hasMatch() && subjects.contains(number))
                    text->replace(match.capturedStart(), match.capturedLength(), subjects[number]);
        }
        const QString name = textAt(step.call.arguments, "name");
        subjects.try_emplace(step.number, step.plan || name.isEmpty() ? line.labels : name);
        if (step.asksLater)
            line.risk = QObject::tr("asks when its turn comes");
    }
}

} // namespace callsheet::ui

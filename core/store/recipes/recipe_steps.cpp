#include "core/store/recipes/recipe_steps.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/store/recipes/recipe_values.h"
#include "core/tools/approval.h"
#include "core/tools/level_call_words.h"

#include <QColor>
#include <QCoreApplication>
#include <QRegularExpression>

namespace callsheet {
namespace {

enum class Holds : std::uint8_t {
    Other,
    Name,     ///< A text that is only ever read as a name or as words.
    Length,   ///< Centimetres.
    Count,    ///< A whole number.
    Property, ///< A property's value, of any type, as text.
    Code,     ///< Nothing in or under it can be a parameter.
};

struct ArgumentWord {
    const char* key;
    /// Empty for a key that adds nothing to the name of what is under it.
    const char* word;
    Holds holds = Holds::Other;
};

/// The arguments of the level tools, in the order in which a step lists them. A text under any other key might be code.
const std::vector<ArgumentWord>& argumentWords() {
    using enum Holds;
    static const std::vector<ArgumentWord> words{{"asset", QT_TRANSLATE_NOOP("Recipes", "Asset"), Name},
                                                 {"what", QT_TRANSLATE_NOOP("Recipes", "What"), Name},
                                                 {"copy_of", QT_TRANSLATE_NOOP("Recipes", "Copy of"), Name},
                                                 {"where", QT_TRANSLATE_NOOP("Recipes", "Applies to"), Name},
                                                 {"count", QT_TRANSLATE_NOOP("Recipes", "Count"), Count},
                                                 {"name", QT_TRANSLATE_NOOP("Recipes", "Name"), Name},
                                                 {"names", "", Name},
                                                 {"label", QT_TRANSLATE_NOOP("Recipes", "Label"), Name},
                                                 {"labels", "", Name},
                                                 {"class", QT_TRANSLATE_NOOP("Recipes", "Class"), Name},
                                                 {"parent", QT_TRANSLATE_NOOP("Recipes", "Parent"), Name},
                                                 {"mesh", QT_TRANSLATE_NOOP("Recipes", "Mesh"), Name},
                                                 {"tag", QT_TRANSLATE_NOOP("Recipes", "Tag"), Name},
                                                 {"near", QT_TRANSLATE_NOOP("Recipes", "Near"), Name},
                                                 {"within", QT_TRANSLATE_NOOP("Recipes", "Within"), Length},
                                                 {"except", QT_TRANSLATE_NOOP("Recipes", "Except"), Name},
                                                 {"if", QT_TRANSLATE_NOOP("Recipes", "Only if"), Code},
                                                 {"sort", QT_TRANSLATE_NOOP("Recipes", "Sorted by"), Code},
                                                 {"limit", QT_TRANSLATE_NOOP("Recipes", "At most"), Count},
                                                 {"at", QT_TRANSLATE_NOOP("Recipes", "Position"), Length},
                                                 {"location", QT_TRANSLATE_NOOP("Recipes", "Position"), Length},
                                                 {"relative_to", QT_TRANSLATE_NOOP("Recipes", "Starting from"), Name},
                                                 {"on_top_of", QT_TRANSLATE_NOOP("Recipes", "On top of"), Name},
                                                 {"side", QT_TRANSLATE_NOOP("Recipes", "Side"), Name},
                                                 {"offset", QT_TRANSLATE_NOOP("Recipes", "Offset"), Length},
                                                 {"move", QT_TRANSLATE_NOOP("Recipes", "Move"), Length},
                                                 {"step", QT_TRANSLATE_NOOP("Recipes", "Spacing"), Length},
                                                 {"ring", QT_TRANSLATE_NOOP("Recipes", "Ring")},
                                                 {"grid", QT_TRANSLATE_NOOP("Recipes", "Grid")},
                                                 {"along", QT_TRANSLATE_NOOP("Recipes", "Line")},
                                                 {"scatter", QT_TRANSLATE_NOOP("Recipes", "Scatter")},
                                                 {"radius", QT_TRANSLATE_NOOP("Recipes", "Radius"), Length},
                                                 {"columns", QT_TRANSLATE_NOOP("Recipes", "Columns"), Count},
                                                 {"rows", QT_TRANSLATE_NOOP("Recipes", "Rows"), Count},
                                                 {"gap", QT_TRANSLATE_NOOP("Recipes", "Gap"), Length},
                                                 {"points", QT_TRANSLATE_NOOP("Recipes", "Points"), Name},
                                                 {"between", QT_TRANSLATE_NOOP("Recipes", "Between"), Name},
                                                 {"spacing", QT_TRANSLATE_NOOP("Recipes", "Spacing"), Length},
                                                 {"size", QT_TRANSLATE_NOOP("Recipes", "Size"), Length},
                                                 {"openings", QT_TRANSLATE_NOOP("Recipes", "Doorways"), Name},
                                                 {"rotation", QT_TRANSLATE_NOOP("Recipes", "Rotation")},
                                                 {"rotate", QT_TRANSLATE_NOOP("Recipes", "Turn")},
                                                 {"pitch", QT_TRANSLATE_NOOP("Recipes", "Pitch")},
                                                 {"yaw", QT_TRANSLATE_NOOP("Recipes", "Yaw")},
                                                 {"roll", QT_TRANSLATE_NOOP("Recipes", "Roll")},
                                                 {"pivot", QT_TRANSLATE_NOOP("Recipes", "Pivot"), Name},
                                                 {"face", QT_TRANSLATE_NOOP("Recipes", "Facing"), Name},
                                                 {"look_at", QT_TRANSLATE_NOOP("Recipes", "Facing"), Name},
                                                 {"scale", QT_TRANSLATE_NOOP("Recipes", "Scale")},
                                                 {"scale_by", QT_TRANSLATE_NOOP("Recipes", "Scale factor")},
                                                 {"jitter", QT_TRANSLATE_NOOP("Recipes", "Jitter")},
                                                 {"seed", QT_TRANSLATE_NOOP("Recipes", "Seed"), Count},
                                                 {"align", QT_TRANSLATE_NOOP("Recipes", "Align on"), Name},
                                                 {"distribute", QT_TRANSLATE_NOOP("Recipes", "Spread along"), Name},
                                                 {"snap", QT_TRANSLATE_NOOP("Recipes", "Snap to"), Length},
                                                 {"ground", QT_TRANSLATE_NOOP("Recipes", "On the ground")},
                                                 {"drop_to_ground", QT_TRANSLATE_NOOP("Recipes", "On the ground")},
                                                 {"like", QT_TRANSLATE_NOOP("Recipes", "Properties of"), Name},
                                                 {"replace_with", QT_TRANSLATE_NOOP("Recipes", "Replace with"), Name},
                                                 {"attach_to", QT_TRANSLATE_NOOP("Recipes", "Attach to"), Name},
                                                 {"detach", QT_TRANSLATE_NOOP("Recipes", "Detach")},
                                                 {"material", QT_TRANSLATE_NOOP("Recipes", "Material"), Name},
                                                 {"slot", QT_TRANSLATE_NOOP("Recipes", "Material slot"), Count},
                                                 {"folder", QT_TRANSLATE_NOOP("Recipes", "Folder"), Name},
                                                 {"folder_path", QT_TRANSLATE_NOOP("Recipes", "Folder"), Name},
                                                 {"copy_to", QT_TRANSLATE_NOOP("Recipes", "Copy to"), Name},
                                                 {"tags", QT_TRANSLATE_NOOP("Recipes", "Tags"), Name},
                                                 {"add_tags", QT_TRANSLATE_NOOP("Recipes", "New tags"), Name},
                                                 {"remove_tags", QT_TRANSLATE_NOOP("Recipes", "Removed tags"), Name},
                                                 {"text", QT_TRANSLATE_NOOP("Recipes", "Text"), Name},
                                                 {"anchor", QT_TRANSLATE_NOOP("Recipes", "Anchor"), Name},
                                                 {"margin", QT_TRANSLATE_NOOP("Recipes", "Margin")},
                                                 {"index", QT_TRANSLATE_NOOP("Recipes", "Order"), Count},
                                                 {"type", QT_TRANSLATE_NOOP("Recipes", "Type")},
                                                 {"editable", QT_TRANSLATE_NOOP("Recipes", "Editable")},
                                                 {"variable", QT_TRANSLATE_NOOP("Recipes", "Variable")},
                                                 {"remove", QT_TRANSLATE_NOOP("Recipes", "Remove")},
                                                 {"wait", QT_TRANSLATE_NOOP("Recipes", "Seconds to wait")},
                                                 {"teleport", QT_TRANSLATE_NOOP("Recipes", "Teleport to"), Name},
                                                 {"press", QT_TRANSLATE_NOOP("Recipes", "Press"), Name},
                                                 {"seconds", QT_TRANSLATE_NOOP("Recipes", "Seconds")},
                                                 {"about", QT_TRANSLATE_NOOP("Recipes", "Check")},
                                                 {"expect", QT_TRANSLATE_NOOP("Recipes", "Formula"), Code},
                                                 {"picture", QT_TRANSLATE_NOOP("Recipes", "Picture")},
                                                 {"refPath", "", Name},
                                                 {"value", "", Property},
                                                 {"default", "", Property},
                                                 {"edits", ""},
                                                 {"steps", ""},
                                                 {"components", ""},
                                                 {"variables", ""},
                                                 {"widgets", ""},
                                                 {"parameters", "", Property},
                                                 {"set", "", Property},
                                                 {"multiply", QT_TRANSLATE_NOOP("Recipes", "Multiply"), Property},
                                                 {"add", QT_TRANSLATE_NOOP("Recipes", "Add"), Property},
                                                 {"compute", "", Code},
                                                 {"outputs", "", Code},
                                                 {"formula", "", Code},
                                                 {"logic", QT_TRANSLATE_NOOP("Recipes", "Logic"), Code},
                                                 {"code", QT_TRANSLATE_NOOP("Recipes", "Script"), Code},
                                                 {"script", QT_TRANSLATE_NOOP("Recipes", "Script"), Code}};
    return words;
}

/// Where a reader is among a call's arguments.
struct Trail {
    Json::json_pointer pointer;
    QString name;
    /// The key or the property that gives a number its unit.
    QString field;
    Holds holds = Holds::Other;
    /// Whether the value picks actors or assets, so that its label, name or class needs no word.
    bool isFilter = false;

    [[nodiscard]] Trail named(const QString& word) const {
        Trail trail = *this;
        if (!word.isEmpty())
            trail.name = name.isEmpty() ? word : name + ": " + midSentence(word);
        return trail;
    }
};

class StepReader {
public:
    explicit StepReader(const LabelOf& labelOf)
        : m_labelOf([labelOf](const QString& path) { return labelOf ? labelOf(path) : QString(); }) {}

    void addCall(const CallRequest& call) {
        m_firstSteps.push_back(steps.size() + 1);
        m_isLevelTool = !describeLevelCall(call.name, call.arguments).isEmpty();
        const ToolId tool{m_isLevelTool ? QString(builtInServer) : QString(), {}, call.name.section('.', -1)};
        const Json::array_t& edits = listOf(member(call.arguments, "edits"));
        if (!m_isLevelTool || edits.empty()) {
            steps.push_back({describeCall(tool, withResultsInWords(call.arguments), m_labelOf)});
            return readFields(call.arguments, {Json::json_pointer()});
        }
        for (size_t index = 0; index < edits.size(); ++index) {
            const Json alone = {{"edits", Json::array({withResultsInWords(edits[index])})}};
            steps.push_back({describeCall(tool, alone, m_labelOf)});
            readFields(edits[index], {Json::json_pointer("/edits") / index});
        }
    }

    std::vector<RecipeStep> steps;

private:
    /// Says each `$2` by the number of its step, which need not be that of its call.
    [[nodiscard]] Json withResultsInWords(Json value) const {
        static const QRegularExpression result(R"(\A\$(\d{1,6})(?:\z|[.\[]))");
        if (const size_t call = result.match(textOf(value)).captured(1).toUInt();
            call > 0 && call < m_firstSteps.size())
            return QObject::tr("the result of step %1").arg(m_firstSteps[call - 1]);
        if (value.is_structured())
            for (Json& inner : value)
                inner = withResultsInWords(inner);
        return value;
    }

    void readFields(const Json& object, const Trail& trail, const std::string& skipped = {}) {
        const auto& words = argumentWords();
        std::multimap<std::ptrdiff_t, std::string> keys;
        for (const auto& field : fieldsOf(object))
            if (field.first != skipped && field.first != "reuse")
                keys.emplace(std::ranges::find(words, field.first, &ArgumentWord::key) - words.begin(), field.first);
        for (const auto& [rank, key] : keys)
            if (key == "selected" && object[key] == true)
                add(trail, QObject::tr("the selection"));
            else
                read(object[key], into(trail, key, rank < std::ssize(words) ? &words[rank] : nullptr));
    }

    [[nodiscard]] Trail into(const Trail& outer, const std::string& key, const ArgumentWord* known) const {
        static const QStringList filters{"where", "copy_of", "relative_to", "on_top_of"};
        // The arguments of any other tool are not known, so only its plainest keys count as names.
        static const QStringList plainNames{"label", "name", "tag", "folder", "folder_path", "refPath"};
        const QString name = QString::fromStdString(key);
        const bool isAxis = name == "x" || name == "y" || name == "z";
        const bool needsNoWord = isAxis || (outer.isFilter && (name == "label" || name == "name" || name == "class"));
        const QString word = known != nullptr ? QCoreApplication::translate("Recipes", known->word) : formatField(name);
        Trail trail = outer.named(needsNoWord ? QString() : word);
        trail.pointer /= key;
        trail.isFilter = filters.contains(name);
        if (isAxis) {
            trail.name = (trail.name + ' ' + name.toUpper()).trimmed();
            return trail;
        }
        if (trail.name.isEmpty() && !m_isLevelTool)
            trail.name = formatField(name);
        const Holds holds = known != nullptr ? known->holds : Holds::Other;
        if (holds == Holds::Code)
            trail.holds = holds;
        else if (outer.holds != Holds::Code && outer.holds != Holds::Property)
            trail.holds = m_isLevelTool || plainNames.contains(name) ? holds : Holds::Other;
        if (name != "value")
            trail.field = holds == Holds::Length ? "location" : name;
        return trail;
    }

    void read(const Json& value, const Trail& trail) {
        if (value.is_array())
            readList(value, trail);
        else if (value.is_object() && !typeOfValue(value))
            readFields(value, trail);
        else if (!isBlank(value))
            readValue(value, trail);
    }

    void readList(const Json& list, const Trail& outer) {
        if (list.size() > 1 && std::ranges::none_of(list, &Json::is_object)) {
            QStringList texts;
            for (const Json& item : list)
                texts += wordsOf(item, outer.field).text;
            if (list[0].is_string())
                texts.removeDuplicates();
            return add(outer, texts.join(", "));
        }
        for (size_t index = 0; index < list.size(); ++index) {
            const Json& item = list[index];
            const char* key = item.contains("property") ? "property" : item.contains("row") ? "row" : "name";
            // Logic and formulas refer to a part by its name, so that name is no value of its own.
            const QString own = m_isLevelTool ? textAt(item, key) : QString();
            Trail trail = outer.named(item.contains("property") ? formatField(own) : own);
            trail.pointer /= index;
            if (own.isEmpty()) {
                read(item, trail);
                continue;
            }
            trail.field = outer.field == "multiply" ? QString() : own;
            readFields(item, trail, key);
        }
    }

    [[nodiscard]] FormattedValue wordsOf(const Json& value, const QString& field) const {
        const QString text = textOf(withResultsInWords(value));
        if (text.isEmpty())
            return formatValue(field, value);
        return {text.startsWith('/') ? nameOfPath(text, m_labelOf) : text};
    }

    void readValue(const Json& value, const Trail& trail) {
        std::optional<ValueType> type =
            trail.holds == Holds::Property ? typeOfPropertyValue(value) : typeOfValue(value);
        if (trail.holds == Holds::Name && isPlainText(textOf(value)))
            type = ValueType::Text;
        else if (trail.holds == Holds::Count && value.is_number_integer())
            type = ValueType::Integer;
        else if (trail.holds == Holds::Code)
            type.reset();
        const bool mayHoldJson = value.is_string() && type != ValueType::Text && trail.holds != Holds::Code;
        FormattedValue words =
            wordsOf(mayHoldJson ? parseJson(textOf(value).toUtf8()).value_or(value) : value, trail.field);
        if (type == ValueType::Colour && words.colour.isEmpty())
            words.colour = QColor(words.text.left(7)).name();
        add(trail, words.text);
        steps.back().values.back().colour = words.colour;
        steps.back().values.back().type = type;
    }

    void add(const Trail& trail, const QString& text) {
        steps.back().values.push_back({.name = spelledOut(shortened(trail.name, 50)),
                                       .text = spelledOut(shortened(text.left(1000).simplified(), 200)),
                                       .place = {m_firstSteps.size() - 1, trail.pointer.to_string()}});
    }

    LabelOf m_labelOf;
    /// For each call so far, the number of its first step.
    std::vector<size_t> m_firstSteps;
    bool m_isLevelTool = false;
};

void numberLikeNames(std::vector<RecipeStep>& steps) {
    QHash<QString, int> uses;
    for (RecipeStep& step : steps)
        for (StepValue& value : step.values) {
            if (!value.type)
                continue;
            const QString name = value.name;
            while (uses.contains(folded(value.name)))
                value.name = name + ' ' + QString::number(++uses[folded(name)]);
            uses[folded(value.name)] = 1;
        }
}

} // namespace

std::vector<RecipeStep> stepsOf(const Recipe& recipe, const LabelOf& labelOf) {
    StepReader reader(labelOf);
    for (const CallRequest& call : recipe.calls)
        reader.addCall(call);
    numberLikeNames(reader.steps);
    return std::move(reader.steps);
}

} // namespace callsheet

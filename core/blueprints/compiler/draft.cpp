#include "core/blueprints/compiler/draft.h"

#include "core/base/text.h"

#include <QLocale>
#include <ranges>

namespace callsheet::blueprints::compiler {
namespace {

/// A flow's end with this node or a lower one is a mark, and no pin.
constexpr int firstMark = -10;

} // namespace

void Flow::join(const Flow& other) {
    if (!isReachable())
        narrowed = other.narrowed;
    else if (other.isReachable())
        narrowed.removeIf([&](const auto& own) { return other.narrowed.value(own.key()).pin != own.value().pin; });
    // While a Branch is missing both of its exits are the way into it, and each `if` would double the list.
    for (const Body::End& end : other.ends)
        if (std::ranges::count(ends, end) == 0)
            ends.push_back(end);
}

Value Draft::refuse(const QString& cause) {
    mistakes.try_emplace({at.line, at.column}, cause);
    return {};
}

Value Draft::postpone() {
    isPostponed = true;
    return {};
}

std::optional<NodeType> Draft::builtIn(const QString& id) {
    const QString title = id.section('|', -1);
    auto ids = palette.search(id);
    if (ids && !ids->contains(id, Qt::CaseInsensitive))
        ids = palette.search('|' + title);
    if (!ids)
        return std::nullopt;
    const bool isExact = ids->contains(id, Qt::CaseInsensitive);
    ids->removeIf([&](const QString& other) {
        return other.startsWith("Class|") || !other.endsWith(isExact ? id : '|' + title, Qt::CaseInsensitive);
    });
    ids->removeDuplicates();
    auto type = ids->size() == 1 ? palette.node(ids->first()) : NodeType();
    if (type && type->id.isEmpty()) {
        refuse("This needs the node " + id + ", which the editor's palette does not offer.");
        return std::nullopt;
    }
    return type;
}

int Draft::add(const NodeType& type) {
    body.nodes.push_back({.id = type.id,
                          .declaringClass = type.declaringClass,
                          .isOwnMember = type.isOwnMember,
                          .isPure = type.isPure(),
                          .line = at.line});
    return static_cast<int>(body.nodes.size()) - 1;
}

void Draft::run(const Body::End& input) {
    for (const Body::End& end : std::exchange(flow.ends, {})) {
        if (end.node <= firstMark)
            m_marks[firstMark - end.node] = input;
        else
            body.wires.push_back({end, input, true});
    }
}

void Draft::feed(int node, const QString& pin, const Value& value) {
    use(value);
    if (value.form == Value::Form::Pin) {
        body.wires.push_back({value.pin, {node, pin}});
    } else if (value.form == Value::Form::Literal && !value.isNone()) {
        const Json& given = value.literal;
        QStringList numbers;
        for (const Json& part : listOf(given))
            numbers += QString::number(part.get<double>(), 'f', 6);
        QString text = given.is_string() ? textOf(given) : toText(given);
        if (given.is_number_float())
            text = QString::number(given.get<double>(), 'f', QLocale::FloatingPointShortest);
        else if (value.type.isStruct("Vector") && given.is_array())
            text = numbers.join(',');
        else if (given.is_array())
            text = QString("(R=%1,G=%2,B=%3,A=%4)").arg(numbers[0], numbers[1], numbers[2], numbers[3]);
        body.nodes[node].literals.push_back({pin, text, value.type.is(Type::Kind::Class)});
    }
}

int Draft::markNextNode() {
    const int mark = static_cast<int>(m_marks.size());
    m_marks.emplace_back();
    flow.ends.push_back({firstMark - mark});
    return mark;
}

bool Draft::isStillAt(int mark) const {
    const std::optional<Body::End>& target = m_marks[mark];
    return target && std::ranges::count(flow.ends, target->node, &Body::End::node) > 0;
}

bool Draft::goBackTo(int mark) {
    const std::optional<Body::End> target = m_marks[mark];
    const bool isSound = target || !flow.isReachable();
    if (target)
        run(*target);
    flow.ends.clear();
    return isSound;
}

bool Draft::isStale(const Value& value) const {
    return std::ranges::any_of(value.reads, [&](const QString& read) {
        return std::ranges::any_of(m_changes | std::views::drop(value.since), [&](const QString& changed) {
            return changed == read || (changed == state::world && read.startsWith('.')) ||
                   (read == state::world && changed.startsWith('.'));
        });
    });
}

void Draft::store(const void* origin) {
    if (origin != nullptr && lessons.stored.insert(origin).second)
        lessons.areNew = true;
}

void Draft::use(const Value& value) {
    if (isStale(value))
        store(value.origin);
    for (Loop& loop : loops)
        if (value.since < loop.start && !value.reads.isEmpty())
            loop.used.push_back(value);
}

void Draft::share(const Value& value) {
    if (value.reads.contains(state::chance))
        store(value.origin);
}

void Draft::beginLoop() {
    change({});
    loops.push_back({.start = now()});
}

Draft::Loop Draft::endLoop() {
    Loop loop = std::move(loops.back());
    loops.pop_back();
    // What the end of one round changes is stale at the start of the next.
    for (const Value& value : loop.used)
        if (isStale(value) || value.reads.contains(state::chance))
            store(value.origin);
    return loop;
}

Body Draft::finish() const {
    std::vector<bool> used(body.nodes.size());
    // A condition that is always true or false leaves nodes that nothing runs.
    const auto runs = [&](const Body::End& end) { return end.node < 0 || used[end.node]; };
    for (bool foundMore = true; std::exchange(foundMore, false);)
        for (const Body::Wire& wire : body.wires)
            if (wire.isExec && runs(wire.from) && !runs(wire.to))
                foundMore = used[wire.to.node] = true;
    for (const Body::Wire& wire : body.wires | std::views::reverse)
        if (!wire.isExec && wire.from.node >= 0 && used[wire.to.node])
            used[wire.from.node] = true;

    Body kept{.locals = body.locals, .callsExisting = body.callsExisting};
    std::vector<int> places(body.nodes.size());
    for (size_t index = 0; index < body.nodes.size(); ++index) {
        places[index] = static_cast<int>(kept.nodes.size());
        if (used[index])
            kept.nodes.push_back(body.nodes[index]);
    }
    for (Body::Wire wire : body.wires) {
        if (!runs(wire.from) || !runs(wire.to))
            continue;
        for (Body::End* end : {&wire.from, &wire.to})
            end->node = end->node >= 0 ? places[end->node] : end->node;
        kept.wires.push_back(std::move(wire));
    }
    return kept;
}

} // namespace callsheet::blueprints::compiler

#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"
#include "core/unreal/editor/value_comparison.h"

#include "core/blueprints/graph/member_uses.h"
#include <QRegularExpression>
#include <numbers>
#include <ranges>

namespace callsheet::blueprints::compiler {
namespace {

Value getter(Draft& draft, const Variable& variable, const QString& dependsOn) {
    if (variable.type.kind == Type::Kind::Unknown)
        return draft.refuse("The type of " + variable.name + " cannot be told. Give it in `variables`.");
    Value value =
        invoke(draft, describedNode("Variables|Get" + variable.name, true, {}, {{variable.name, variable.type}}), {});
    value.reads = dependsOn.isEmpty() ? QSet<QString>() : QSet<QString>{dependsOn};
    value.isVariable = true;
    return value;
}

void setter(Draft& draft, const Variable& variable, const Value& value, const QString& changes) {
    if (variable.type.kind == Type::Kind::Unknown)
        draft.refuse("The type of " + variable.name + " cannot be told. Give it in `variables`.");
    invoke(draft, describedNode("Variables|Set" + variable.name, false, {{variable.name, variable.type}}, {}),
           {{1, value}}, changes);
}

/// Whether a hidden or local variable of this type can have the name. One that is there already is used again.
bool isFreeName(const Draft& draft, const QString& name, const Type& type) {
    const auto isSame = [&](const QString& other) { return folded(other) == folded(name); };
    const Outline& outline = draft.members.outline;
    if (std::ranges::any_of(draft.storage | std::views::values, isSame))
        return false;
    const auto member = std::ranges::find_if(outline.variables, isSame, &Variable::name);
    if (!draft.head.isFunction())
        return member == outline.variables.end() || (member->name == name && member->type == type);
    if (member != outline.variables.end() || outline.component(name) != nullptr ||
        draft.members.callable(name) != nullptr || !unreal::memberLike(outline.schemas, name).is_null() ||
        indexOfPin(draft.head.outputs.value_or(Pins()), name) >= 0)
        return false;
    return draft.head.graph == nullptr || std::ranges::none_of(draft.head.graph->nodes(), [&](const Node& node) {
               const Pin* pin = pinOfVariable(node, name);
               return pin != nullptr && pin->type != type;
           });
}

/// Nothing while its type is not known.
std::optional<Variable> storageOf(Draft& draft, const void* key) {
    const Type type = draft.lessons.types[key];
    if (type.kind == Type::Kind::Unknown || (type.kind == Type::Kind::Object && type.name.isEmpty()))
        return std::nullopt;
    if (draft.storage.contains(key))
        return Variable{draft.storage[key], type};
    const auto local = std::ranges::find(draft.locals, key, &NameUse::key);
    const QString stem = (draft.head.isFunction() ? QString() : localPrefixFor(draft.head.name)) +
                         (local != draft.locals.end() ? local.key() : "value");
    QString name = stem;
    for (int number = 2; !isFreeName(draft, name, type); ++number)
        name = stem + QString::number(number);
    draft.storage[key] = name;

    Type declared = type;
    if (type.kind == Type::Kind::Object)
        declared.name = draft.palette.classPath(type.name).value_or(type.name);
    if (declared.name.isEmpty() == (type.kind == Type::Kind::Object) && Type::spelledAs(type.spelling()) != type)
        draft.refuse("This " + type.spelling() +
                     " would have to be kept in a variable, which cannot have that type. "
                     "Use it at once, or keep the parts that you need.");
    draft.body.locals.push_back({name, declared});
    return Variable{name, type};
}

bool isStored(const Draft& draft, const NameUse& local) {
    return local.assignments > 1 || local.isReadOutside || draft.lessons.stored.contains(local.key);
}

void assignLocal(Draft& draft, const NameUse& local, Value value) {
    if (!local.annotation.isEmpty())
        value = converted(draft, value, Type::spelledAs(local.annotation));
    if (!local.annotation.isEmpty() && value.isNone())
        value.type = Type::spelledAs(local.annotation);
    value = settled(draft, value);
    if ((value.type.isList && !local.isParameter) || (local.reads > 1 && value.reads.contains(state::chance)))
        draft.store(local.key);
    if (isStored(draft, local)) {
        writeStorage(draft, local.key, value);
        return;
    }
    draft.use(value);
    value.since = draft.now();
    value.origin = local.key;
    draft.known[local.key] = value;
}

/// Members start with a capital, as the editor names them, or with a Boolean's `b`.
bool looksLikeMember(const QString& name) {
    static const QRegularExpression member(R"(\Ab?\p{Lu})");
    return name.contains(member);
}

bool isLocal(Draft& draft, const QString& name, const NameUse& use, const Locals& all) {
    if (use.isParameter || (use.startsAssigned && use.isLoopVariable) || name == "_")
        return true;
    if (!use.startsAssigned || use.reads == 0)
        return false;
    if (const auto own = draft.members.value(name)) {
        draft.at = use.at;
        if (own->name != name && !all.contains(own->name))
            draft.refuse(QString("%1 could be a local or the member %2. Write %2, or choose another name.")
                             .arg(name, own->name));
        return own->name != name;
    }
    return !looksLikeMember(name) || paletteHas(draft, {.title = "Set" + name, .onlyVariables = true}) != true;
}

/// An event's parameter may have a name of its own, where only one pin can be meant.
int pinOfParameter(const Head& head, const Pins& pins, const QString& name) {
    const int exact = indexOfPin(pins, name);
    if (exact >= 0 || head.isFunction())
        return exact;
    if (pins.size() == 1 && head.definition->parameters.size() == 1)
        return 0;
    const QString wanted = folded(name);
    const auto found = std::ranges::find_if(pins, [&](const Pin& pin) {
        return folded(pin.name) == wanted + "actor" || folded(pin.name) == "other" + wanted ||
               (pin.name == "InDeltaTime" && (wanted.startsWith("delta") || wanted == "dt"));
    });
    if (found != pins.end())
        return static_cast<int>(found - pins.begin());
    const auto endsSo = [&](const Pin& pin) { return wanted.size() > 3 && folded(pin.name).endsWith(wanted); };
    return std::ranges::count_if(pins, endsSo) == 1
               ? static_cast<int>(std::ranges::find_if(pins, endsSo) - pins.begin())
               : -1;
}

Value parameterValue(Draft& draft, const formula::Definition::Parameter& parameter) {
    if (!draft.head.outputs)
        return draft.postpone();
    const Pins& pins = *draft.head.outputs;
    const int index = pinOfParameter(draft.head, pins, parameter.name);
    if (index >= 0 && pins[index].type.kind == Type::Kind::Unknown)
        return {};
    const bool keepsType = index >= 0 && (!draft.head.isFunction() || parameter.annotation.isEmpty() ||
                                          Type::spelledAs(parameter.annotation) == pins[index].type);
    if (!keepsType)
        return draft.refuse(
            QString("%1 does not fit %2.%3")
                .arg(parameter.name, NodeType{.id = draft.head.name, .inputs = pins}.signature(),
                     draft.head.isFunction() ? " For other parameters, define it under another name." : ""));
    return {.form = Value::Form::Pin,
            .type = pins[index].type,
            .pin = {Body::entry, pins[index].name},
            .reads = pins[index].type.isList ? QSet<QString>{parameter.name} : QSet<QString>(),
            .isVariable = true};
}

void assignName(Draft& draft, const QString& name, const Value& value, bool mayBeLocal) {
    draft.flow.narrowed.remove(name);
    if (name == "_")
        return;
    if (mayBeLocal && draft.locals.contains(name)) {
        assignLocal(draft, draft.locals[name], value);
    } else if (const Variable* own = draft.members.outline.variable(name)) {
        setter(draft, *own, value, state::ofMember(own->name));
    } else if (const Call call{"Set" + name, {}, {{{}, value}}, true}; paletteHas(draft, call) != false) {
        callNode(draft, call);
    } else if (draft.members.outline.component(name) != nullptr) {
        draft.refuse(name + " is a component, and cannot be assigned.");
    } else {
        draft.refuse(unknownName(draft, name) + " A local must be assigned with `=` first, and then be read.");
    }
}

} // namespace

void widenStorage(Draft& draft, const void* key, const Type& type) {
    Type& known = draft.lessons.types[key];
    const Type wider = commonTypeOf(draft, known, type);
    if (wider == known || (wider.kind == Type::Kind::Unknown && !wider.isList))
        return;
    const bool wasUsed = known.kind != Type::Kind::Unknown || known.isList;
    draft.lessons.areNew = draft.lessons.areNew || wasUsed;
    known = wider;
}

void writeStorage(Draft& draft, const void* key, const Value& value) {
    const Value given = settled(draft, value);
    if (!given.isMissing())
        widenStorage(draft, key, given.type);
    if (const auto variable = storageOf(draft, key))
        setter(draft, *variable, given, variable->name);
}

Value readStorage(Draft& draft, const void* key) {
    if (const auto variable = storageOf(draft, key))
        return getter(draft, *variable, variable->name);
    // A later statement may yet give it a type, and the def is then compiled again.
    if (draft.lessons.types[key] != Type())
        draft.refuse("This has only been None or [] so far. Give it a type, as in `found: Actor = None`.");
    return {};
}

void declareLocals(Draft& draft) {
    const Locals all = namesUsedIn(*draft.head.definition);
    for (auto use = all.cbegin(); use != all.cend(); ++use)
        if (isLocal(draft, use.key(), *use, all))
            draft.locals[use.key()] = *use;
    draft.at = draft.head.definition->at;
    for (const auto& parameter : draft.head.definition->parameters)
        if (draft.head.outputs || all[parameter.name].reads > 0)
            assignLocal(draft, draft.locals[parameter.name], parameterValue(draft, parameter));
        else
            draft.postpone();
}

Value readName(Draft& draft, const QString& name, bool mayBeLocal) {
    if (name == "self")
        return {.form = Value::Form::Self, .type = Type::objectOf(draft.members.outline.name())};
    if (draft.flow.narrowed.contains(name))
        return draft.flow.narrowed[name];
    if (mayBeLocal && draft.locals.contains(name)) {
        const NameUse& local = draft.locals[name];
        if (isStored(draft, local))
            return readStorage(draft, local.key);
        Value value = draft.known[local.key];
        if (value.isVariable && value.type.isList)
            value.since = draft.now();
        return value;
    }
    if (const auto own = draft.members.value(name))
        return getter(draft, *own,
                      draft.members.outline.variable(name) != nullptr ? state::ofMember(own->name) : QString());
    if (name == "pi" || name == "PI")
        return Value::of(std::numbers::pi, {Type::Kind::Float});
    const Call call{.title = "Get" + name, .onlyVariables = true};
    if (draft.members.callable(name) != nullptr || paletteHas(draft, call) == false)
        return {.form = Value::Form::Word, .literal = name};
    Value inherited = callNode(draft, call);
    inherited.isVariable = true;
    return inherited;
}

void assign(Draft& draft, const Expression& target, const Value& value) {
    draft.at = target.at;
    if (target.kind == Expression::Kind::Name || target.dottedName() == "self." + target.text) {
        assignName(draft, target.text, value, target.kind == Expression::Kind::Name);
    } else if (target.kind == Expression::Kind::List) {
        const bool fits = value.parts.size() == target.operands.size();
        if (!fits && !value.isMissing())
            draft.refuse(QString("This gives %1 values, not %2.")
                             .arg(std::max<size_t>(value.parts.size(), 1))
                             .arg(target.operands.size()));
        if (value.form == Value::Form::Pin && value.reads.contains(state::chance))
            draft.refuse("This node would give each name a different draw. Keep one of its outputs only.");
        for (size_t index = 0; index < target.operands.size(); ++index) {
            // One output that is assigned may change what the next is worked out from.
            const void* key = &target.operands[index].operators;
            Value part = fits ? value.parts[index] : Value();
            part.origin = part.origin != nullptr ? part.origin : key;
            if (draft.lessons.stored.contains(key))
                writeStorage(draft, key, part);
            draft.known[key] = draft.lessons.stored.contains(key) ? readStorage(draft, key) : part;
        }
        for (const Expression& one : target.operands)
            assign(draft, one, Value(draft.known[&one.operators]));
    } else if (target.kind == Expression::Kind::Member) {
        const Expression& ownerText = target.operands[0];
        const Value owner = settled(draft, evaluate(draft, ownerText));
        if (owner.type.is(Type::Kind::Struct) && draft.locals.contains(ownerText.dottedName()))
            draft.store(draft.locals[ownerText.text].key);
        if (owner.type.is(Type::Kind::Struct))
            assign(draft, ownerText, withPart(draft, owner, target.text, value));
        else if (!owner.isMissing())
            callNode(draft, {"Set" + target.text, owner, {{{}, value}}});
    } else if (target.kind == Expression::Kind::Index) {
        const Value list = settled(draft, evaluate(draft, target.operands[0]));
        const Value index = indexInto(draft, list, evaluate(draft, target.operands[1]));
        if (!list.isMissing() && !list.type.isList)
            draft.refuse("A " + list.type.spelling() + " is no list.");
        applyNode(draft, "Utilities|Array|SetArrayElem", {list, index, value});
    } else {
        draft.refuse("Only a variable, a member or an element of a list can be assigned.");
    }
}

} // namespace callsheet::blueprints::compiler

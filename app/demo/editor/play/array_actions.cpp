#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {
namespace {

/// Where the second argument is in the first; -1 if it is not.
qint64 placeOfItem(const NodeCall& call) {
    const auto& list = listOf(call.in[0]);
    const auto found = std::ranges::find_if(list, [&](const Json& item) { return areEqual(item, call.in[1]); });
    return found == list.end() ? -1 : found - list.begin();
}

bool holdsIndex(const NodeCall& call) {
    return call.whole(1) >= 0 && call.whole(1) < std::ssize(call.in[0]);
}

QString nameOfArray(const NodeCall& call) {
    const Step* source = call.step.arguments[0].source.step;
    return source == nullptr || source->node->member.isEmpty() ? "Array" : source->node->member;
}

void warnOfIndex(const NodeCall& call, const char* attempt, qint64 index) {
    call.warn(QString("Attempted to %1 an invalid index from array %2 [%3/%4]!")
                  .arg(attempt, nameOfArray(call))
                  .arg(index)
                  .arg(std::ssize(call.in[0]) - 1));
}

void getItem(NodeCall& call) {
    if (holdsIndex(call))
        call.results[0] = call.in[0][call.whole(1)];
    else
        call.game.scripts.logError(call.run.current(),
                                   QString("Attempted to access index %1 from array %2 of length %3!")
                                       .arg(call.whole(1))
                                       .arg(nameOfArray(call))
                                       .arg(call.in[0].size()));
}

NodeAction changing(void (*change)(NodeCall&, Json::array_t&)) {
    return [change](NodeCall& call) {
        if (!call.in[0].is_array())
            return;
        change(call, call.in[0].get_ref<Json::array_t&>());
        call.run.store(call.step.arguments[0], std::move(call.in[0]));
    };
}

void addItem(NodeCall& call, Json::array_t& list) {
    call.results[0] = std::ssize(list);
    list.push_back(call.in[1]);
}

void addUniqueItem(NodeCall& call, Json::array_t& list) {
    call.results[0] = -1;
    if (placeOfItem(call) < 0)
        addItem(call, list);
}

void insertItem(NodeCall& call, Json::array_t& list) {
    if (call.whole(2) >= 0 && call.whole(2) <= std::ssize(list))
        list.insert(list.begin() + call.whole(2), call.in[1]);
    else
        warnOfIndex(call, "insert an item at", call.whole(2));
}

void setItem(NodeCall& call, Json::array_t& list) {
    constexpr qint64 longestList = 1'000'000;
    if (call.flag(3) && call.whole(1) >= std::ssize(list) && call.whole(1) < longestList)
        list.resize(call.whole(1) + 1, zeroOf(call.world, call.step.arguments[2].pin->type));
    if (holdsIndex(call))
        list[call.whole(1)] = call.in[2];
    else
        warnOfIndex(call, "set", call.whole(1));
}

/// Removes every equal item, not only the first.
void removeItems(NodeCall& call, Json::array_t& list) {
    call.results[0] = std::erase_if(list, [&](const Json& item) { return areEqual(item, call.in[1]); }) > 0;
}

void removeAtIndex(NodeCall& call, Json::array_t& list) {
    if (holdsIndex(call))
        list.erase(list.begin() + call.whole(1));
    else
        warnOfIndex(call, "remove an item from", call.whole(1));
}

} // namespace

NodeActions arrayActions() {
    return {{"MakeArray", giving([](NodeCall& call) { return Json(call.in); })},
            {"Get(acopy)", getItem},
            {"Length", giving([](NodeCall& call) { return std::ssize(call.in[0]); })},
            {"LastIndex", giving([](NodeCall& call) { return std::ssize(call.in[0]) - 1; })},
            {"arrayIsEmpty", giving([](NodeCall& call) { return call.in[0].empty(); })},
            {"IsValidIndex", giving(holdsIndex)},
            {"ContainsItem", giving([](NodeCall& call) { return placeOfItem(call) >= 0; })},
            {"FindItem", giving(placeOfItem)},
            {"AddItem", changing(addItem)},
            {"AddUnique", changing(addUniqueItem)},
            {"Insert", changing(insertItem)},
            {"SetArrayElem", changing(setItem)},
            {"RemoveItem", changing(removeItems)},
            {"RemoveIndex", changing(removeAtIndex)},
            {"Clear", changing([](NodeCall&, Json::array_t& list) { list.clear(); })}};
}

} // namespace callsheet::demo

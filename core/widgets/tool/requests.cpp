#include "core/widgets/tool/requests.h"

#include "core/base/text.h"
#include "core/changes/values.h"

namespace callsheet::widgets {
namespace {

Request requestIn(changes::Job& job, const Json& given) {
    Request request{.name = textAt(given, "name").trimmed(),
                    .className = textAt(given, "class").trimmed(),
                    .parent = textAt(given, "parent").trimmed(),
                    .values = level::propertyValuesIn(member(given, "set"))};
    if (member(given, "index").is_number())
        request.index = integerOf(given["index"]);
    if (member(given, "text").is_string())
        request.text = textAt(given, "text");
    if (member(given, "variable").is_boolean())
        request.isVariable = given["variable"] == true;
    Layout& layout = request.layout;
    layout.anchor = Anchor::named(textAt(given, "anchor"));
    if (!layout.anchor && !textAt(given, "anchor").isEmpty())
        job.fail(QString("\"%1\" is no anchor. Use top-left, top, top-right, left, center, right, bottom-left, bottom, "
                         "bottom-right or fill.")
                     .arg(shortened(textAt(given, "anchor"), 60)));
    if (member(given, "margin").is_number())
        layout.margin = given["margin"].get<double>();
    for (const char* axis : {"x", "y"})
        if (const Json& length = member(member(given, "size"), axis); length.is_number())
            layout.size[axis] = length;
    if (changes::overflows(layout.size) || changes::overflows(member(given, "margin")))
        job.fail("The size or the margin of " + request.name + " is too large.");
    // A button's text is its label's, which may have to be made.
    std::erase_if(request.values, [&](const level::PropertyValue& value) {
        if (folded(value.property) == "text")
            request.text = value.value.is_string() ? textOf(value.value) : toText(value.value);
        return folded(value.property) == "text";
    });
    return request;
}

} // namespace

std::vector<Request> requestsIn(changes::Job& job, const Json& widgets) {
    constexpr size_t mostWidgets = 500;
    if (widgets.size() > mostWidgets) {
        job.fail(QString("One call takes at most %1 widgets.").arg(mostWidgets));
        return {};
    }
    std::vector<Request> waiting;
    const auto nameOf = [](const Request& request) { return request.name.toLower(); };
    for (const Json& given : listOf(widgets)) {
        Request request = requestIn(job, given);
        if (std::ranges::count(waiting, nameOf(request), nameOf) > 0)
            job.fail(request.name + " is listed twice. Each widget needs a name of its own.");
        waiting.push_back(std::move(request));
    }
    std::vector<Request> ordered;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const Request& request) {
            return std::ranges::count(waiting, request.parent.toLower(), nameOf) == 0;
        });
        // Widgets that name each other as parents are refused when they are placed.
        next = next == waiting.end() ? waiting.begin() : next;
        ordered.push_back(std::move(*next));
        waiting.erase(next);
    }
    return ordered;
}

} // namespace callsheet::widgets

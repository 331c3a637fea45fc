#include "core/unreal/editor/editor_link.h"

#include "core/base/text.h"
#include "core/tools/working_set.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/editor/references.h"
#include <algorithm>

namespace callsheet::unreal {
namespace {

/// 5.9 writes `folder_path` as `folderPath`, and a flag such as `recursive` as `bRecursive`.
Json spelledFor(const Catalogue::Item& tool, Json arguments) {
    const Json& known = member(tool.schema(), "properties");
    Json spelled = Json::object();
    for (const auto& given : arguments.items()) {
        std::string key = given.key();
        const QString wanted = known.contains(key) ? QString() : folded(QString::fromStdString(key));
        for (const auto& [name, schema] : fieldsOf(known))
            if (!wanted.isEmpty() && QStringList{wanted, 'b' + wanted}.contains(folded(QString::fromStdString(name))))
                key = name;
        spelled[key] = std::move(given.value());
    }
    return spelled;
}

bool speaks59(const Catalogue& catalogue, const QString& server) {
    return std::ranges::any_of(catalogue.parts(), [&](const Catalogue::Part& part) {
        const Inventory& inventory = *part.inventory;
        return inventory.dialect == dialect59 && !inventory.tools.empty() && inventory.tools[0].id.server == server;
    });
}

} // namespace

void Written::add(const Written& next) {
    delivery = std::max(delivery, next.delivery);
    if (!next.message.isEmpty())
        message = next.message;
}

EditorLink::EditorLink(CataloguePtr catalogue, QString server, Caller caller, QStringList switchedOff)
    : m_catalogue(std::move(catalogue)), m_server(std::move(server)), m_caller(std::move(caller)),
      m_switchedOff(std::move(switchedOff)), m_is59(speaks59(*m_catalogue, m_server)) {}

void EditorLink::halt(Error reason) {
    if (!m_halted)
        m_halted = std::move(reason);
}

QString EditorLink::ownName(const QString& name) const {
    return m_is59 ? toolNameIn(dialect59, name) : name;
}

const Catalogue::Item* EditorLink::tool(const QString& name) {
    if (!m_tools.contains(name))
        m_tools[name] = editorTool(*m_catalogue, ownName(name), m_server);
    return m_tools[name];
}

QString EditorLink::firstMissing(const QStringList& names) {
    for (const QString& name : names)
        if (const auto* item = tool(name); item == nullptr || ToolChoices::covers(m_switchedOff, item->tool->id))
            return ownName(name);
    return {};
}

Task<Result<Json>> EditorLink::read(QString name, Json arguments) {
    if (m_halted)
        co_return fail(m_halted->message, Fault::Unreachable);
    const Catalogue::Item* item = tool(name);
    if (item == nullptr)
        co_return fail("The editor has no tool " + ownName(name) + '.');
    auto answer = co_await m_caller(*item, spelledFor(*item, std::move(arguments)));
    if (!answer && answer.error().fault != Fault::Failed)
        halt(answer.error());
    co_return answer;
}

Task<Result<Json>> EditorLink::readIfAllowed(QString name, Json arguments) {
    const bool haltedBefore = m_halted.has_value();
    auto answer = co_await read(std::move(name), std::move(arguments));
    if (!haltedBefore && !answer && answer.error().fault == Fault::Unreachable)
        resume();
    co_return answer;
}

Task<Result<Json>> EditorLink::readOf(const char* name, const char* argument, const QString& object) {
    return read(name, {{argument, referenceTo(object)}});
}

Task<Written> EditorLink::write(QString name, Json arguments, Json* answer) {
    using enum Written::Delivery;
    auto result = co_await read(std::move(name), std::move(arguments));
    if (!result && result.error().fault == Fault::Failed)
        co_return Written{Refused, result.error().message};
    if (!result)
        co_return Written{result.error().fault == Fault::Lost ? Lost : NotSent};
    const Written written{.delivery = Accepted, .path = pathIn(*result)};
    if (answer != nullptr)
        *answer = std::move(*result);
    co_return Written(written);
}

} // namespace callsheet::unreal

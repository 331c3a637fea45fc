#include "core/knowledge/knowledge_tools.h"

#include "core/tools/built_in_tools.h"

namespace callsheet::knowledge {
namespace {

Tool lookUpTool(const char* name, const char* description) {
    return builtInTool(name, description, {{"query", {{"type", "string"}}}}, {"query"});
}

} // namespace

InventoryPtr KnowledgeTools::inventory() const {
    static const auto inventory = std::make_shared<const Inventory>(Inventory{
        {lookUpTool(apiToolName, "Looks up this editor's real Python API. Give one or more names (Class, "
                                 "Class.member, or the C++ spelling), or English words."),
         lookUpTool(guideToolName, "Finds passages of Unreal guides on how to do a job. Give English words.")}});
    return inventory;
}

Task<ToolReply> KnowledgeTools::call(const Tool& tool, Json arguments, const CallContext& context,
                                     std::stop_token stop) {
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);
    const QString query = textAt(arguments, "query");
    Result<QString> answer;
    if (tool.id.name == apiToolName)
        answer = co_await m_library.lookUpApi(query, stop);
    else
        answer = co_await m_library.lookUpGuide(query, m_toolbox.catalogue(), stop);
    if (!answer)
        co_return ToolReply{
            .outcome = Outcome::Failed, .text = answer.error().message.toUtf8(), .stopped = stop.stop_requested()};
    co_return ToolReply{.text = answer->toUtf8(), .value = *answer};
}

} // namespace callsheet::knowledge

#include "core/gemini/parts.h"

#include "core/conversation/calls.h"

namespace callsheet::gemini {
namespace {

/// Gemini wants a signature on an answer's first call, and has a word for "there is none".
Json withoutSignatures(Json parts) {
    bool beforeFirstCall = true;
    for (Json& part : parts) {
        part.erase("thoughtSignature");
        if (beforeFirstCall && part.contains("functionCall")) {
            part["thoughtSignature"] = "skip_thought_signature_validator";
            beforeFirstCall = false;
        }
    }
    std::erase_if(parts.get_ref<Json::array_t&>(), [](const Json& part) { return part.empty(); });
    return parts;
}

/// Another provider's thoughts are left out.
Json partsOfBlocks(const std::vector<AnswerBlock>& blocks) {
    Json parts = Json::array();
    for (const AnswerBlock& block : blocks) {
        if (block.kind == BlockKind::Text && !block.text.isEmpty()) {
            parts.push_back({{"text", block.text}});
        } else if (block.kind == BlockKind::Call) {
            Json call = {{"name", block.name},
                         {"args", block.arguments.is_object() ? block.arguments : Json::object()}};
            if (!block.id.is_null())
                call["id"] = block.id;
            parts.push_back({{"functionCall", std::move(call)}});
        }
    }
    return parts;
}

} // namespace

void addPart(ModelAnswer& answer, const Json& part) {
    answer.parts.push_back(part);
    if (const Json& call = member(part, "functionCall"); call.is_object()) {
        answer.blocks.push_back({.kind = BlockKind::Call,
                                 .name = textAt(call, "name"),
                                 .arguments = member(call, "args"),
                                 .id = member(call, "id")});
        return;
    }
    const QString text = textAt(part, "text");
    const BlockKind kind = member(part, "thought") == true ? BlockKind::Thought : BlockKind::Text;
    if (!answer.blocks.empty() && answer.blocks.back().kind == kind)
        answer.blocks.back().text += text;
    else if (!text.isEmpty())
        answer.blocks.push_back({kind, text});
}

void keepOnlyText(ModelAnswer& answer) {
    const Json part = {{"text", visibleText(answer)}};
    answer.parts = Json::array();
    answer.blocks.clear();
    addPart(answer, part);
}

Json partsToReplay(const ModelAnswer& answer, const QString& service, bool signaturesAreValid) {
    if (answer.provider != service)
        return withoutSignatures(partsOfBlocks(answer.blocks));
    return signaturesAreValid ? answer.parts : withoutSignatures(answer.parts);
}

} // namespace callsheet::gemini

#pragma once

#include "core/conversation/entry.h"

/// Conversions between Gemini's parts and provider-neutral blocks.
namespace callsheet::gemini {

/// The `ModelAnswer::provider` of the Gemini API's answers, and of Vertex AI's. Neither is sent the other's signatures.
inline constexpr auto providerName = "gemini";
inline constexpr auto vertexName = "vertex";

/// Adds a received part to an answer, both unchanged and as a block.
void addPart(ModelAnswer& answer, const Json& part);
/// Leaves only the text that the user has read.
void keepOnlyText(ModelAnswer& answer);
/// The parts that represent an earlier answer in a request to `service`, whichever provider gave the answer.
Json partsToReplay(const ModelAnswer& answer, const QString& service, bool signaturesAreValid);

} // namespace callsheet::gemini

#include "core/openai/model_facts.h"

#include "core/base/text.h"
#include "core/model/budget.h"
#include "core/openai/address.h"

#include <QRegularExpression>

namespace callsheet::openai {
namespace {

/// Notes the context that the server really gives the model. The first value that is noted counts.
void noteContext(ModelInfo& model, const Json& tokens) {
    if (!model.contextAssumed || integerOf(tokens) <= 0)
        return;
    model.contextTokens = integerOf(tokens);
    model.contextAssumed = false;
}

/// Notes the largest context that the model could take. A server mostly loads a model with less, so this can only lower
/// the guess.
void noteLargestContext(ModelInfo& model, const Json& tokens) {
    if (model.contextAssumed && integerOf(tokens) > 0)
        model.contextTokens = std::min(model.contextTokens, integerOf(tokens));
}

void notePictures(ModelInfo& model, bool taken) {
    model.takesPictures = taken;
    model.takesPdfs = model.takesPdfs && taken;
}

ModelInfo modelNamed(const QUrl& base, const QString& name) {
    // A cloud refuses a request that is too long, and says what would fit. A local server may just cut it.
    constexpr qint64 usualInCloud = 128'000;
    const bool local = runsLocally(base, name);
    return {.id = name,
            .apiId = name,
            .local = local,
            .contextTokens = local ? leastContextTokens : usualInCloud,
            .contextAssumed = true,
            .takesPdfs = !local};
}

bool canChatWithTools(const Json& listed) {
    static const QRegularExpression special(
        "embed|rerank|whisper|(^|-)tts|dall-e|moderation|gpt-(image|audio|realtime)|-(realtime|transcribe)|-audio-preview"
        "|^(sora|babbage|davinci)-|turbo-instruct");
    const Json& parameters = member(listed, "supported_parameters");
    return !textAt(listed, "id").contains(special) && (!parameters.is_array() || textsOf(parameters).contains("tools"));
}

/// The context in the arguments with which llama.cpp's router starts a model. Zero if they do not settle it, as when
/// several slots share it.
qint64 contextAmong(const QStringList& arguments) {
    const auto numberAfter = [&](const char* option, const char* shortOption) {
        const qsizetype at = std::max(arguments.lastIndexOf(option), arguments.lastIndexOf(shortOption));
        return at < 0 ? 0 : arguments.value(at + 1).toLongLong();
    };
    return numberAfter("--parallel", "-np") > 1 ? 0 : numberAfter("--ctx-size", "-c");
}

ModelInfo listedModel(const QUrl& base, const Json& listed) {
    ModelInfo model = modelNamed(base, textAt(listed, "id"));
    model.description = shortened(textAt(listed, "name"), 100);
    model.servesAnyName =
        member(listed, "owned_by") == "llamacpp" && listed.contains("meta") && !listed.contains("status");
    noteContext(model, member(member(listed, "meta"), "n_ctx"));
    for (const char* field :
         {"loaded_context_length", "max_model_len", "context_length", "context_window", "max_input_tokens"})
        noteContext(model, member(listed, field));
    noteContext(model, contextAmong(textsOf(member(member(listed, "status"), "args"))));
    // Anthropic's list has these fields, and its Chat Completions drop a PDF without a word.
    if (member(listed, "type") == "model" && listed.contains("display_name"))
        model.takesPdfs = false;
    noteLargestContext(model, member(member(listed, "meta"), "n_ctx_train"));
    noteLargestContext(model, member(listed, "max_context_length"));
    if (const Json& inputs = member(member(listed, "architecture"), "input_modalities"); inputs.is_array())
        notePictures(model, textsOf(inputs).contains("image"));
    // A gateway on this machine that names a price passes the request on.
    if (textAt(member(listed, "pricing"), "prompt").toDouble() > 0)
        model.local = false;
    return model;
}

} // namespace

ModelInfo modelAmong(const std::vector<ModelInfo>& listed, const QUrl& base, const QString& name) {
    if (const auto found = std::ranges::find(listed, name, &ModelInfo::id); found != listed.end())
        return *found;
    // llama.cpp has one model, named after its file.
    if (listed.size() != 1 || !listed.front().servesAnyName)
        return modelNamed(base, name);
    ModelInfo only = listed.front();
    only.id = name;
    only.apiId = name;
    return only;
}

std::vector<ModelInfo> readModelList(const QUrl& base, const Json& list) {
    constexpr size_t mostModels = 2000;
    static const QRegularExpression printable(R"(\A[^\p{C}]{1,300}\z)");
    std::vector<ModelInfo> models;
    for (const Json& listed : listOf(list.is_array() ? list : member(list, "data")))
        if (models.size() < mostModels && textAt(listed, "id").contains(printable) && canChatWithTools(listed))
            models.push_back(listedModel(base, listed));
    std::ranges::sort(models, {}, &ModelInfo::id);
    return models;
}

bool readLlamaProps(const Json& props, ModelInfo& model) {
    noteContext(model, member(member(props, "default_generation_settings"), "n_ctx"));
    if (const Json& vision = member(member(props, "modalities"), "vision"); vision.is_boolean())
        notePictures(model, vision == true);
    return props.contains("default_generation_settings");
}

bool readLmStudioModels(const Json& list, ModelInfo& model) {
    for (const Json& listed : listOf(member(list, "data"))) {
        if (textAt(listed, "id") != model.apiId || !listed.contains("max_context_length"))
            continue;
        noteContext(model, member(listed, "loaded_context_length"));
        noteLargestContext(model, listed["max_context_length"]);
        notePictures(model, member(listed, "type") == "vlm");
        return true;
    }
    return false;
}

bool readOllamaProcesses(const Json& running, ModelInfo& model) {
    for (const Json& loaded : listOf(member(running, "models")))
        if (const QString name = textAt(loaded, "name"); name == model.apiId || name == model.apiId + ":latest")
            noteContext(model, member(loaded, "context_length"));
    return running.contains("models") && !running.contains("data");
}

void readOllamaModel(const Json& shown, ModelInfo& model) {
    static const QRegularExpression parameter(R"(^num_ctx\s+(\d{1,9}))", QRegularExpression::MultilineOption);
    noteContext(model, parameter.match(textAt(shown, "parameters")).captured(1).toLongLong());
    for (const auto& [key, value] : fieldsOf(member(shown, "model_info")))
        if (key.ends_with(".context_length"))
            noteLargestContext(model, value);
    if (const Json& capabilities = member(shown, "capabilities"); capabilities.is_array())
        notePictures(model, textsOf(capabilities).contains("vision"));
    if (!textAt(shown, "remote_host").isEmpty())
        model.local = false;
}

Json ollamaSampling(const Json& shown) {
    static const QRegularExpression parameter(R"(^(temperature|top_p)\s+(\d{1,2}(?:\.\d+)?))",
                                              QRegularExpression::MultilineOption);
    Json sampling = Json::object();
    for (const QRegularExpressionMatch& match : parameter.globalMatch(textAt(shown, "parameters")))
        sampling[match.captured(1).toStdString()] = match.captured(2).toDouble();
    return sampling;
}

} // namespace callsheet::openai

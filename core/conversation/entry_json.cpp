#include "core/conversation/entry_json.h"

#include <QObject>
#include <array>
#include <span>

namespace callsheet {
namespace {

using Names = std::span<const char* const>;

// Each list follows the order of its enum or variant.
constexpr std::array entryNames{"user_message",   "model_answer", "request_failed", "tools_loaded",
                                "call_requested", "call_decided", "call_started",   "call_finished",
                                "summary",        "notice",       "turn_ended",     "closing_answer",
                                "change_begun",   "change_ended", "changes_saved",  "external_actors_found",
                                "asset_read",     "actor_remade", "unknown"};
static_assert(entryNames.size() == std::variant_size_v<Entry::Body>);

Names namesOf(BlockKind /*kind*/) {
    static constexpr std::array names{"text", "thought", "call", "unknown"};
    return names;
}
Names namesOf(Access /*kind*/) {
    static constexpr std::array names{"read", "write", "risky"};
    return names;
}
Names namesOf(Outcome /*kind*/) {
    static constexpr std::array names{"succeeded", "failed", "denied", "not_run", "unknown"};
    return names;
}
Names namesOf(Decision /*kind*/) {
    static constexpr std::array names{"deny", "once", "conversation", "always"};
    return names;
}
Names namesOf(ChangeKind /*kind*/) {
    static constexpr std::array names{"added", "modified", "deleted", "other"};
    return names;
}
Names namesOf(ChangeState /*kind*/) {
    static constexpr std::array names{"applied", "not_applied", "unknown", "reverted", "skipped"};
    return names;
}
Names namesOf(Ending /*kind*/) {
    static constexpr std::array names{"answered",  "cancelled", "round_limit",       "repeating", "editor_restarted",
                                      "cut_short", "bad_key",   "needs_other_model", "failed",    "unknown"};
    return names;
}

// A value that this version does not know is read as the one that promises least.
constexpr BlockKind leastAssuming(BlockKind /*kind*/) {
    return BlockKind::Unknown;
}
constexpr Access leastAssuming(Access /*kind*/) {
    return Access::Risky;
}
constexpr Outcome leastAssuming(Outcome /*kind*/) {
    return Outcome::Unknown;
}
constexpr Decision leastAssuming(Decision /*kind*/) {
    return Decision::Deny;
}
constexpr ChangeKind leastAssuming(ChangeKind /*kind*/) {
    return ChangeKind::Other;
}
constexpr ChangeState leastAssuming(ChangeState /*kind*/) {
    return ChangeState::Unknown;
}
constexpr Ending leastAssuming(Ending /*kind*/) {
    return Ending::Unknown;
}

std::optional<size_t> positionIn(Names names, const QString& name) {
    const auto found = std::ranges::find_if(names, [&](const char* other) { return name == other; });
    return found == names.end() ? std::nullopt : std::optional<size_t>(found - names.begin());
}

/// Names each stored field once, for both writing and reading.
template <typename Kind, typename Visit>
void eachField(Kind& value, Visit visit) {
    using Plain = std::remove_const_t<Kind>;
    // For a field that most entries leave empty, and that is then not written.
    [[maybe_unused]] const auto visitIfSet = [&](const char* key, auto& field) {
        if (!std::is_const_v<Kind> || field != std::remove_cvref_t<decltype(field)>())
            visit(key, field);
    };
    if constexpr (std::is_same_v<Plain, ToolId>) {
        visit("server", value.server);
        visit("toolset", value.toolset);
        visit("name", value.name);
    } else if constexpr (std::is_same_v<Plain, Usage>) {
        visit("input", value.input);
        visit("cached", value.cached);
        visit("output", value.output);
        visitIfSet("local", value.local);
        visitIfSet("dollars", value.dollars);
    } else if constexpr (std::is_same_v<Plain, UserMessage>) {
        visit("text", value.text);
        visit("context", value.context);
        visit("files", value.files);
        visitIfSet("correction", value.correction);
        visitIfSet("without_selection", value.withoutSelection);
        visitIfSet("situation", value.situation);
        visitIfSet("hand_changes", value.handChanges);
        visitIfSet("hand_values", value.handValues);
        visitIfSet("model_id", value.modelId);
    } else if constexpr (std::is_same_v<Plain, TextFile>) {
        visit("name", value.name);
        visit("text", value.text);
    } else if constexpr (std::is_same_v<Plain, AnswerBlock>) {
        visit("kind", value.kind);
        if (value.kind == BlockKind::Call) {
            visit("name", value.name);
            visit("arguments", value.arguments);
            visit("id", value.id);
        } else {
            visit("text", value.text);
        }
    } else if constexpr (std::is_same_v<Plain, CallRequested>) {
        visit("call", value.call);
        visit("name", value.name);
        visit("arguments", value.arguments);
        visitIfSet("in_session", value.inSession);
    } else if constexpr (std::is_same_v<Plain, ModelAnswer>) {
        visit("blocks", value.blocks);
        visit("provider", value.provider);
        visit("parts", value.parts);
        visit("first_call", value.firstCall);
        visit("model", value.model);
        visit("model_version", value.modelVersion);
        visit("finish_reason", value.finishReason);
        visit("usage", value.usage);
        visitIfSet("model_id", value.modelId);
    } else if constexpr (std::is_same_v<Plain, RequestFailed>) {
        visit("model", value.model);
        visit("usage", value.usage);
        visit("signatures_rejected", value.signaturesRejected);
        visitIfSet("daily_limit", value.dailyLimit);
        visitIfSet("model_id", value.modelId);
    } else if constexpr (std::is_same_v<Plain, ToolsLoaded>) {
        visit("tools", value.tools);
    } else if constexpr (std::is_same_v<Plain, CallDecided>) {
        visit("call", value.call);
        visit("tool", value.tool);
        visit("access", value.access);
        visit("decision", value.decision);
        visit("note", value.note);
        visit("binding", value.binding);
        visitIfSet("packages", value.packages);
        visitIfSet("saving", value.saving);
    } else if constexpr (std::is_same_v<Plain, CallStarted>) {
        visit("call", value.call);
        visit("tool", value.tool);
        visit("access", value.access);
        visit("arguments", value.arguments);
        visit("mended", value.repairs);
    } else if constexpr (std::is_same_v<Plain, CallFinished>) {
        visit("call", value.call);
        visit("tool", value.tool);
        visit("outcome", value.outcome);
        visit("text", value.text);
        visit("items", value.items);
        visit("milliseconds", value.duration);
        visit("refused_by", value.refusedBy);
        visitIfSet("title", value.title);
        visitIfSet("warned", value.warned);
        visitIfSet("report", value.report);
        visitIfSet("stopped", value.stopped);
    } else if constexpr (std::is_same_v<Plain, ClosingAnswer>) {
        visit("text", value.text);
        visit("counts", value.counts);
        visit("replies", value.replies);
    } else if constexpr (std::is_same_v<Plain, EditorSite>) {
        visitIfSet("server", value.server);
        visit("project", value.project);
        visit("level", value.level);
        visit("editor_run", value.editorRun);
        visitIfSet("partitioned", value.partitioned);
    } else if constexpr (std::is_same_v<Plain, ChangeBegun>) {
        visit("change", value.change);
        visit("call", value.call);
        visit("kind", value.kind);
        visit("label", value.label);
        visit("path", value.path);
        visit("class", value.className);
        visitIfSet("object", value.object);
        visit("field", value.field);
        visit("before", value.before);
        visit("wanted", value.wanted);
        visitIfSet("details", value.details);
        visit("place", value.site);
        visitIfSet("packages", value.packages);
        visitIfSet("reverting", value.reverting);
        visitIfSet("redoing", value.redoing);
        visitIfSet("tweaking", value.tweaking);
        visitIfSet("comparing", value.comparing);
    } else if constexpr (std::is_same_v<Plain, ChangeEnded>) {
        visit("change", value.change);
        visit("state", value.state);
        visit("after", value.after);
        visitIfSet("path", value.path);
        visitIfSet("note", value.note);
        visitIfSet("partly", value.partly);
        visitIfSet("details", value.details);
        visitIfSet("reverting", value.reverting);
        visitIfSet("redoing", value.redoing);
        visitIfSet("tweaking", value.tweaking);
        visitIfSet("comparing", value.comparing);
    } else if constexpr (std::is_same_v<Plain, ChangesSaved>) {
        visit("packages", value.packages);
        visitIfSet("with_actors", value.withActors);
    } else if constexpr (std::is_same_v<Plain, ExternalActorsFound>) {
        visit("level", value.level);
    } else if constexpr (std::is_same_v<Plain, AssetRead>) {
        visit("package", value.package);
        visit("dirty", value.dirty);
        visit("digest", value.digest);
    } else if constexpr (std::is_same_v<Plain, ActorRemade>) {
        visit("from", value.from);
        visit("to", value.to);
    } else if constexpr (std::is_same_v<Plain, Summary>) {
        visit("replaces_before", value.replacesBefore);
        visit("trims_before", value.trimsBefore);
        visit("text", value.text);
    } else if constexpr (std::is_same_v<Plain, Notice>) {
        visit("text", value.text);
        visit("for_model", value.forModel);
        visitIfSet("recipe", value.recipe);
        visitIfSet("agent", value.agent);
    } else if constexpr (std::is_same_v<Plain, TurnEnded>) {
        visit("ending", value.ending);
        visit("message", value.message);
    } else {
        static_assert(std::is_same_v<Plain, UnknownEntry>);
    }
}

template <typename Value>
constexpr bool isList = std::is_same_v<Value, QStringList>;
template <typename Item>
constexpr bool isList<std::vector<Item>> = true;

template <typename Value>
Json written(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return namesOf(value)[static_cast<size_t>(value)];
    } else if constexpr (std::is_same_v<Value, QByteArray>) {
        return value.toStdString();
    } else if constexpr (std::is_same_v<Value, Duration>) {
        return value.count();
    } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
        return value.value_or(0);
    } else if constexpr (isList<Value>) {
        Json list = Json::array();
        for (const auto& item : value)
            list.push_back(written(item));
        return list;
    } else if constexpr (std::is_aggregate_v<Value>) {
        Json object = Json::object();
        eachField(value, [&](const char* key, const auto& field) { object[key] = written(field); });
        return object;
    } else {
        return value;
    }
}

/// Clears `understood` on meeting a value that this version does not know.
template <typename Value>
void readInto(Value& value, const Json& json, bool& understood) {
    if constexpr (std::is_enum_v<Value>) {
        const auto position = positionIn(namesOf(value), textOf(json));
        value = position ? static_cast<Value>(*position) : leastAssuming(value);
        understood = understood && position.has_value();
    } else if constexpr (std::is_same_v<Value, QByteArray>) {
        value = textOf(json).toUtf8();
    } else if constexpr (std::is_same_v<Value, QString>) {
        value = textOf(json);
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = json == true;
    } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
        value = json.is_number() ? Value(json.get<double>()) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Json>) {
        value = json;
    } else if constexpr (isList<Value>) {
        for (const Json& item : listOf(json))
            readInto(value.emplace_back(), item, understood);
    } else if constexpr (std::is_aggregate_v<Value>) {
        eachField(value, [&](const char* key, auto& field) { readInto(field, member(json, key), understood); });
    } else {
        value = static_cast<Value>(integerOf(json));
    }
}

template <size_t... Index>
Entry::Body emptyBody(size_t index, std::index_sequence<Index...> /*all*/) {
    Entry::Body body;
    ((index == Index ? static_cast<void>(body.emplace<Index>()) : void()), ...);
    return body;
}

} // namespace

Json entryToJson(const Entry& entry) {
    if (!entry.notUnderstood.is_null())
        return entry.notUnderstood;
    Json json = std::visit([](const auto& body) { return written(body); }, entry.body);
    json["type"] = entryNames.at(entry.body.index());
    json["time"] = entry.time.toUTC().toString(Qt::ISODateWithMs);
    json["turn"] = entry.origin.turn;
    if (entry.origin.byHand)
        json["by_hand"] = true;
    if (entry.origin.byAgent)
        json["by_agent"] = true;
    if (entry.origin.parent != 0)
        json["parent"] = entry.origin.parent;
    // The pictures' bytes are stored apart.
    for (int number = 0; const Picture& picture : picturesOf(entry)) {
        if (!picture.view.is_null())
            json["views"][std::to_string(number)] = {{"view", picture.view}, {"caption", picture.caption}};
        ++number;
    }
    return json;
}

Result<Entry> entryFromJson(const Json& json, const QList<Picture>& pictures) {
    if (!json.is_object())
        return fail(QObject::tr("an entry is damaged"));
    constexpr size_t unknownKind = entryNames.size() - 1;
    const size_t kind = positionIn(entryNames, textAt(json, "type")).value_or(unknownKind);
    Entry entry{.time = QDateTime::fromString(textAt(json, "time"), Qt::ISODateWithMs),
                .body = emptyBody(kind, std::make_index_sequence<entryNames.size()>()),
                .origin = {.turn = static_cast<int>(integerOf(member(json, "turn"))),
                           .byHand = member(json, "by_hand") == true,
                           .parent = static_cast<int>(integerOf(member(json, "parent"))),
                           .byAgent = member(json, "by_agent") == true}};
    bool understood = kind != unknownKind;
    std::visit([&](auto& body) { readInto(body, json, understood); }, entry.body);
    if (!understood)
        entry.notUnderstood = json;
    if (auto* message = std::get_if<UserMessage>(&entry.body)) {
        message->pictures = pictures;
        for (int number = 0; Picture& picture : message->pictures) {
            const Json& stored = member(member(json, "views"), std::to_string(number++));
            picture.view = member(stored, "view");
            picture.caption = textAt(stored, "caption");
        }
    }
    if (auto* finished = std::get_if<CallFinished>(&entry.body))
        finished->pictures = pictures;
    return entry;
}

QList<Picture> picturesOf(const Entry& entry) {
    if (const auto* message = entry.as<UserMessage>())
        return message->pictures;
    if (const auto* finished = entry.as<CallFinished>())
        return finished->pictures;
    return {};
}

Json toolIdToJson(const ToolId& tool) {
    return written(tool);
}

ToolId toolIdFromJson(const Json& json) {
    ToolId tool;
    bool understood = true;
    readInto(tool, json, understood);
    return tool;
}

QString nameOf(Access access) {
    return textOf(written(access));
}

QString endingOf(const CallFinished& finished) {
    return finished.stopped ? "stopped" : nameOf(finished.outcome).replace('_', ' ');
}

QString nameOf(Outcome outcome) {
    return textOf(written(outcome));
}

QString nameOf(ChangeKind kind) {
    return textOf(written(kind));
}

QString nameOf(ChangeState state) {
    return textOf(written(state));
}

std::optional<Access> accessNamed(const QString& name) {
    const auto position = positionIn(namesOf(Access::Read), name);
    return position ? std::optional(static_cast<Access>(*position)) : std::nullopt;
}

} // namespace callsheet

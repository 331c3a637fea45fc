#include "core/editing/stock/stock_write.h"

#include "core/changes/plan_rows.h"
#include "core/changes/save_state.h"
#include "core/editing/stock/past_changes.h"
#include "core/editing/stock/stock_decoders.h"
#include "core/editing/stock/stock_edits.h"
#include "core/editing/stock/unrecorded_slot.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/references.h"

namespace callsheet::editing {
namespace {

using changes::Written;
using Reach = unreal::CallReach::Kind;

Written writtenIn(const ToolReply& reply) {
    using enum Written::Delivery;
    switch (reply.outcome) {
    case Outcome::Succeeded:
        return {.delivery = Accepted, .path = unreal::pathIn(reply.value)};
    case Outcome::Failed:
        return {Refused, QString::fromUtf8(reply.text.left(200))};
    case Outcome::Unknown:
        return {Lost};
    default:
        return {NotSent};
    }
}

class StockWrite {
public:
    StockWrite(level::LevelJob& job, const Catalogue::Item& item, const Json& arguments, const unreal::CallReach& reach)
        : m_job(job), m_tool(*item.tool), m_fromEditor(item.part->inventory->fromEditor), m_arguments(arguments),
          m_reach(reach), m_call(m_fromEditor ? unreal::readStockCall(m_tool.id, arguments) : unreal::StockCall()) {}

    Task<ToolReply> send(const CallAssistant::Sender& sender);

private:
    Task<DecodedCall> decode();
    Task<DecodedCall> readBefore();
    /// Nothing unless the edit takes the turn past the number of assets that may be changed unasked.
    [[nodiscard]] std::optional<Question> questionOfManyAssets(const changes::Edit& edit) const;
    /// An import, a merge or a moved folder also touches packages that no argument names.
    Task<QStringList> readNewlyDirty();

    level::LevelJob& m_job;
    const Tool& m_tool;
    bool m_fromEditor;
    const Json& m_arguments;
    const unreal::CallReach& m_reach;
    unreal::StockCall m_call;
    /// Read only for a call that cannot be reverted.
    std::optional<QStringList> m_dirtyBefore;
    ToolReply m_reply;
};

Task<DecodedCall> StockWrite::decode() {
    if (const StockDecoder* decoder = m_fromEditor ? decoderOf(m_tool.id, m_arguments) : nullptr) {
        auto edit = co_await decoder->decode(m_job, m_tool.id, m_arguments);
        if (edit)
            co_return DecodedCall{std::move(*edit), true};
        if (m_call.effect == unreal::StockEffect::Other && m_reach.kind != Reach::NewAsset)
            co_return DecodedCall{.overwritesUnread = true};
    }
    DecodedCall decoded = co_await decodeCall(m_job, m_arguments, m_call, m_reach);
    co_return decoded;
}

Task<DecodedCall> StockWrite::readBefore() {
    EditorSite& site = m_job.recorder.site;
    const bool hasSlot = m_reach.kind == Reach::Revertible || m_reach.kind == Reach::NoWork;
    m_job.scene.clear();
    if (m_fromEditor) {
        const auto level = co_await m_job.editor.level.current();
        site.level = level.value_or(QString());
        co_await m_job.scene.enter(site);
        if (!hasSlot && m_reach.kind != Reach::Save)
            m_dirtyBefore = co_await changes::readDirtyPackages(m_job.editor, site.level);
    }
    DecodedCall decoded = co_await decode();
    const bool unanswered = m_job.editor.link.resume().has_value();
    decoded.overwritesUnread = m_reach.kind == Reach::Revertible && (decoded.overwritesUnread || unanswered);
    if (unanswered || (!decoded.complete && decoded.edit.parts.empty())) {
        const UnrecordedSlot::Call call{m_tool, m_arguments, m_reach, m_reply, hasSlot && !decoded.overwritesUnread};
        decoded.edit = changes::Edit{.slot = std::make_shared<UnrecordedSlot>(m_job, call), .parts = {changes::Part()}};
    }
    co_return decoded;
}

std::optional<Question> StockWrite::questionOfManyAssets(const changes::Edit& edit) const {
    if (edit.parts.empty() || m_reach.kind == Reach::NoWork || edit.slot->target().path.isEmpty() ||
        Change::isInLevel(edit.slot->target().path))
        return std::nullopt;
    Plan plan{.title = m_tool.id.shortName(), .rows = changes::rowsOf({&edit, 1})};
    const size_t count = m_job.assetsThisTurn(plan);
    if (count <= changes::mostAssetsUnasked || m_job.assetsThisTurn(Plan()) > changes::mostAssetsUnasked)
        return std::nullopt;
    plan.reason = changes::reasonOfManyAssets(count);
    return Question{.plan = std::make_shared<const Plan>(std::move(plan)), .access = Access::Risky, .onlyOnce = true};
}

Task<QStringList> StockWrite::readNewlyDirty() {
    QStringList dirty;
    if (m_dirtyBefore && (m_reply.outcome == Outcome::Succeeded || m_reply.outcome == Outcome::Failed))
        dirty = co_await changes::readDirtyPackages(m_job.editor, m_job.recorder.site.level);
    dirty.removeIf(
        [before = m_dirtyBefore.value_or(QStringList())](const QString& package) { return before.contains(package); });
    co_return dirty;
}

Task<ToolReply> StockWrite::send(const CallAssistant::Sender& sender) {
    const CallContext& context = m_job.context();
    DecodedCall decoded = co_await readBefore();
    std::optional<Question> question = questionOfManyAssets(decoded.edit);
    if (decoded.overwritesUnread && !m_reach.editsOwnAssets)
        question = Question{.irreversible = Irreversible{.packages = m_reach.packages}};
    if (question && !m_job.cancelled()) {
        const auto consent = co_await context.approve(*question, m_job.setup().stop);
        if (!consent || !consent->given)
            co_return consent ? denial(consent->note) : replyOf(Outcome::NotRun, "Not run: " + consent.error().message);
        if (consent->asked)
            decoded = co_await readBefore();
    }

    const auto purpose = m_reach.kind == Reach::NoWork ? changes::Purpose::Unrecorded : changes::Purpose::NewChange;
    changes::Attempt attempt(m_job, std::move(decoded.edit), purpose);
    CallContext recording = context;
    recording.begin = [&] { return context.begin().and_then([&] { return attempt.begin(); }); };
    m_reply = co_await sender(recording);
    attempt.noteWritten(writtenIn(m_reply));
    m_job.scene.clear();
    const QStringList alsoChanged = co_await readNewlyDirty();
    co_await attempt.finish(alsoChanged);

    remarkOnOutcome(m_reply, m_call, attempt.records());
    for (const QString& warning : std::as_const(m_job.findings.warnings))
        unreal::addRemark(m_reply, warning);
    if (m_call.effect == unreal::StockEffect::Script)
        recordScriptChanges(m_job.recorder, m_reply);
    if (m_reach.kind == Reach::Save && m_reply.outcome == Outcome::Succeeded)
        co_await recordSave(m_job.editor, m_job.recorder, m_call, m_reach.packages, m_reply);
    co_return ToolReply(m_reply);
}

} // namespace

Task<ToolReply> sendStockWrite(level::LevelJob& job, const Catalogue::Item& item, const Json& arguments,
                               const unreal::CallReach& reach, const CallAssistant::Sender& sender) {
    StockWrite write(job, item, arguments, reach);
    ToolReply reply = co_await write.send(sender);
    co_return reply;
}

} // namespace callsheet::editing

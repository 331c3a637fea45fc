#pragma once

#include "core/level/ledger.h"
#include "core/level/scene.h"
#include "core/unreal/checks/call_reach.h"
#include "core/unreal/checks/stock_changes.h"

namespace callsheet::level {

/// The changes that one call of a stock tool makes: read before it, recorded as it starts, and read back after it.
class StockRecord {
public:
    StockRecord(Scene& scene, Ledger& ledger, const Tool& tool, const Json& arguments, unreal::StockCall call,
                unreal::CallReach reach)
        : m_scene(scene), m_ledger(ledger), m_tool(tool), m_arguments(arguments), m_call(std::move(call)),
          m_reach(std::move(reach)) {}

    /// If the old values cannot be read, the call is recorded as one that cannot be reverted.
    Task<> readBefore();
    /// Whether the call may overwrite a value that could not be read.
    [[nodiscard]] bool overwritesUnread() const { return m_overwritesUnread; }
    Result<> begin();
    Task<> readBack(ToolReply& reply);
    /// The actor whose edit saving would skip until it is moved; empty if there is none.
    [[nodiscard]] QString actorToMark() const { return m_toMark; }

private:
    Task<> readValues(Actor& actor);
    Task<> addValue(Actor& actor, const Field& field, const Json& given);
    void addOther();
    Task<> readUnrecordedBack(ToolReply& reply, ChangeEnded& ended);
    Task<> checkMarkedForSaving(ToolReply& reply, ChangeEnded& ended);
    Task<> readOtherPackagesBack(ChangeEnded& ended);
    Task<> readNewAssetBack(const ToolReply& reply, ChangeEnded& ended);
    Task<> readValuesBack(ToolReply& reply);
    Task<> readPlacedBack(const ToolReply& reply, ChangeEnded& ended);

    Scene& m_scene;
    Ledger& m_ledger;
    const Tool& m_tool;
    const Json& m_arguments;
    unreal::StockCall m_call;
    unreal::CallReach m_reach;
    /// Read only for a call that cannot be reverted.
    std::optional<QStringList> m_dirtyBefore;
    bool m_overwritesUnread = false;
    std::vector<ChangeBegun> m_changes;
    /// Whether all that the call will change could be read.
    bool m_readable = true;
    bool m_begun = false;
    QString m_toMark;
};

/// Such as `Compile blueprint: BP_Door`.
QString callInWords(const Tool& tool, const Json& arguments);

} // namespace callsheet::level

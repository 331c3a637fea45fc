#pragma once

#include "core/assets/replayed_assets.h"
#include "core/changes/replay/slot_source.h"

namespace callsheet::assets {

/// Brings the recorded changes of tables back to their slots, many rows at a time.
class TableSource final : public changes::SlotSource {
public:
    TableSource(changes::Job& job, changes::Purpose purpose) : m_job(job), m_assets(job, purpose) {}

    [[nodiscard]] bool owns(const Change& change) const override {
        return member(change.begun->details, "source") == "table";
    }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& step) override;
    void prepare(const Changes& chosen) override { m_assets.prepare(chosen); }
    Task<> readAhead(const Changes& changes) override;
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override { return m_assets.recordWrites(); }

private:
    struct Table {
        changes::Reading seen;
        /// The rows as the steps so far leave them.
        Json planned;
        std::vector<changes::Part> parts;
    };

    void planRow(changes::ReplayStep& step, Table& table);
    void planName(changes::ReplayStep& step, Table& table);

    changes::Job& m_job;
    ReplayedAssets m_assets;
    /// By their packages.
    std::map<QString, Table> m_tables;
    changes::Edits m_renames;
};

} // namespace callsheet::assets

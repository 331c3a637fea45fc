#pragma once

#include "core/editing/stock/stock_assessor.h"

namespace callsheet::editing {

/// Brings the engine to the editor's own tools: names in place of paths, a judgement of what cannot be taken back, and
/// a record of each change. Its own looks at the editor are not recorded.
class StockCalls final : public CallAssistant {
public:
    /// `timeout` is for each of those looks.
    StockCalls(EditorSession& session, Journal& journal, Duration timeout)
        : m_session(session), m_journal(journal), m_timeout(timeout), m_assessor(session, journal, timeout) {}

    Task<Result<QStringList>> resolve(const Catalogue::Item& item, Json& arguments, std::span<const CallResult> earlier,
                                      std::stop_token stop) override;
    Task<Assessment> assess(const Catalogue::Item& item, const Json& arguments, Access access,
                            std::stop_token stop) override {
        return m_assessor.assess(item, arguments, access, std::move(stop));
    }
    [[nodiscard]] std::optional<Irreversible> foresee(const Catalogue::Item& item, const Json& arguments,
                                                      const Json& before) const override {
        return m_assessor.foresee(item, arguments, before);
    }
    Task<bool> lacksAsset(const Catalogue::Item& item, const Json& arguments, std::stop_token stop) override {
        return m_assessor.lacksAsset(item, arguments, std::move(stop));
    }
    Task<ToolReply> send(const Catalogue::Item& item, const Json& arguments, const CallContext& context, Sender sender,
                         std::stop_token stop) override;
    void noteSkipped(const Tool& tool, const Json& arguments, int call, const Origin& origin) override;
    Task<> pause(std::stop_token stop) override { return m_assessor.pause(std::move(stop)); }

private:
    EditorSession& m_session;
    Journal& m_journal;
    Duration m_timeout;
    StockAssessor m_assessor;
};

} // namespace callsheet::editing

#pragma once

#include "app/demo/http_server.h"
#include "core/base/json.h"

#include <deque>

namespace callsheet::test {

/// Answers as the editor in a recording of `callsheet-cli selftest` did. Equal requests get their answers in the
/// recorded order, and then the last one again. A request that is not in the recording fails the test.
class RecordedEditor final : public demo::HttpServer {
public:
    explicit RecordedEditor(const QByteArray& recording);
    [[nodiscard]] QString url() const { return urlOf("/mcp").toString(); }

    /// The recording's first line.
    Json heading;

private:
    void handle(const demo::HttpCall& call) override;

    std::map<QString, std::deque<Json>> m_exchanges;
    /// For each random name of the recorded run, the name that this run has in its place.
    std::map<QString, QString> m_names;
};

} // namespace callsheet::test

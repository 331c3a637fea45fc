#pragma once

#include "core/editing/editing_tools.h"
#include "tests/support/rig.h"

#include <random>

namespace callsheet::test {

/// What befalls one call to the editor.
enum class Fate : std::uint8_t { Runs, Cancel, LostBefore, LostAfter, EditorRestarts, CrashBefore, CrashAfter };

/// The level tools straight on the simulated editor, with no sockets and no history file, so that a seed takes
/// milliseconds. It fails the test on a write that changes nothing, as one that arrived twice would.
class DirectLevel final : public Journal {
public:
    DirectLevel(CataloguePtr catalogue, demo::Profile profile, unsigned seed);

    /// One call of a level tool, or of a stock tool by its dotted 5.8 name, in a turn of its own unless it is
    /// `sameTurn`.
    ToolReply run(const QString& tool, const Json& arguments, bool sameTurn = false);
    /// Makes one mishap befall one of the next `calls` calls, or none if the job has fewer.
    void planMishap(int calls, const std::function<void()>& meanwhile = {});
    /// Attaches some of the actors to others.
    void attachSome();
    [[nodiscard]] const Entries& entries() const override { return m_entries; }

    int pick(int count) { return static_cast<int>(m_random() % count); }
    /// Whether the running call has so much as named this actor, and so may have read its values.
    [[nodiscard]] bool hasLookedAt(const QString& name) const { return m_lookedAt.contains(name); }
    /// Whether the last call named this actor, so that an edit now could fall between a read and its write.
    [[nodiscard]] bool isWorkingOn(const QString& name) const { return m_lastNamed == name; }
    /// All that an actor holds, as plain values.
    static Json stateOf(const demo::Actor& actor);
    /// The name that an actor was made with, which a copy or a rebuilt one shares. Empty for a placed one.
    static QString markOf(const demo::Actor& actor);

    demo::World world;
    /// Asked before each call to the editor. May be empty.
    std::function<Fate()> fate;
    /// If set, what is learnt of the palette is kept there.
    QString dataFolder;

private:
    Result<> store(Entry::Body body, const Origin& origin) override;
    void makeLevel();
    Task<Result<CallResult>> callEditor(QString tool, Json arguments, std::stop_token stop);
    Task<ToolReply> sendStockCall(const Catalogue::Item& item, const Json& arguments, const CallContext& context);
    CallResult execute(const ToolId& tool, const Json& arguments);

    CataloguePtr m_catalogue;
    std::mt19937 m_random;
    ManualClock m_clock;
    Entries m_entries;
    level::Cache m_cache;
    int m_turn = 0;
    int m_calls = 0;
    std::stop_source m_cancel;
    bool m_crashed = false;
    bool m_restarted = false;
    bool m_inStockCall = false;
    QSet<QString> m_lookedAt;
    QString m_lastNamed;
};

/// Equal but for rounding.
bool alike(const Json& one, const Json& other);

} // namespace callsheet::test

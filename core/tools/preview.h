#pragma once

#include "core/tools/executor_setup.h"

namespace callsheet {

/// What a tool that plans would do if it ran now.
struct Preview {
    /// Nothing if the tool did not get as far as asking.
    std::optional<Question> question;
    /// What later calls may take from it. It has succeeded only if that is known.
    CallResult result;
};

/// Runs such tools up to their questions. They are given no consent, only calls that read, and a history that takes no
/// entry, so a preview cannot write whatever its tool tries.
class Previewer {
public:
    explicit Previewer(const ExecutorSetup& setup) : m_setup(setup), m_journal(setup.journal) {}

    /// `call` outlives the task.
    Task<Preview> preview(const PreparedCall& call, ForeseenPlans foreseen, std::stop_token stop);

private:
    class SealedJournal final : public Journal {
    public:
        explicit SealedJournal(const Journal& real) : m_real(real) {}
        [[nodiscard]] const Entries& entries() const override { return m_real.entries(); }

    private:
        Result<> store(Entry::Body /*body*/, const Origin& /*origin*/) override {
            return fail("A preview records nothing.");
        }

        const Journal& m_real;
    };

    Task<Result<CallResult>> read(QString tool, Json arguments, std::stop_token stop) const;

    const ExecutorSetup& m_setup;
    SealedJournal m_journal;
};

/// The result that a call is expected to have, from its question.
CallResult expectedResult(const PreparedCall& call, const Json& value);

} // namespace callsheet

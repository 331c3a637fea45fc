#pragma once

#include "core/base/wait.h"
#include "core/tools/catalogue.h"

namespace callsheet::unreal {

/// What became of a write. Only reading back tells what the editor made of it.
struct Written {
    /// In rising order of doubt.
    enum class Delivery : std::uint8_t { NotSent, Accepted, Refused, Lost };

    Delivery delivery = Delivery::NotSent;
    /// What the editor said when it refused.
    QString message;
    /// The actor or asset that the write made, if any.
    QString path;

    [[nodiscard]] bool sent() const { return delivery != Delivery::NotSent; }
    [[nodiscard]] bool accepted() const { return delivery == Delivery::Accepted; }
    /// Counts a further call as part of this write.
    void add(const Written& next);
};

/// The calls to one editor, by the names that 5.8 gives its tools and their arguments.
///
/// The link halts when a call gets no answer or `halt` is called. From then on nothing is sent: a read fails with the
/// reason, and a write is not sent. Arguments must outlive the tasks.
class EditorLink {
public:
    /// Makes one call. `Fault::Failed` means that the editor answered with an error, and `Fault::Lost` that the call
    /// may have run.
    using Caller = std::function<Task<Result<Json>>(const Catalogue::Item& tool, Json arguments)>;

    /// `switchedOff` holds the `ToolChoices` keys of the tools that the user has switched off.
    EditorLink(CataloguePtr catalogue, QString server, Caller caller, QStringList switchedOff);

    /// Keeps the first reason.
    void halt(Error reason);
    [[nodiscard]] const std::optional<Error>& halted() const { return m_halted; }
    /// Lets calls be sent again, and gives the reason why they were not.
    std::optional<Error> resume() { return std::exchange(m_halted, std::nullopt); }

    [[nodiscard]] bool is59() const { return m_is59; }
    /// Null if the editor lacks the tool.
    const Catalogue::Item* tool(const QString& name);
    /// The editor's name for the first of these tools that it lacks or that is switched off; empty if there is none.
    QString firstMissing(const QStringList& names);

    /// `Fault::Failed` means that the editor refused, and any other fault that it did not answer.
    Task<Result<Json>> read(QString name, Json arguments = Json::object());
    /// For a tool that Callsheet can do without: the link does not halt if the call is not allowed.
    Task<Result<Json>> readIfAllowed(QString name, Json arguments = Json::object());
    Task<Result<Json>> readOf(const char* name, const char* argument, const QString& object);
    /// The editor's answer goes to `answer`, if that is given.
    Task<Written> write(QString name, Json arguments, Json* answer = nullptr);

private:
    [[nodiscard]] QString ownName(const QString& name) const;

    CataloguePtr m_catalogue;
    QString m_server;
    Caller m_caller;
    QStringList m_switchedOff;
    bool m_is59;
    QHash<QString, const Catalogue::Item*> m_tools;
    std::optional<Error> m_halted;
};

} // namespace callsheet::unreal

#pragma once

#include "core/base/result.h"
#include "core/base/wait.h"

#include <QObject>

namespace callsheet {

namespace editing {
class EditorSession;
}
namespace level {
struct Survey;
}

/// An actor by its label, or an asset by its name.
struct NamedObject {
    QString name;
    QString path;
    bool isAsset = false;
    bool operator==(const NamedObject&) const = default;
};

/// What is known of the level that the editor has open. All of it is from the last look, and so only names things.
class OpenLevel : public QObject {
    Q_OBJECT
public:
    OpenLevel(editing::EditorSession& session, TaskGroup& jobs);

    /// Looks at the editor in the background, so that the next message need not wait. Call it as the user types:
    /// it does nothing if a look is under way, has just been taken, or a turn runs.
    void refresh();
    /// For when the selection may have changed, which is read however recent the last look is.
    void refreshSelection();

    /// The level's package, such as `/Game/Maps/Harbour`. Empty if it is not known.
    [[nodiscard]] QString path() const;
    /// The last look at this editor, as far as it has got. Empty if there has been none.
    [[nodiscard]] level::Survey survey() const;
    [[nodiscard]] std::vector<NamedObject> selection() const;
    /// The actors and assets whose names hold this text, those that start with it first.
    [[nodiscard]] std::vector<NamedObject> complete(const QString& text, size_t most = 20) const;
    /// In a level or a project that is too large to be known whole, searches the editor for names that hold this text.
    /// `namesFound` follows each search.
    void search(const QString& text);
    /// The one actor with exactly this label, or else the one asset with this name.
    [[nodiscard]] std::optional<NamedObject> named(const QString& name) const;
    /// An actor's label, `Label › Component` or an asset's name. Empty if it is not known.
    [[nodiscard]] QString labelOf(const QString& path) const;

    /// Selects these in the editor and sends the camera to the actors; assets show in the Content Browser.
    /// A component stands for its actor. Nothing is recorded.
    Task<Result<>> show(QStringList paths, std::stop_token stop);

Q_SIGNALS:
    void changed();
    void namesFound();

private:
    Task<> searchNow(std::stop_token stop);

    editing::EditorSession& m_session;
    TaskGroup& m_jobs;
    /// What the user has typed last, and what was searched for last.
    QString m_wanted;
    QString m_searched;
    bool m_searching = false;
};

} // namespace callsheet

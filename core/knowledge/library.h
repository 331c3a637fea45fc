#pragma once

#include "core/knowledge/live_index.h"
#include "core/knowledge/python/script_review.h"
#include "core/tools/catalogue.h"
#include "core/unreal/dialect/editor_data.h"

namespace callsheet::knowledge {

struct Sources {
    /// A `.uproject` or its folder, whose stub is used unless `stub` names another.
    QString project;
    /// An `unreal.py`, or a folder of Markdown class pages.
    QString stub;
    QStringList guideFolders;
    /// If a proxy's address is set, that kind of look-up goes to the dbv-mcp-server proxy there.
    QString apiProxy;
    QString guideProxy;
};

enum class Subject : std::uint8_t { Api, Guides };

/// What can be looked up about Unreal. Touches no file until it is asked something, or told to `refresh`.
class Library : public QObject {
    Q_OBJECT
public:
    /// `sources` is asked at each use, so that a change of settings counts at once.
    Library(const QString& cacheFolder, std::function<Sources()> sources, Clock& clock);

    /// The stub or folder that the API index is made from; empty if none is set or the project has no stub yet.
    [[nodiscard]] QString apiSource() const;
    /// Where the chosen project's editor writes its stub; empty without a project.
    [[nodiscard]] QString projectStub() const;
    [[nodiscard]] bool canLookUpApi() const { return !apiSource().isEmpty() || !m_sources().apiProxy.isEmpty(); }

    /// A look-up waits until its index is built.
    Task<Result<QString>> lookUpApi(QString query, std::stop_token stop);
    /// Also reads the skills of the editor in `catalogue`, once. While there is no editor, the skills read last are
    /// used.
    Task<Result<QString>> lookUpGuide(QString query, CataloguePtr catalogue, std::stop_token stop);
    Task<Result<ScriptReview>> review(QString script, std::stop_token stop);

    /// Brings both indexes up to date in the background, so that no look-up need wait.
    void refresh();
    /// Stops indexing. A look-up that was waiting fails, and the next look-up starts the indexing again.
    void cancelIndexing();
    /// Await this before destroying the library.
    Task<> stop();

Q_SIGNALS:
    void indexing(callsheet::knowledge::Subject subject, int percent);
    /// Emitted after `indexing`, whether the indexing succeeded or not.
    void indexingEnded(callsheet::knowledge::Subject subject);
    /// Emitted only for `refresh`, since a look-up returns its own errors.
    void indexingFailed(const QString& message);

private:
    [[nodiscard]] Result<QStringList> apiRoots() const;
    [[nodiscard]] QString skillsFolder() const;
    [[nodiscard]] QStringList guideRoots() const;
    void report(Subject subject, std::optional<int> percent);
    Task<> refreshIndex(LiveIndex& index, QStringList roots, std::stop_token stop);

    std::function<Sources()> m_sources;
    Clock& m_clock;
    QString m_cacheFolder;
    /// The dialect of the editor that was seen last. Each dialect has guides of its own.
    QString m_dialect = unreal::dialect58;
    std::weak_ptr<const Catalogue> m_skillsReadFrom;
    LiveIndex m_api;
    LiveIndex m_guides;
    TaskGroup m_refreshing;
};

} // namespace callsheet::knowledge

#pragma once

#include "core/editing/assets/asset_fields.h"
#include "core/editing/assets/table_draft.h"

namespace callsheet::editing {

/// All that one call does to one asset, or to one new copy of it.
struct AssetDraft {
    [[nodiscard]] const QString& source() const { return settings->package(); }
    [[nodiscard]] const QString& className() const { return settings->className(); }
    [[nodiscard]] bool moves() const { return !isCopy && destination != source(); }
    /// Where the values are written: a copy is made first, and a move comes last.
    [[nodiscard]] const QString& editedPackage() const { return isCopy ? destination : source(); }

    std::unique_ptr<AssetSettings> settings;
    /// Null unless rows are edited.
    std::unique_ptr<TableDraft> table;
    bool isCopy = false;
    /// The package that the asset or the copy ends at.
    QString destination;
};

/// Turns the edits of `edit_assets` into drafts, and only reads. A mistake fails the job.
class AssetsPlan {
public:
    /// `repeated` are the changes of an earlier try of the same call, which are not made twice.
    AssetsPlan(level::LevelJob& job, Changes repeated) : fields(job), m_job(job), m_repeated(std::move(repeated)) {}

    Task<> add(Json edit);
    /// Finds what forbids the moves and the copies, once all the edits are in.
    Task<> checkDestinations();

    AssetFields fields;
    std::deque<AssetDraft> drafts;

private:
    /// Without redirectors, and without what an earlier try has made.
    Task<QStringList> assetsFor(Json where);
    void refuseAmbiguity(const Json& where, const QStringList& packages);
    Task<AssetDraft*> draftOf(QString package);
    Task<AssetDraft*> draftOfCopy(QString package, QString destination);
    [[nodiscard]] QString destinationOf(const Json& edit, const QString& package, const QString& className,
                                        const QString& folder, qsizetype number);
    Task<> planValues(AssetDraft& draft, Json edit, size_t index, size_t count);
    /// Empty if the draft can have its destination.
    Task<QString> obstacleTo(const AssetDraft& draft);
    /// The package that an earlier try moved or copied there; empty if it did not.
    [[nodiscard]] QString sourceInEarlierTry(const QString& package, bool asCopy) const;

    level::LevelJob& m_job;
    Changes m_repeated;
    QHash<QString, AssetDraft*> m_draftsByPackage;
};

} // namespace callsheet::editing

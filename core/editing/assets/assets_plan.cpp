#include "core/editing/assets/assets_plan.h"

#include "core/assets/asset_name.h"
#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/editing/assets/asset_folders.h"
#include "core/editing/assets/asset_naming.h"
#include "core/editing/assets/asset_where.h"
#include "core/formula/parser.h"
#include "core/unreal/editor/references.h"

namespace callsheet::editing {

QString AssetsPlan::sourceInEarlierTry(const QString& package, bool asCopy) const {
    for (const Change& change : m_repeated) {
        if (!change.isInEffect())
            continue;
        if (asCopy && change.isNewAsset() && unreal::packageOf(change.path) == package)
            return textAt(member(member(change.begun->details, "made_with"), "arguments"), "path");
        if (!asCopy && isAssetMove(change) && textOf(change.after) == package)
            return textOf(change.before);
    }
    return {};
}

void AssetsPlan::refuseAmbiguity(const Json& where, const QStringList& packages) {
    for (const QString& name : textsOf(member(where, "names")) + QStringList(textAt(where, "name"))) {
        QStringList namesakes = packages;
        namesakes.removeIf(
            [&](const QString& one) { return assetNameOf(one).compare(name, Qt::CaseInsensitive) != 0; });
        if (namesakes.size() > 1)
            m_job.fail(
                QString("\"%1\" fits several. Give one of these paths: %2").arg(name, namesakes.mid(0, 10).join(", ")));
    }
}

Task<QStringList> AssetsPlan::assetsFor(Json where) {
    constexpr qsizetype mostEdited = 2000;
    const AssetMatches matches = co_await matchAssets(m_job, fields, where, mostEdited + 1);
    // What an earlier try has renamed no longer answers to its name.
    const bool mayBeMissing = std::ranges::any_of(m_repeated, isAssetMove);
    if (!matches.missingNames.isEmpty() && !mayBeMissing)
        m_job.fail(matches.missingNames.first());
    if (matches.count > mostEdited || matches.unexamined > 0)
        m_job.fail(QString("One edit changes at most %1 assets, and tests at most %2. Narrow `where`.")
                       .arg(mostEdited)
                       .arg(mostAssetsExamined));
    m_job.findings.asides += matches.caveats;
    QStringList packages;
    for (const QString& package : matches.packages) {
        const QString className = co_await fields.relations.classOf(package);
        if (className.isEmpty())
            m_job.fail(package + " is no asset, or is no longer there. A folder goes in `folder`.");
        else if (className != unreal::redirectorClass && sourceInEarlierTry(package, true).isEmpty())
            packages += package;
    }
    if (packages.isEmpty() && !mayBeMissing)
        m_job.fail((matches.packages.isEmpty() ? "No asset matches " : "Only a redirector, left by a move, matches ") +
                   shortened(toText(where), 300) + '.');
    refuseAmbiguity(where, packages);
    // The numbers of a repeated call must go to the same assets.
    const auto firstPath = [this](const QString& package) {
        const QString source = sourceInEarlierTry(package, false);
        return assetNameOf(source.isEmpty() ? package : source);
    };
    if (mayBeMissing)
        std::ranges::stable_sort(packages, naturallyBefore, firstPath);
    co_return packages;
}

Task<AssetDraft*> AssetsPlan::draftOf(QString package) {
    if (m_draftsByPackage.contains(package))
        co_return m_draftsByPackage.value(package);
    if (package.startsWith("/Engine/"))
        m_job.fail(package + " belongs to the engine. Copy it into the project with `copy_to`, and change the copy.");
    std::unique_ptr<AssetSettings> settings = co_await fields.settingsOf(package);
    settings->startBefore(m_repeated);
    AssetDraft* draft = &drafts.emplace_back(AssetDraft{.settings = std::move(settings), .destination = package});
    m_draftsByPackage[package] = draft;
    co_return draft;
}

Task<AssetDraft*> AssetsPlan::draftOfCopy(QString package, QString destination) {
    if (sourceInEarlierTry(destination, true) == package) {
        const auto exists = co_await m_job.editor.assets.exists(destination);
        if (exists == true) {
            AssetDraft* made = co_await draftOf(destination);
            co_return made;
        }
    }
    std::unique_ptr<AssetSettings> settings = co_await fields.settingsOf(package);
    co_return &drafts.emplace_back(
        AssetDraft{.settings = std::move(settings), .isCopy = true, .destination = destination});
}

QString AssetsPlan::destinationOf(const Json& edit, const QString& package, const QString& className,
                                  const QString& folder, qsizetype number) {
    Result<QString> name = assetNameOf(package);
    if (edit.contains("name"))
        name = nameByPattern(textAt(edit, "name"), *name, className, number);
    if (!name)
        m_job.fail(name.error().message);
    else if (name->contains('/'))
        m_job.fail("`name` is only the asset's name. Its folder goes in `folder`, or in `copy_to` for a copy.");
    return (folder.isEmpty() ? package.section('/', 0, -2) : folder) + '/' + name.value_or(QString());
}

Task<> AssetsPlan::planValues(AssetDraft& draft, Json edit, size_t index, size_t count) {
    const QString name = assetNameOf(draft.source());
    if (draft.className() == "World" && (edit.contains("set") || edit.contains("compute")))
        m_job.fail(name + " is a level. Open it, and change its actors with edit_actors.");
    for (const Json& item : listOf(member(edit, "set")))
        co_await draft.settings->assign(textAt(item, "property"), member(item, "value"), false);
    for (const Json& item : listOf(member(edit, "compute"))) {
        const formula::Expression expression = formula::parse(textAt(item, "formula")).value_or(formula::Expression());
        const Evaluation result = co_await fields.evaluate(expression, *draft.settings, index, count);
        if (result.value)
            co_await draft.settings->assign(textAt(item, "property"), *result.value, true);
        else
            m_job.fail(QString("In `compute`: %1 That was for %2.").arg(result.value.error().message, name));
    }
    for (const Json& item : listOf(member(edit, "rows"))) {
        if (draft.className() != "DataTable")
            m_job.fail(QString("%1 is a %2, and only a data table has `rows`.").arg(name, draft.className()));
        if (!draft.table)
            draft.table = std::make_unique<TableDraft>(m_job, draft.source(), m_repeated);
        co_await draft.table->plan(item);
    }
}

Task<> AssetsPlan::add(Json edit) {
    const QStringList packages = co_await assetsFor(member(edit, "where"));
    const bool copies = edit.contains("copy_to");
    const QString folderName = textAt(edit, edit.contains("folder") ? "folder" : "copy_to");
    QString folder;
    if (copies || edit.contains("folder"))
        folder = co_await findAssetFolder(m_job, folderName, true);
    for (qsizetype index = 0; index < packages.size() && !m_job.failed(); ++index) {
        m_job.progress(index, packages.size());
        const QString& package = packages[index];
        const QString className = co_await fields.relations.classOf(package);
        AssetDraft* draft = nullptr;
        if (copies) {
            draft = co_await draftOfCopy(package, destinationOf(edit, package, className, folder, index + 1));
        } else {
            draft = co_await draftOf(package);
            if (sourceInEarlierTry(package, false).isEmpty())
                draft->destination = destinationOf(edit, draft->destination, className, folder, index + 1);
        }
        co_await planValues(*draft, edit, index, packages.size());
    }
}

Task<QString> AssetsPlan::obstacleTo(const AssetDraft& draft) {
    using Kind = unreal::Occupant::Kind;
    const QString& to = draft.destination;
    if (!assets::isProjectPackage(to))
        co_return shortened(to, 200) +
            " is no path for an asset. Names and folders take only letters, digits, _ and -, "
            "and must lie in the project.";
    if (to.compare(draft.source(), Qt::CaseInsensitive) == 0)
        co_return draft.isCopy ? "The copy of " + to + " needs another `name`, or another folder."
                               : "The editor cannot change only the letter case of " + draft.source() + '.';
    if (draft.moves() && draft.source() == m_job.recorder.site.level)
        co_return draft.source() + " is the open level, which the editor will not move.";
    unreal::AssetRegistry registry(m_job.editor.link);
    const auto occupant = co_await registry.occupantOf(to);
    if (!occupant)
        co_return "Whether " + to + " is free could not be told.";
    if (occupant->kind == Kind::Redirector)
        co_return "A redirector is at " + to +
            ". The user can clear it with Fix Up Redirectors in the Content Browser.";
    // Two paths that differ only in their letter case are one file on Windows.
    const auto namesakes = co_await m_job.editor.assets.find(to.section('/', 0, -2), assetNameOf(to), QString());
    if (occupant->kind != Kind::Nothing || namesakes.value_or(QStringList()).contains(to, Qt::CaseInsensitive))
        co_return QString("%1 exists already, so %2 cannot go there.").arg(to, assetNameOf(draft.source()));
    const auto folder = co_await registry.hasNamesakeFolder(draft.source());
    co_return folder == false ? QString()
                              : "A folder may have the path " + draft.source() +
                                    " too, and the editor would take that. The user must do this one by hand.";
}

Task<> AssetsPlan::checkDestinations() {
    constexpr qsizetype mostNamed = 10;
    QStringList obstacles;
    QHash<QString, QString> sources;
    for (const AssetDraft& draft : drafts) {
        if ((!draft.isCopy && !draft.moves()) || obstacles.size() >= mostNamed)
            continue;
        QString obstacle = co_await obstacleTo(draft);
        if (const QString other = sources.value(draft.destination.toLower()); !other.isEmpty())
            obstacle = QString("%1 and %2 would both become %3. {n} in `name` numbers them.")
                           .arg(other, draft.source(), draft.destination);
        sources[draft.destination.toLower()] = draft.source();
        if (!obstacle.isEmpty())
            obstacles += obstacle;
    }
    if (!obstacles.isEmpty())
        m_job.fail(obstacles.join(' ') + (drafts.size() > 1 ? " `except` in `where` leaves assets out." : ""));
}

} // namespace callsheet::editing

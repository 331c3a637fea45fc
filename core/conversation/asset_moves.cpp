#include "core/conversation/asset_moves.h"

#include "core/conversation/changes.h"

#include <QRegularExpression>
#include <QSet>

namespace callsheet {
namespace {

QString packageOfPath(const QString& path) {
    return path.left(path.indexOf('.'));
}

void addMentions(QSet<QString>& packages, const Json& value) {
    if (value.is_string() && value.get_ref<const std::string&>().starts_with('/'))
        packages += packageOfPath(textOf(value));
    else if (value.is_structured())
        for (const Json& inner : value)
            addMentions(packages, inner);
}

/// A material's formula names each texture by its package, in quotes.
bool holdsFormulas(const Change& change) {
    return member(change.begun->details, "part") == "output";
}

QSet<QString> mentionsOf(const Change& change) {
    QSet<QString> packages(change.packages.begin(), change.packages.end());
    packages << packageOfPath(change.path) << packageOfPath(change.className);
    for (const Json* value : {&change.before, &change.after, &change.begun->details})
        addMentions(packages, *value);
    if (holdsFormulas(change))
        for (const QString& piece : (textOf(change.before) + textOf(change.after)).split('"'))
            addMentions(packages, piece);
    if (change.ended)
        addMentions(packages, change.ended->details);
    return packages;
}

/// Puts one asset's new path in place of its old one.
class PathRewrite {
public:
    PathRewrite(QString from, QString to)
        : m_from(std::move(from)), m_to(std::move(to)),
          m_object(R"(\A)" + QRegularExpression::escape(m_from) + R"(\.(Default__)?)" +
                   QRegularExpression::escape(m_from.section('/', -1))) {}

    void apply(QString& path) const {
        if (path == m_from)
            path = m_to;
        else if (const auto match = m_object.match(path); match.hasMatch())
            path = m_to + '.' + match.captured(1) + m_to.section('/', -1) + path.mid(match.capturedEnd());
    }
    void apply(Json& value) const {
        if (value.is_string()) {
            QString text = textOf(value);
            apply(text);
            value = text;
        } else if (value.is_structured()) {
            for (Json& inner : value)
                apply(inner);
        }
    }
    void apply(std::shared_ptr<const ChangeEnded>& ended) const {
        if (!ended)
            return;
        ChangeEnded copy = *ended;
        apply(copy.after);
        apply(copy.details);
        ended = std::make_shared<const ChangeEnded>(std::move(copy));
    }
    void apply(Change& change) const {
        if (!change.isActor() && packageOfPath(change.path) == m_from)
            change.label = m_to.section('/', -1);
        apply(change.path);
        for (QStringList* packages : {&change.packages, &change.unsavedPackages})
            for (QString& package : *packages)
                apply(package);
        if (isAssetMove(change))
            return;
        ChangeBegun begun = *change.begun;
        for (QString* path : {&change.className, &begun.className, &begun.path, &begun.object})
            apply(*path);
        for (Json* value : {&change.before, &change.after, &begun.before, &begun.wanted, &begun.details})
            apply(*value);
        for (Json* formula : {&change.before, &change.after, &begun.before, &begun.wanted})
            if (holdsFormulas(change) && formula->is_string())
                *formula = textOf(*formula).replace('"' + m_from + '"', '"' + m_to + '"');
        change.begun = std::make_shared<const ChangeBegun>(std::move(begun));
        apply(change.ended);
        apply(change.lastSpawn);
    }

private:
    QString m_from;
    QString m_to;
    QRegularExpression m_object;
};

/// For a copy that is to be made again under its original's former name. Gives whether it is such a one.
bool followOriginal(Change& copy, const QString& from, const QString& to) {
    if (textAt(member(member(copy.begun->details, "made_with"), "arguments"), "path") != from)
        return false;
    ChangeBegun begun = *copy.begun;
    begun.details["made_with"]["arguments"]["path"] = to;
    copy.begun = std::make_shared<const ChangeBegun>(std::move(begun));
    return true;
}

/// Another project may have an asset of the same path.
bool isOfSameProject(const Change& one, const Change& other) {
    const auto name = [](const Change& change) {
        return change.begun->site.project.section('/', -1).section('.', 0, 0);
    };
    return name(one).isEmpty() || name(other).isEmpty() || name(one) == name(other);
}

} // namespace

bool isAssetMove(const Change& change) {
    return member(change.begun->details, "source") == "asset" && member(change.begun->details, "part") == "path";
}

std::vector<int> AssetMoves::follow(Changes& changes, const Change& move, const QString& to) {
    const QString from = packageOfPath(move.path);
    if (from == to || !to.startsWith('/'))
        return {};
    for (; m_indexed < changes.size(); ++m_indexed)
        for (const QString& package : mentionsOf(changes[m_indexed]))
            m_mentions[package].push_back(m_indexed);

    std::vector<size_t> positions = m_mentions.take(from);
    std::ranges::sort(positions);
    positions.erase(std::ranges::unique(positions).begin(), positions.end());
    const PathRewrite rewrite(from, to);
    std::vector<int> numbers;
    // The reverted changes to a new asset that a revert deleted are not about what has taken its path since.
    bool ofDeletedAsset = false;
    for (const size_t position : positions) {
        Change& change = changes[position];
        const bool isOwn = packageOfPath(change.path) == from;
        if (isOwn && change.isNewAsset())
            ofDeletedAsset = !change.isInEffect();
        if (isOwn && change.isInEffect())
            ofDeletedAsset = false;
        const bool stays = &change != &move && ((isOwn && ofDeletedAsset) || !isOfSameProject(change, move));
        m_mentions[stays ? from : to].push_back(position);
        if (stays && isOwn && change.isNewAsset() && isOfSameProject(change, move) && followOriginal(change, from, to))
            m_mentions[to].push_back(position);
        if (stays)
            continue;
        rewrite.apply(change);
        numbers.push_back(change.number);
    }
    return numbers;
}

} // namespace callsheet

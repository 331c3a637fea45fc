#include "core/level/scene/label_search.h"

namespace callsheet::level {
namespace {

/// Reading this many labels costs about as much as the searches that would rule them out.
constexpr size_t fewCandidates = 12;

bool isAmong(Actor& actor, const QStringList& labels) {
    return labels.contains(plannedLabel(actor), Qt::CaseInsensitive);
}

/// A label that holds `Rock_10` is not `Rock_1`, so each search for a longer text rules out all that it finds.
Task<> ruleOutLonger(Scene& scene, Actors& candidates, const QStringList& labels) {
    QStringList longer;
    for (const QString& label : labels)
        for (const QChar next : QString(label.back().isDigit() ? "0123456789_" : "_ 0123456789"))
            longer += label + next;
    longer += '_' + labels[0];
    for (const QString& text : std::as_const(longer)) {
        if (std::cmp_less_equal(candidates.size(), labels.size() + 1) ||
            !labels.filter(text, Qt::CaseInsensitive).isEmpty())
            continue;
        const unreal::ActorFilter filter{.labelPart = text};
        Actors others = co_await scene.find(filter);
        std::ranges::sort(others);
        std::erase_if(candidates, [&](Actor* actor) {
            return std::ranges::binary_search(others, actor) && !actor->edited(fields::label);
        });
    }
}

/// Trusts what an earlier search for a run ruled out, provided that each label of the run is still found.
Task<bool> narrowAsBefore(Scene& scene, Actors& candidates, const QStringList& labels) {
    const QSet<QString> ruledOut = scene.cache.ruledOut.value(labels);
    Actors left = candidates;
    std::erase_if(left, [&](Actor* actor) {
        return ruledOut.contains(actor->path) && !actor->edited(fields::label) &&
               !labels.contains(scene.cache.labels.value(actor->path).text, Qt::CaseInsensitive);
    });
    if (left.size() > (2 * static_cast<size_t>(labels.size())) + fewCandidates)
        co_return false;
    co_await readLabels(scene, left);
    QSet<QString> found;
    for (Actor* actor : left)
        if (isAmong(*actor, labels))
            found += plannedLabel(*actor).toCaseFolded();
    if (found.size() < labels.size())
        co_return false;
    candidates = std::move(left);
    co_return true;
}

} // namespace

Task<> narrowToLabels(Scene& scene, Actors& candidates, const QStringList& labels) {
    const size_t searches = fewCandidates * static_cast<size_t>(labels.size());
    if (labels.isEmpty() || labels[0].isEmpty() || candidates.size() <= searches || !scene.readsLabelsSingly())
        co_return;
    if (labels.size() == 1) {
        co_await ruleOutLonger(scene, candidates, labels);
        co_return;
    }
    const bool narrowed = co_await narrowAsBefore(scene, candidates, labels);
    if (narrowed)
        co_return;
    QSet<QString> ruledOut;
    for (const Actor* actor : candidates)
        ruledOut += actor->path;
    co_await ruleOutLonger(scene, candidates, labels);
    for (const Actor* actor : candidates)
        ruledOut -= actor->path;
    scene.cache.ruledOut[labels] = ruledOut;
}

Task<> readLabels(Scene& scene, const Actors& actors) {
    Actors unknown = actors;
    std::erase_if(unknown, [](const Actor* actor) { return !actor->label.isEmpty(); });
    co_await scene.describe(unknown);
    for (Actor* actor : unknown)
        co_await scene.cell(*actor, fields::label);
}

Task<Actors> withLabelPart(Scene& scene, const QString& part) {
    const unreal::ActorFilter filter{.labelPart = part};
    Actors actors = co_await scene.find(filter);
    scene.followPlans(actors, fields::label,
                      [&](const Json& label) { return textOf(label).contains(part, Qt::CaseInsensitive); });
    co_return actors;
}

Task<Actors> labelled(Scene& scene, const QString& label) {
    const QStringList labels(label);
    Actors actors = co_await withLabelPart(scene, label);
    co_await narrowToLabels(scene, actors, labels);
    co_await readLabels(scene, actors);
    std::erase_if(actors, [&](Actor* actor) { return !isAmong(*actor, labels); });
    co_return actors;
}

} // namespace callsheet::level

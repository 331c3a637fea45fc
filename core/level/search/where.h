#pragma once

#include "core/level/search/names.h"

namespace callsheet::level {

/// Works out which actors a `where` means, seeing what is planned in the scene.
class Matcher {
public:
    /// `selection` is that at Send; without one, the editor is asked.
    Matcher(Scene& scene, std::span<const CallResult> earlier, std::optional<QStringList> selection)
        : m_scene(scene), m_earlier(earlier), m_selection(std::move(selection)) {}

    /// In the order of `sort` or else of their labels, and identified. Fails the scene on a bad filter or if none
    /// matches.
    Task<Actors> forChange(const Json& where);
    Task<Actor*> one(const Json& where);
    /// Drops empty filters. Of very many matches, only the first `most` are identified and sorted.
    Task<Actors> forQuery(Json where, size_t most);
    /// Such as ` Nearest: Door, Door Trigger.`
    Task<QString> nearestLabels(const QString& label);

    /// From now on, no `where` matches the actor at this path.
    void ignore(const QString& path) { m_ignored += path; }

    /// The paths that each `where` of a change has meant, by its text.
    [[nodiscard]] const Json& answers() const { return m_answers; }
    /// From now on each of these `where`s means the same actors again, whatever is selected or has been added since.
    /// Those that are gone are left out.
    void repeatAnswers(const Json& answers) { m_answers = m_repeated = answers; }
    /// From now on, it fails the scene if one of those actors is gone.
    void requireEveryAnswer() { m_requiresEveryAnswer = true; }

    /// The labels of those that matched but are not loaded.
    [[nodiscard]] QStringList unloaded() const { return m_unloaded; }

private:
    Task<Actors> candidates(const Json& where);

    Task<Actors> selected();
    Task<Actors> listed(const Json& names);
    Task<Actors> repeated(const Json& paths);

    Task<Actors> match(const Json& where, size_t mostIdentified, bool forChange);
    Task<Actors> filter(const Json& where, size_t mostIdentified, bool forChange);
    Task<bool> passes(Actor& actor, const Json& where, const std::optional<Vector>& centre);
    void refuseAmbiguity(const QString& label, const Actors& actors);

    Scene& m_scene;
    std::span<const CallResult> m_earlier;
    std::optional<QStringList> m_selection;
    QStringList m_unloaded;
    QSet<QString> m_ignored;
    Json m_answers;
    Json m_repeated;
    bool m_requiresEveryAnswer = false;
};

/// Why a change cannot use this `where`, whatever the level holds. Empty if it can.
QString mistakeInWhere(const Json& where);

} // namespace callsheet::level

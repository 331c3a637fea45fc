#include "core/editing/hand_changes.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/editing/replay_tool.h"
#include "core/editing/set_values.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/slots/remade_copies.h"

#include <QCryptographicHash>

namespace callsheet::editing {
namespace {

constexpr size_t mostActorsRead = 300;
constexpr size_t mostAssetValuesRead = 12;
constexpr size_t mostReadings = 300;

/// What the messages so far have told, by the key of each value.
Json toldValues(const Entries& entries) {
    Json told = Json::object();
    for (const EntryPtr& entry : entries)
        if (const auto* message = entry->as<UserMessage>(); message != nullptr && message->handValues.is_object())
            told.update(message->handValues);
    return told;
}

QString digestOfValue(const Json& value) {
    return QCryptographicHash::hash(toBytes(value), QCryptographicHash::Sha1).toHex().left(8);
}

/// Without the digits that mean nothing, and of a large struct only the members that differ from `other`.
Json abridged(const Json& value, const Json& other) {
    if (value.is_number_float()) {
        const double rounded = QString::number(value.get<double>(), 'g', 6).toDouble();
        return rounded == std::trunc(rounded) && std::abs(rounded) < 1e15 ? Json(std::llround(rounded)) : Json(rounded);
    }
    if (value.contains("refPath"))
        return value["refPath"];
    Json brief = value.is_object() ? Json::object() : value;
    for (size_t index = 0; index < listOf(value).size(); ++index)
        brief[index] = abridged(value[index], {});
    for (const auto& [key, inner] : fieldsOf(value))
        if (value.size() <= 4 || !changes::identical(inner, member(other, key)))
            brief[key] = abridged(inner, member(other, key));
    return brief;
}

/// What is said after the labels of the actors or assets that it holds for.
QString wordsOfReading(const ValueReading& reading) {
    const auto text = [](const Json& value, const Json& other) {
        return shortened(toText(abridged(value, other)), 150);
    };
    if (reading.field.isEmpty())
        return reading.differs ? "deleted" : "in the level again";
    if (!reading.differs)
        return QString("%1 is %2 again").arg(reading.field, text(reading.set, {}));
    return QString("%1 is now %2 (was %3)")
        .arg(reading.field, text(reading.now, reading.set), text(reading.set, reading.now));
}

class SetValueReader {
public:
    SetValueReader(level::LevelJob& job, const level::Survey& survey, std::vector<ValueReading>& readings)
        : m_job(job), m_scene(job.scene), m_readings(readings), m_told(toldValues(job.context().journal.entries())) {
        if (survey.actors && !survey.tooManyToList)
            m_listed.emplace(survey.actors->begin(), survey.actors->end());
        for (const Change& change : job.recorder.all().all())
            if (change.isActor() && level::Field{change.field}.whole() == level::fields::transform)
                m_moved += change.pathNow();
    }

    Task<> readActors(std::span<const SetActor> actors) {
        level::BulkRead bulk(m_scene);
        for (const SetActor& set : actors) {
            level::Actor& actor = m_scene.actor(set.latest.pathNow());
            for (const auto& [object, names] : namesByObject(set, actor.path))
                if (object.isEmpty())
                    for (const QString& name : names)
                        bulk.addOwn(actor, {name});
                else
                    bulk.addProperties(actor, object, names);
        }
        co_await bulk.run();
        for (const SetActor& set : actors)
            if (mayGoOn())
                co_await readActor(set, set.latest.pathNow());
    }

    Task<> readAssets() {
        const Changes chosen = setAssetValues(m_job.recorder.all(), mostAssetValuesRead);
        if (chosen.empty() || !mayGoOn())
            co_return;
        EditorReplay work(m_job, chosen, changes::Purpose::Revert);
        co_await work.replay.readAhead();
        for (const Change& change : chosen) {
            const changes::ReplayStep step = co_await work.replay.plan(change, true);
            if (step.found && mayGoOn() && !isLost(change, *step.found))
                note({.key = QString::number(change.number),
                      .label = change.label,
                      .field = change.field,
                      .set = change.after,
                      .now = *step.found,
                      .differs = !changes::matchesWithinTolerance(change.field, *step.found, change.after)});
        }
    }

private:
    /// The whole fields, by the object that has them.
    static std::map<QString, QStringList> namesByObject(const SetActor& set, const QString& path) {
        std::map<QString, QStringList> names;
        for (const SetValue& value : set.values) {
            const level::Field whole = value.fieldAt(path).whole();
            if (!names[whole.object].contains(whole.name))
                names[whole.object] += whole.name;
        }
        return names;
    }

    [[nodiscard]] bool mayGoOn() const { return !m_job.failed() && m_readings.size() < mostReadings; }

    [[nodiscard]] bool hasRestartedSince(const Change& change) const {
        return (change.replayBegun ? change.replayBegun : change.begun)->site.editorRun !=
               m_job.recorder.site.editorRun;
    }

    /// Whether a restart of the editor may have dropped the change unsaved, which is nobody's edit.
    [[nodiscard]] bool isLost(const Change& change, const Json& now) const {
        return hasRestartedSince(change) && !changes::matchesWithinTolerance(change.field, now, change.after) &&
               (change.unsaved() || changes::matchesWithinTolerance(change.field, now, change.before));
    }

    void note(ValueReading reading) {
        if (reading.differs || m_told.contains(reading.key.toStdString()))
            m_readings.push_back(std::move(reading));
    }

    /// Whether Callsheet has moved an actor that this one hangs from, which carries it along unrecorded.
    Task<bool> mayHaveBeenCarried(QString path) {
        while (!path.isEmpty() && !m_job.failed()) {
            path = co_await m_scene.editor.actors.parentOf(path);
            if (m_moved.contains(path))
                co_return true;
        }
        co_return false;
    }

    /// Gives the path that the actor has now, which a compile may have changed. Empty if the actor is not there.
    Task<QString> findMissing(const SetActor& set) {
        using Gap = changes::Reading::Gap;
        const QString path = set.latest.pathNow();
        const Gap absence = co_await m_scene.absenceOf(path, set.latest.label);
        if (absence == Gap::None)
            co_return QString(path);
        const Changes latest(1, set.latest);
        const level::RemadeCopies remade = co_await level::findRemadeCopies(m_job, latest);
        if (absence == Gap::Gone && !remade.contains(path) && mayGoOn() && !hasRestartedSince(set.latest))
            note({.key = QString::number(set.latest.number), .label = set.latest.label, .differs = true});
        co_return remade.value(path);
    }

    Task<> readActor(const SetActor& set, QString path) {
        if (m_listed && !m_listed->contains(path))
            path = co_await findMissing(set);
        if (path.isEmpty())
            co_return;
        level::Actor& actor = m_scene.actor(path);
        for (const auto& [object, names] : namesByObject(set, path))
            if (!object.isEmpty())
                co_await m_scene.readProperties(actor, object, names);
        std::vector<ValueReading> readings;
        for (const SetValue& value : set.values) {
            const level::Field field = value.fieldAt(path);
            if (field.object.isEmpty())
                co_await m_scene.cell(actor, field);
            const level::Cell* cell = actor.cell(field.whole());
            const Json now = cell != nullptr ? cell->before(field) : Json();
            if (now.is_null() || isLost(*m_job.recorder.all().find(value.change), now))
                continue;
            const bool differs = !changes::matchesWithinTolerance(field.name, now, value.value);
            if (differs && field.whole() == level::fields::transform) {
                const bool carried = co_await mayHaveBeenCarried(path);
                if (carried)
                    continue;
            }
            const QString key = QString::number(value.change) + value.field.object + ' ' + field.name;
            if (differs || m_told.contains(key.toStdString()))
                readings.push_back({key, {}, field.name, value.value, now, differs});
        }
        if (actor.cells.empty() && !m_listed && mayGoOn())
            co_await findMissing(set);
        else if (!actor.cells.empty())
            note({.key = QString::number(set.latest.number), .label = set.latest.label});
        if (readings.empty())
            co_return;
        // The editor may have given the path to another actor.
        const bool present = co_await m_scene.identify(actor);
        if (!present || !mayGoOn() || (!set.latest.className.isEmpty() && actor.className != set.latest.className))
            co_return;
        for (ValueReading& reading : readings) {
            reading.label = actor.label;
            note(std::move(reading));
        }
    }

    level::LevelJob& m_job;
    level::Scene& m_scene;
    std::vector<ValueReading>& m_readings;
    Json m_told;
    /// The level's actors, if the survey has them all.
    std::optional<QSet<QString>> m_listed;
    /// The actors whose transforms Callsheet has written.
    QSet<QString> m_moved;
};

} // namespace

Task<> readSetValues(level::LevelJob& job, const level::Survey& survey, std::vector<ValueReading>& readings) {
    const std::vector<SetActor> actors =
        actorsWithSetValues(job.recorder.all(), job.recorder.site, survey.selection.value_or(QStringList()),
                            job.context().journal.entries().size(), mostActorsRead);
    SetValueReader reader(job, survey, readings);
    // A page at a time, so that what has been read counts when time runs out.
    constexpr size_t pageSize = 25;
    for (size_t first = 0; (first == 0 || first < actors.size()) && !job.failed(); first += pageSize) {
        const auto page = std::span(actors).subspan(first, std::min(pageSize, actors.size() - first));
        co_await reader.readActors(page);
        if (first == 0)
            co_await reader.readAssets();
    }
}

void tellHandChanges(UserMessage& message, const std::vector<ValueReading>& readings, const Entries& entries) {
    const Json told = toldValues(entries);
    std::vector<std::pair<QString, QStringList>> labelsByWords;
    for (const ValueReading& reading : readings) {
        const QString asSet = digestOfValue(reading.set) + ' ';
        const QString record = reading.differs ? asSet + digestOfValue(reading.now) : QString();
        // What was told of a value no longer counts once Callsheet has set that value anew.
        const QString earlier = textAt(told, reading.key.toStdString());
        if (record == (earlier.startsWith(asSet) ? earlier : QString()))
            continue;
        message.handValues[reading.key.toStdString()] = record;
        const QString words = wordsOfReading(reading);
        auto line = std::ranges::find(labelsByWords, words, &std::pair<QString, QStringList>::first);
        if (line == labelsByWords.end())
            line = labelsByWords.emplace(line, words, QStringList());
        line->second += shortened(reading.label.simplified(), 80);
    }
    if (labelsByWords.empty())
        return;

    constexpr qsizetype mostBytes = 1500;
    QString lines;
    QStringList leftOut;
    for (const auto& [words, labels] : labelsByWords)
        if (const QString line = "\n- " + listLabels(labels) + ": " + words;
            (lines + line).toUtf8().size() <= mostBytes)
            lines += line;
        else
            leftOut += labels;
    leftOut.removeDuplicates();
    if (!leftOut.isEmpty())
        lines += "\n- More values of " + shortened(listLabels(leftOut), 200) + ". Read them before you rely on them.";
    const bool ranUnrecorded = std::ranges::any_of(entries, [](const EntryPtr& entry) {
        const auto* begun = entry->as<ChangeBegun>();
        return begun != nullptr && begun->kind == ChangeKind::Other && begun->packages.isEmpty();
    });
    message.handChanges = QString("Since you set them, the user has changed these by hand%1. Keep them as they are now "
                                  "unless the user asks otherwise.%2")
                              .arg(ranUnrecorded ? ", unless a script or another call of yours did" : "", lines);
}

} // namespace callsheet::editing

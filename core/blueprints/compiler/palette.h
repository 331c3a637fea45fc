#pragma once

#include "core/blueprints/graph/graph.h"

#include <optional>

namespace callsheet::blueprints {

/// A node as the palette makes it.
struct NodeType {
    [[nodiscard]] bool isPure() const { return firstExecPin(inputs) < 0; }
    /// Such as `Delay(Duration: float)`.
    [[nodiscard]] QString signature() const;

    QString id;
    QString declaringClass;
    Pins inputs;
    Pins outputs;
    bool isOwnMember = false;
};

/// What is known of one editor's nodes and classes, for Blueprints of one parent class.
///
/// Compiling never waits for the editor. What it asks for in vain is noted as a question, and once the questions have
/// been answered it starts over. Each getter gives nothing while its question is open.
class Palette {
public:
    enum class Topic : std::uint8_t {
        /// The ids that hold a text.
        Search,
        /// The pins of an id, for a declaring class. Null if the node cannot be made.
        Pins,
        /// The path of the class of a name; empty if there is none.
        Class,
        /// Whether the first class is the second or descends from it.
        Kinship,
        /// `{path}` for the asset of a name, or `{error}`.
        Asset,
        /// The names of what the parent lets a Blueprint override.
        Events,
        Functions,
        /// The events of a class of components.
        ComponentEvents,
        /// The outputs of an event. Events are never probed, so only one that was really made answers this.
        EventPins,
    };
    struct Question {
        [[nodiscard]] QString key() const;

        Topic topic = Topic::Search;
        QString subject;
        QString detail;
    };

    std::optional<QStringList> search(const QString& filter) { return names({Topic::Search, filter.toLower()}); }
    std::optional<QStringList> names(const Question& question);
    /// The node has no id if it cannot be made.
    std::optional<NodeType> node(const QString& id, const QString& declaringClass = {});
    std::optional<QString> classPath(const QString& name);
    /// Takes names. A class that cannot be found passes, since the editor refuses a wrong wire itself.
    std::optional<bool> isA(const QString& className, const QString& baseName);
    /// False if the engine has a class of this name too.
    std::optional<bool> isBlueprintOfProject(const QString& className);
    std::optional<Result<QString>> asset(const QString& name);
    [[nodiscard]] std::optional<Pins> eventPins(const QString& event) const;

    /// For a Blueprint's class that may not exist yet.
    void declareClass(const QString& path, const QString& parentPath);
    [[nodiscard]] bool hasQuestions() const { return !m_questions.empty(); }
    std::vector<Question> takeQuestions();
    void answer(const Question& question, Json value);
    static Json answerFor(const Node& probed);

    /// What holds for as long as the engine's build stays the same.
    [[nodiscard]] Json lasting() const;
    void recall(const Json& stored);
    void noteChangeOfProject() { m_mayBeOutdated = true; }
    /// Forgets the answers that the project may have outdated since they were given. False if it cannot have.
    bool forgetOutdated();

private:
    const Json* ask(const Question& question);

    Json m_answers = Json::object();
    bool m_mayBeOutdated = false;
    std::map<QString, Question> m_questions;
    /// The path and the parent's name of each declared class, by its folded name.
    QHash<QString, std::pair<QString, QString>> m_declared;
};

} // namespace callsheet::blueprints

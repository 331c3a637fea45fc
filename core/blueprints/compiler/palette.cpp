#include "core/blueprints/compiler/palette.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

Json pinsToJson(const Pins& pins) {
    Json list = Json::array();
    for (const Pin& pin : pins)
        list.push_back({{"name", pin.name},
                        {"kind", pin.type.kind},
                        {"of", pin.type.name},
                        {"list", pin.type.isList},
                        {"by_reference", pin.byReference}});
    return list;
}

Pins pinsFromJson(const Json& list) {
    Pins pins;
    for (const Json& pin : listOf(list))
        pins.push_back({.name = textAt(pin, "name"),
                        .type = {static_cast<Type::Kind>(integerOf(member(pin, "kind"))), textAt(pin, "of"),
                                 member(pin, "list") == true},
                        .byReference = member(pin, "by_reference") == true});
    return pins;
}

Palette::Topic topicOfKey(const std::string& key) {
    return static_cast<Palette::Topic>(QString::fromStdString(key).section('\n', 0, 0).toInt());
}

} // namespace

QString NodeType::signature() const {
    const auto listed = [](const Pins& pins, bool ofExec) {
        QStringList words;
        for (const Pin& pin : pins)
            if (pin.isExec() == ofExec)
                words += ofExec ? pin.name
                                : (pin.name == "self" ? "Target" : QString(pin.name).remove(' ')) + ": " +
                                      pin.type.spelling();
        return words;
    };
    static const QRegularExpression brackets("[()]");
    QString text = id.section('|', -1).remove(brackets) + '(' + listed(inputs, false).join(", ") + ')';
    if (const QStringList results = listed(outputs, false); !results.isEmpty())
        text += " -> " + results.join(", ");
    const QStringList exits = listed(outputs, true);
    return exits.size() > 1 ? text + " with the exits " + exits.join(", ") : text;
}

QString Palette::Question::key() const {
    return QString::number(static_cast<int>(topic)) + '\n' + subject + '\n' + detail;
}

const Json* Palette::ask(const Question& question) {
    const auto found = m_answers.find(question.key().toStdString());
    if (found != m_answers.end())
        return &*found;
    m_questions[question.key()] = question;
    return nullptr;
}

std::optional<QStringList> Palette::names(const Question& question) {
    const Json* found = ask(question);
    return found != nullptr ? std::optional(textsOf(*found)) : std::nullopt;
}

std::optional<NodeType> Palette::node(const QString& id, const QString& declaringClass) {
    const Json* found = ask({Topic::Pins, id, declaringClass});
    if (found == nullptr)
        return std::nullopt;
    if (found->is_null())
        return NodeType();
    return NodeType{id, declaringClass, pinsFromJson(member(*found, "inputs")),
                    pinsFromJson(member(*found, "outputs"))};
}

std::optional<QString> Palette::classPath(const QString& name) {
    if (const auto declared = m_declared.constFind(folded(classNameIn(name))); declared != m_declared.cend())
        if (!name.startsWith('/') || declared->first.startsWith(name.section('.', 0, 0) + '.'))
            return declared->first;
    const Json* found = ask({Topic::Class, name});
    return found != nullptr ? std::optional(textOf(*found)) : std::nullopt;
}

std::optional<bool> Palette::isA(const QString& className, const QString& baseName) {
    const QString key = folded(className);
    if (key == folded(baseName) || baseName == "Object")
        return true;
    if (const auto declared = m_declared.constFind(key); declared != m_declared.cend())
        return isA(declared->second, baseName);
    const auto path = classPath(className);
    const auto base = classPath(baseName);
    if (!path || !base)
        return std::nullopt;
    if (path->isEmpty() || base->isEmpty())
        return true;
    if (path->startsWith("/Script/") && !base->startsWith("/Script/"))
        return false;
    const Json* found = ask({Topic::Kinship, *path, *base});
    return found != nullptr ? std::optional(*found == true) : std::nullopt;
}

std::optional<bool> Palette::isBlueprintOfProject(const QString& className) {
    const Json* found = ask({Topic::Class, className});
    if (found == nullptr)
        return std::nullopt;
    const QString path = textOf(*found);
    return !path.isEmpty() && !path.startsWith("/Script/") && !path.startsWith("/Engine/");
}

std::optional<Result<QString>> Palette::asset(const QString& name) {
    const Json* found = ask({Topic::Asset, name});
    if (found == nullptr)
        return std::nullopt;
    return found->contains("path") ? Result<QString>(textAt(*found, "path")) : fail(textAt(*found, "error"));
}

std::optional<Pins> Palette::eventPins(const QString& event) const {
    const Json& found = member(m_answers, Question{Topic::EventPins, event}.key().toStdString());
    return found.is_null() ? std::nullopt : std::optional(pinsFromJson(member(found, "outputs")));
}

void Palette::declareClass(const QString& path, const QString& parentPath) {
    const QString key = folded(classNameIn(path));
    // A Blueprint may have its parent's name, and must not become its own ancestor.
    if (key != folded(classNameIn(parentPath)))
        m_declared[key] = {path, classNameIn(parentPath)};
}

std::vector<Palette::Question> Palette::takeQuestions() {
    std::vector<Question> questions;
    for (auto& [key, question] : std::exchange(m_questions, {}))
        questions.push_back(std::move(question));
    return questions;
}

void Palette::answer(const Question& question, Json value) {
    m_answers[question.key().toStdString()] = std::move(value);
}

Json Palette::answerFor(const Node& probed) {
    return {{"inputs", pinsToJson(probed.inputs)}, {"outputs", pinsToJson(probed.outputs)}};
}

Json Palette::lasting() const {
    static const QRegularExpression aboutMember(R"(\n(Class|Variables|CallFunction|Default)\||\n/(?!Script/))");
    Json kept = Json::object();
    for (const auto& [key, value] : fieldsOf(m_answers)) {
        const Topic topic = topicOfKey(key);
        const bool isAboutProject = QString::fromStdString(key).contains(aboutMember) || topic == Topic::Asset ||
                                    (topic == Topic::Class && !textOf(value).startsWith("/Script/"));
        if (!isAboutProject)
            kept[key] = value;
    }
    return kept;
}

void Palette::recall(const Json& stored) {
    if (stored.is_object())
        m_answers.update(stored);
    m_mayBeOutdated = stored.is_object();
}

bool Palette::forgetOutdated() {
    if (!std::exchange(m_mayBeOutdated, false))
        return false;
    std::erase_if(m_answers.get_ref<Json::object_t&>(),
                  [](const auto& field) { return topicOfKey(field.first) != Topic::Pins || field.second.is_null(); });
    return true;
}

} // namespace callsheet::blueprints

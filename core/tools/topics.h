#pragma once

#include "core/conversation/entry.h"

#include <QRegularExpression>

namespace callsheet {

class WorkingSet;

/// A kind of work, such as Blueprints, whose tools and guide a request holds only when a message is about it.
/// resources/tool-kits/topics.json lists them, and docs/internals/tool-choice.md explains its keys.
struct Topic {
    struct Example {
        QString heading;
        QRegularExpression words;
    };

    /// What the details of its changes, and the `topics` of a message's situation, call it.
    QString key;
    /// The list in a message's situation that makes a weaker word count. May be empty.
    std::string shownAs;
    /// Built-in tools. Without the first, the topic is not offered.
    QStringList tools;
    /// The built-in tools that may give way to the guide, most wanted first.
    QStringList spare;
    /// The toolsets, beside the editor's core ones, in which its tools replace the tools that they name.
    QStringList toolsets;
    /// A look-up that starts with this is answered with `sections` of the page `guide`, and one example.
    QString query;
    QString guide;
    QStringList sections;
    std::vector<Example> examples;
    QRegularExpression names;
    QRegularExpression words;
    QRegularExpression unless;
    QRegularExpression followUps;

    /// Whether the words alone show that a message is about the topic, and whether they at least allow that.
    [[nodiscard]] bool isStatedBy(const QString& message) const;
    [[nodiscard]] bool isHintedAtBy(const QString& message) const;
    /// For a topic without `sections`: all of its page's whose headings do not start with "More".
    [[nodiscard]] QString wholePassage() const;
    /// With the heading of the example that suits the message.
    [[nodiscard]] QString queryFor(const QString& message) const;
    /// Whether the model can still read the topic's passage in an earlier result.
    [[nodiscard]] bool guideIsInView(const Entries& entries) const;
};

const std::vector<Topic>& topics();

/// The key must be one of the file's.
const Topic& topicNamed(const QString& key);
/// Null if there is none.
const Topic* topicOfTool(const ToolId& tool);
/// In the file's order, and only one for each guide.
std::vector<const Topic*> topicsOfNewestMessage(const Entries& entries, const WorkingSet& tools);

inline constexpr auto guideToolName = "dbv_unreal_dev_guide";

/// What Callsheet has looked up for the message at this position, without being asked by the model.
std::vector<const CallFinished*> lookUpsFor(const Entries& entries, size_t messagePosition);

} // namespace callsheet

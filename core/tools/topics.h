#pragma once

#include "core/conversation/entry.h"

#include <QRegularExpression>

namespace callsheet {

class WorkingSet;

/// A kind of work, such as Blueprints, whose tools and guide a request holds only when a message is about it.
/// resources/tool-kits/topics.json lists them, and docs/tool-choice.md explains its keys.
struct Topic {
    struct Example {
        QString heading;
        QRegularExpression words;
    };

    /// What the details of its changes and a message's situation call it.
    QString key;
    /// Built-in tools. Without the first, the topic is not offered.
    QStringList tools;
    /// The built-in tools that may give way to the guide, most wanted first.
    QStringList spare;
    /// A look-up that starts with this is answered with `sections` of the page `guide`, and one example.
    QString query;
    QString guide;
    QStringList sections;
    std::vector<Example> examples;
    QRegularExpression names;
    QRegularExpression words;
    QRegularExpression unless;
    QRegularExpression followUps;

    /// With the heading of the example that suits the message.
    [[nodiscard]] QString queryFor(const QString& message) const;
    /// Whether the model can still read the topic's passage in an earlier result.
    [[nodiscard]] bool guideIsInView(const Entries& entries) const;
};

const std::vector<Topic>& topics();

/// These give null if there is none.
const Topic* topicOfTool(const ToolId& tool);
const Topic* topicOfNewestMessage(const Entries& entries, const WorkingSet& tools);

inline constexpr auto guideToolName = "dbv_unreal_dev_guide";

/// What Callsheet has looked up for the message at this position, without being asked by the model. May be null.
const CallFinished* lookUpFor(const Entries& entries, size_t messagePosition);

} // namespace callsheet

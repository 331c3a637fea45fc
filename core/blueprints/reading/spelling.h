#pragma once

#include "core/blueprints/reading/node_roles.h"
#include "core/blueprints/reading/phrase.h"

/// How the language writes one node. `inputs` has a phrase for each of the node's input pins.
namespace callsheet::blueprints {

/// An operator or one of the language's own functions, if a pure node is one.
std::optional<Phrase> builtInFor(const Node& node, const Phrases& inputs);
/// A statement about a list, such as `Items.append(1)`, if the node is one.
std::optional<QString> listStatementFor(const Node& node, const Phrases& inputs);
/// `ownName` is the Blueprint's own function or event that the node calls, or empty.
Phrase callFor(const Node& node, const Phrases& inputs, const QString& ownName);
/// `Other.` if the node's target is another object, and otherwise empty.
QString targetPrefixFor(const Node& node, const Phrases& inputs);
/// Whether the node takes a struct apart, so that its outputs are written as members.
bool breaksStruct(const Node& node);

} // namespace callsheet::blueprints

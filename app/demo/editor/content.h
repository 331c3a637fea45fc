#pragma once

#include "app/demo/editor/geometry.h"
#include "app/demo/editor/graphs/logic.h"

namespace callsheet::demo {

/// The source of a wire in a material: a node, and the index of its output.
struct MaterialWire {
    QString node;
    int output = 0;

    bool operator==(const MaterialWire&) const = default;
};

struct Expression {
    /// The end of the node's path, such as `MaterialExpressionMultiply_0`.
    QString name;
    QString className;
    /// The properties that differ from the class's defaults.
    Json edits = Json::object();
    /// The wired inputs, by their index.
    std::map<int, MaterialWire> inputs;
};

struct MaterialGraph {
    /// In the order of their making.
    std::vector<Expression> nodes;
    /// The wired outputs, by names such as `MP_BaseColor`.
    std::map<QString, MaterialWire> outputs;
    /// How many nodes of each class were ever made. A name is not given out twice.
    std::map<QString, int> made;
};

/// How a widget sits in its panel. The root has none, and so an empty class.
struct WidgetSlot {
    QString name;
    QString className;
    Json edits = Json::object();
};

struct TreeWidget {
    QString name;
    /// An engine class, or the package of a Widget Blueprint.
    QString classKey;
    /// The name of the panel that holds the widget; empty for the root.
    QString parent;
    bool isVariable = false;
    Json edits = Json::object();
    WidgetSlot slot;
    /// For the content of one of its parent's named slots, that slot's name. Such a widget has no `slot`.
    QString namedSlot;
    /// The classes of the widget's UI components.
    QStringList components;
};

struct WidgetTree {
    /// The children of a panel stand in the order of their slots.
    std::vector<TreeWidget> widgets;
    /// How many slots were ever made under each start of a name, such as `Root.CanvasPanelSlot`.
    std::map<QString, int> made;
    /// The widgets that the last compile made variables of.
    std::vector<Variable> variables;
};

struct TableRow {
    QString name;
    /// Every column's value.
    Json cells = Json::object();
};

struct DataTable {
    /// The path of the struct that gives the columns.
    QString rowStruct;
    std::vector<TableRow> rows;
};

struct SequenceKey {
    double value = 0;
    QString interpolation;
};

struct SequenceSection {
    /// The section's class and a number.
    QString name;
    /// The first frame, and the one after the last. Nothing for an endless section.
    std::optional<std::pair<int, int>> range;
    /// Each channel's keys, by frame.
    std::map<QString, std::map<int, SequenceKey>> keys;
    /// What a transform's channels give while they have no keys.
    Transform unkeyed;
    Json edits = Json::object();
};

struct SequenceTrack {
    QString name;
    QString className;
    /// The id of the binding; empty for a track of the sequence itself.
    QString binding;
    std::vector<SequenceSection> sections;
    Json edits = Json::object();
};

struct SequenceBinding {
    QString id;
    QString name;
    /// The object name of the bound actor.
    QString actor;
};

struct LevelSequence {
    std::vector<SequenceBinding> bindings;
    std::vector<SequenceTrack> tracks;
    std::pair<int, int> displayRate{30, 1};
    std::pair<int, int> playback{0, 150};
    /// How many objects of each class were ever made.
    std::map<QString, int> made;
};

} // namespace callsheet::demo

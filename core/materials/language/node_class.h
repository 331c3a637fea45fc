#pragma once

#include "core/base/json.h"

namespace callsheet::materials {

/// resources/material-nodes.json.
const Json& materialData();

/// One input of the material itself.
struct Output {
    /// Such as `base_color`, `Base Color` or `MP_BaseColor`. Null for an unknown name.
    static const Output* named(const QString& name);
    static const std::vector<Output>& all();

    QString name;
    QString property;
    QStringList aliases;
    bool worksWithSubstrate = false;
    /// Whether every editor is known to have it.
    bool isCommon = false;
};

/// A class of material expression, from the data or as the editor describes it.
struct NodeClass {
    struct Pin {
        /// As the editor lists it; `None` for a pin without a name.
        QString name;
        QStringList aliases;
        /// The properties that stand in for a wire, one for each channel.
        QStringList constants;
    };

    /// A class of the data, by its name without `MaterialExpression` or by a function's name. Null if there is none.
    static const NodeClass* known(const QString& name);
    static QStringList knownNames();
    /// Whether nodes of this class hold more than their properties and pins show, so that a formula can only name one
    /// that exists.
    static bool isNamedOnly(const QString& kind);

    /// The index of the pin that an argument names; -1 if there is none.
    [[nodiscard]] int pinNamed(const QString& argument) const;
    /// The property that an argument names; empty if there is none.
    [[nodiscard]] QString propertyNamed(const QString& argument) const;
    /// For a parameter's class: the property that holds the parameter's value.
    [[nodiscard]] std::string valueProperty() const { return usual.contains("texture") ? "texture" : "defaultValue"; }
    /// Whether the node has four channels, of which its first output gives only three.
    [[nodiscard]] bool isColour() const { return width == 4 && channels == "rgb"; }

    /// Such as `Multiply`.
    QString kind;
    QString path;
    /// What a formula calls it. The first is the one that is printed.
    QStringList names;
    /// The operator that stands for it, if any.
    QString symbol;
    std::vector<Pin> pins;
    /// How many of the first pins need a value.
    size_t required = 0;
    /// Each property that affects the result, with the value that it has where a formula gives none.
    Json usual = Json::object();
    /// The properties that are written to every new node, since `usual` need not be the editor's default for them.
    QStringList written;
    Json schemas;
    /// The number of channels, or the name of the rule that gives it. Null if it is not known.
    Json width;
    /// What the first output gives, for a class that has an output for each channel.
    QString channels;
    /// For a parameter's class, such as `number` or `texture`.
    QString parameter;
    bool widthsAgree = false;
    bool isPositive = false;
    bool lacksRgba = false;
    bool hasSeveralOutputs = true;
    /// Whether the class has properties that the data does not list.
    bool hasMore = false;
    /// Only a node tells its class's pins. Until one has been seen, `pins` are a formula's own arguments, with `#0` and
    /// so on for those that go by position.
    bool guessesPins = false;
};

/// Whether the property refers to an asset, such as a texture.
bool holdsAsset(const NodeClass& type, const QString& property);
/// The class's pins and properties, for a message.
QString argumentsOf(const NodeClass& type);
/// The choice that a text means, such as `BLEND_Translucent` for `translucent`. Empty if there is none.
QString choiceMeantBy(const QString& text, const Json& schema);

} // namespace callsheet::materials

#include "core/materials/graph/palette.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/materials/language/vocabulary.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::materials {
namespace {

QString defaultObjectOf(const QString& classPath) {
    return classPath.section('.', 0, 0) + ".Default__" + classPath.section('.', 1);
}

} // namespace

Task<QStringList> Palette::allNames() {
    if (!m_classPaths) {
        const auto found = co_await m_editor.objects.subclasses("/Script/Engine.MaterialExpression", QString());
        m_classPaths = found.value_or(QStringList());
    }
    QStringList names;
    for (const QString& path : m_classPaths.value_or(QStringList()))
        names += shortNodeName(path.section('.', -1));
    co_return names;
}

Task<> Palette::addProperties(NodeClass& type) {
    static const QRegularExpression bookkeeping(textOf(materialData()["bookkeeping"]),
                                                QRegularExpression::CaseInsensitiveOption);
    const QString object = defaultObjectOf(type.path);
    const auto schemas = co_await m_editor.objects.propertySchemas(object);
    if (!schemas)
        co_return;
    QStringList names = assets::propertyNamesIn(*schemas);
    names.removeIf([&](const QString& name) {
        return name.contains(bookkeeping) || type.written.contains(name, Qt::CaseInsensitive);
    });
    const auto values = co_await assets::readableProperties(m_editor, object, names);
    if (!values)
        co_return;
    type.schemas = *schemas;
    // An editor that lists a node's pins among its properties gives each as a struct with its source.
    for (const auto& [name, value] : fieldsOf(*values))
        if (unreal::memberLike(value, "outputIndex").is_null() && !value.contains("expression"))
            type.usual[name] = value;
}

Task<std::optional<NodeClass>> Palette::findInEditor(QString name) {
    const QStringList names = co_await allNames();
    const auto found = std::ranges::find(names, folded(shortNodeName(name)), folded);
    if (found == names.end())
        co_return std::nullopt;
    NodeClass type{.kind = *found,
                   .path = m_classPaths.value_or(QStringList()).value(found - names.begin()),
                   .names = QStringList(*found),
                   .guessesPins = true};
    if (!NodeClass::isNamedOnly(type.kind))
        co_await addProperties(type);
    co_return type;
}

const NodeClass* Palette::withPins(const NodeClass& type, const QStringList& pins, bool guessed) {
    NodeClass& made = m_classes.emplace_back(type);
    made.guessesPins = guessed;
    made.pins.clear();
    for (const QString& pin : pins)
        made.pins.push_back({pin});
    if (!guessed)
        m_byName[folded(type.kind)] = &made;
    return &made;
}

Task<const NodeClass*> Palette::classNamed(QString name) {
    const NodeClass* known = NodeClass::known(name);
    if (known != nullptr && !known->hasMore)
        co_return known;
    const QString key = folded(known != nullptr ? known->kind : shortNodeName(name));
    if (m_byName.contains(key))
        co_return m_byName.value(key);
    std::optional<NodeClass> type;
    if (known != nullptr) {
        // What the data says is enough to build with, should the editor not say more.
        co_await addProperties(type.emplace(*known));
    } else {
        type = co_await findInEditor(name);
    }
    const NodeClass* kept = type ? &m_classes.emplace_back(std::move(*type)) : nullptr;
    m_byName[key] = kept;
    co_return kept;
}

Task<QString> Palette::samplerFor(QString texture) {
    if (!m_samplers.contains(texture)) {
        const QStringList names{"sRGB", "compressionSettings", "virtualTextureStreaming"};
        const auto read = co_await assets::readableProperties(m_editor, texture, names);
        const Json values = read.value_or(Json());
        const QString compression = textOf(unreal::memberLike(values, names[1])).section("::", -1);
        QString sampler = textAt(materialData()["samplers"], compression.toStdString());
        if (sampler.isEmpty())
            sampler = QString(unreal::memberLike(values, names[0]) == false ? "Linear" : "") +
                      (compression == "TC_Grayscale" ? "Grayscale" : "Color");
        m_samplers[texture] =
            (unreal::memberLike(values, names[2]) == true ? "SAMPLERTYPE_Virtual" : "SAMPLERTYPE_") + sampler;
    }
    co_return m_samplers.value(texture);
}

} // namespace callsheet::materials

#include "core/widgets/value_reader.h"

#include "core/assets/changed_values.h"
#include "core/blueprints/graph/outline.h"

#include <QCryptographicHash>
#include <QObject>

namespace callsheet::widgets {
namespace {

QString objectToRead(const Holder& holder) {
    return holder.object.isEmpty() ? blueprints::defaultsOf(holder.classPath) : holder.object;
}

bool linksTree(const std::string& property) {
    static const QStringList links{"slot", "slots", "parent", "content", "widgetTree"};
    return links.contains(QString::fromStdString(property), Qt::CaseInsensitive);
}

} // namespace

Task<Result<Json>> ValueReader::schemas(Holder holder) {
    if (holder.classPath.isEmpty())
        co_return fail("Its class is not known.");
    if (!m_schemas.contains(holder.classPath)) {
        const QString object = objectToRead(holder);
        auto read = co_await m_editor.objects.propertySchemas(object);
        if (!read)
            co_return read;
        std::erase_if(read->get_ref<Json::object_t&>(), [](const auto& field) { return linksTree(field.first); });
        m_schemas[holder.classPath] = *read;
        m_readableNames[holder.classPath] = assets::propertyNamesIn(*read);
    }
    co_return m_schemas.value(holder.classPath);
}

Task<Result<Json>> ValueReader::everyValue(Holder holder) {
    const bool isPlanned = holder.object.isEmpty();
    if (isPlanned && m_defaults.contains(holder.classPath))
        co_return m_defaults.value(holder.classPath);
    auto read = co_await schemas(holder);
    if (read)
        read = co_await assets::readableProperties(m_editor, objectToRead(holder),
                                                   m_readableNames.value(holder.classPath));
    if (read && isPlanned)
        m_defaults[holder.classPath] = *read;
    else if (read)
        m_readableNames[holder.classPath] = assets::propertyNamesIn(*read);
    co_return read;
}

Task<Result<Json>> ValueReader::values(Holder holder) {
    auto read = co_await everyValue(holder);
    if (!read)
        co_return read;
    const QByteArray ownPart = holder.object.toUtf8() + '.';
    const auto isSubobject = [&](const auto& field) { return toBytes(field.second).contains('"' + ownPart); };
    if (!holder.object.isEmpty() && std::erase_if(read->get_ref<Json::object_t&>(), isSubobject) > 0)
        m_withSubobjects += holder.object;
    co_return read;
}

Task<Json> ValueReader::changedSettings(Holder holder, Json values) {
    holder.object.clear();
    const auto usual = co_await everyValue(holder);
    co_return assets::changedSettings(values, usual.value_or(Json()));
}

Task<Result<Json>> ValueReader::state(Widget widget) {
    const auto own = co_await values(widget.own);
    Result<Json> slot = Json::object();
    if (!widget.slot.object.isEmpty())
        slot = co_await values(widget.slot);
    if (!own || !slot)
        co_return fail(own ? slot.error() : own.error());
    co_return Json{{"class", widget.own.classPath}, {"values", *own}, {"slot", *slot}, {"variable", widget.isVariable}};
}

Task<Result<Json>> ValueReader::description(const Tree& tree, QString name) {
    const Widget widget = *tree.find(name);
    auto described = co_await state(widget);
    if (!described)
        co_return described;
    if (widget.isInNamedSlot || widget.hasComponents || m_withSubobjects.contains(widget.own.object))
        co_return fail(QObject::tr("%1 fills a named slot, or has components or rules of navigation").arg(widget.name));
    described->update(tree.placeOf(name).toJson());
    const QStringList children = tree.children(widget.name);
    for (const QString& childName : children) {
        auto child = co_await description(tree, childName);
        if (!child)
            co_return child;
        (*child)["name"] = childName;
        (*described)["children"].push_back(std::move(*child));
    }
    co_return described;
}

QString digestOfValues(const Json& description) {
    // As text, a number that has been written back is the same with or without its decimal point.
    QString text =
        assets::settingText(member(description, "values")) + assets::settingText(member(description, "slot"));
    for (const Json& child : listOf(member(description, "children")))
        text += textAt(child, "name") + textAt(child, "class") + digestOfValues(child);
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

} // namespace callsheet::widgets

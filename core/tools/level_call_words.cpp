#include "core/tools/level_call_words.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"

#include <QObject>

namespace callsheet {
namespace {

QStringList aspectsOf(const Json& edit) {
    QStringList aspects;
    for (const char* list : {"set", "multiply", "add", "compute"})
        for (const Json& item : listOf(member(edit, list)))
            aspects += midSentence(formatField(textAt(item, "property")));
    const std::initializer_list<std::pair<QString, std::vector<const char*>>> named{
        {QObject::tr("position"), {"location", "move", "jitter", "align", "distribute", "snap", "drop_to_ground"}},
        {QObject::tr("rotation"), {"rotation", "rotate", "look_at"}},
        {QObject::tr("scale"), {"scale", "scale_by"}},
        {QObject::tr("material"), {"material"}},
        {QObject::tr("label"), {"label"}},
        {QObject::tr("folder"), {"folder"}},
        {QObject::tr("tags"), {"add_tags", "remove_tags"}}};
    for (const auto& [aspect, keys] : named)
        if (std::ranges::any_of(keys, [&](const char* key) { return edit.contains(key); }))
            aspects += aspect;
    return aspects;
}

QString describeEdits(const Json& edits) {
    QStringList aspects;
    QStringList subjects;
    for (const Json& edit : listOf(edits)) {
        aspects += aspectsOf(edit);
        subjects += describeWhere(member(edit, "where"));
    }
    aspects.removeDuplicates();
    subjects.removeDuplicates();
    if (aspects.isEmpty())
        return QObject::tr("Change actors");
    return QObject::tr("Change %1 of %2").arg(aspects.join(", "), subjects.join(", "));
}

QString describePlacing(const Json& arguments) {
    const qint64 count = integerOf(member(arguments, "count"));
    const QString label = textAt(arguments, "label");
    QString what = textAt(arguments, "what").section('/', -1).section('.', -1);
    if (what.isEmpty())
        what = QObject::tr("a copy of %1").arg(describeWhere(member(arguments, "copy_of")));
    if (count > 1)
        what = QString("%1 × %2").arg(QString::number(count), what);
    else if (!label.isEmpty() && !label.contains('{'))
        what = label;
    return QObject::tr("Place %1").arg(what);
}

} // namespace

QString describeWhere(const Json& where) {
    if (where.is_string())
        return textOf(where);
    const QStringList labels = textsOf(member(where, "labels"));
    QStringList parts{textAt(where, "label"),
                      labels.size() > 3 ? QObject::tr("%1 actors").arg(labels.size()) : labels.join(", "),
                      textAt(where, "class"), textAt(where, "mesh"), textAt(where, "tag")};
    if (member(where, "selected") == true)
        parts += QObject::tr("the selection");
    parts.removeAll(QString());
    QString words = parts.isEmpty() ? QObject::tr("actors") : parts.join(' ');
    if (where.contains("folder"))
        words = QObject::tr("%1 in %2").arg(words, textAt(where, "folder"));
    if (where.contains("near"))
        words = QObject::tr("%1 near %2").arg(words, textAt(where, "near"));
    return words;
}

QString describeLevelCall(const QString& tool, const Json& arguments) {
    if (tool == "query_actors")
        return QObject::tr("Find %1").arg(describeWhere(member(arguments, "where")));
    if (tool == "edit_actors")
        return describeEdits(member(arguments, "edits"));
    if (tool == "place_actors")
        return describePlacing(arguments);
    if (tool == "delete_actors")
        return QObject::tr("Delete %1").arg(describeWhere(member(arguments, "where")));
    if (tool == "material_variant")
        return QObject::tr("Make the material %1").arg(textAt(arguments, "name"));
    if (tool == "query_assets")
        return QObject::tr("Find assets");
    if (tool == "edit_assets")
        return QObject::tr("Change assets");
    const QString asset = textAt(arguments, "asset").section('/', -1).section('.', 0, 0);
    if (tool == "edit_blueprint")
        return QObject::tr("Edit the Blueprint %1").arg(asset);
    if (tool == "edit_material")
        return QObject::tr("Edit the material %1").arg(asset);
    if (tool == "edit_widget")
        return QObject::tr("Edit the widget %1").arg(asset);
    if (tool == "read_asset")
        return QObject::tr("Read %1").arg(asset);
    if (tool == "play_test")
        return QObject::tr("Play the level to test it");
    return tool == "revert_changes" ? QObject::tr("Revert changes") : QString();
}

} // namespace callsheet

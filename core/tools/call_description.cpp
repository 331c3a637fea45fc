#include "core/tools/call_description.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/conversation/words/engine_names.h"
#include "core/tools/approval.h"
#include "core/tools/level_call_words.h"

#include <QCoreApplication>

namespace callsheet {
namespace {

/// Whole phrases for the tools that most turns use, by their folded names. `%1` is what the call is about.
const QHash<QString, QString>& phrases() {
    static const QHash<QString, QString> all{
        {"addtoscenefromclass", QT_TRANSLATE_NOOP("Calls", "Place %1")},
        {"addtoscenefromasset", QT_TRANSLATE_NOOP("Calls", "Place %1")},
        {"removefromscene", QT_TRANSLATE_NOOP("Calls", "Delete %1")},
        {"findactors", QT_TRANSLATE_NOOP("Calls", "Find actors %1")},
        {"findassets", QT_TRANSLATE_NOOP("Calls", "Find assets %1")},
        {"getproperties", QT_TRANSLATE_NOOP("Calls", "Read %1")},
        {"setproperties", QT_TRANSLATE_NOOP("Calls", "Set %1")},
        {"getactortransform", QT_TRANSLATE_NOOP("Calls", "Read the position of %1")},
        {"setactortransform", QT_TRANSLATE_NOOP("Calls", "Move %1")},
        {"getlabel", QT_TRANSLATE_NOOP("Calls", "Read the label of %1")},
        {"setlabel", QT_TRANSLATE_NOOP("Calls", "Rename %1")},
        {"getcurrentlevel", QT_TRANSLATE_NOOP("Calls", "See which level is open")},
        {"captureviewport", QT_TRANSLATE_NOOP("Calls", "Capture the viewport")},
        {"saveassets", QT_TRANSLATE_NOOP("Calls", "Save %1")},
        {"runpython", QT_TRANSLATE_NOOP("Calls", "Run a Python script")},
        {"executepython", QT_TRANSLATE_NOOP("Calls", "Run a Python script")},
        {"executetoolscript", QT_TRANSLATE_NOOP("Calls", "Run a script of tool calls")},
        {"loadtools", QT_TRANSLATE_NOOP("Calls", "Get more tools ready")},
        {"listtoolsets", QT_TRANSLATE_NOOP("Calls", "List the toolsets")},
        {"readresult", QT_TRANSLATE_NOOP("Calls", "Read on in a long result")},
        {"dbvpythonunrealapi", QT_TRANSLATE_NOOP("Calls", "Look up %1 in the Python API")},
        {"dbvunrealdevguide", QT_TRANSLATE_NOOP("Calls", "Look up %1 in the guides")},
        {"finish", QT_TRANSLATE_NOOP("Calls", "Finish")}};
    return all;
}

/// The one or two arguments that tell a person what a call is about, references first.
QString subjectOf(const Json& arguments, const LabelOf& labelOf) {
    QStringList objects;
    QStringList texts;
    for (const auto& [name, value] : fieldsOf(arguments)) {
        const Json& first = listOf(value).empty() ? value : value.front();
        QString word = (first.is_object() ? textAt(first, "refPath") : textOf(first)).left(400).simplified();
        if (word.isEmpty() || word.startsWith('{') || name == "properties")
            continue;
        if (word.startsWith('/'))
            word = nameOfPath(word, labelOf);
        if (listOf(value).size() > 1)
            word += QString(" +%1").arg(value.size() - 1);
        (first.is_object() ? objects : texts) += shortened(word, 60);
    }
    QStringList words = objects + texts;
    words.removeDuplicates();
    return words.mid(0, 2).join(", ");
}

} // namespace

QString nameOfPath(const QString& path, const LabelOf& labelOf) {
    if (QString label = labelOf(path); !label.isEmpty())
        return label;
    const QString last = path.section('/', -1, -1, QString::SectionSkipEmpty).section('.', -1);
    const QString owner = path.contains(':') ? labelOf(path.section('.', 0, -2)) : QString();
    return owner.isEmpty() ? last : owner + " › " + last;
}

QString describeCall(const ToolId& tool, const Json& arguments, const LabelOf& labelOf) {
    if (const QString words = tool.server == builtInServer ? describeLevelCall(tool.name, arguments) : QString();
        !words.isEmpty())
        return spelledOut(shortened(words, 200));
    const QString subject = subjectOf(arguments, labelOf);
    const QString name = folded(tool.name);
    // An empty list makes the editor save all that is unsaved.
    if (name == "saveassets" && subject.isEmpty())
        return QObject::tr("Save everything");
    if (const QString phrase = phrases().value(name); !phrase.isEmpty())
        return spelledOut(QCoreApplication::translate("Calls", qPrintable(phrase)).replace("%1", subject).trimmed());
    const QString words = translatedName(formatName(shortened(tool.name, 100)));
    return spelledOut(subject.isEmpty() ? words : words + ": " + subject);
}

} // namespace callsheet

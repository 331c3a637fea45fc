#include "core/widgets/widget_classes.h"

#include "core/base/resource.h"
#include "core/base/text.h"

namespace callsheet::widgets {
namespace {

const QString umgPrefix = "/Script/UMG.";

const Json& widgetData() {
    static const Json data = resourceJson("widgets.json");
    return data;
}

} // namespace

WidgetClass WidgetClass::of(const QString& classPath) {
    const Json& listed = member(widgetData()["classes"], classPath.section(umgPrefix, 1).toStdString());
    if (listed.is_null())
        return {};
    WidgetClass known{.holds = Holds::Nothing, .events = textsOf(member(listed, "events"))};
    known.size = member(listed, "size");
    if (listed.contains("holds")) {
        known.holds = listed["holds"] == "one" ? Holds::One : Holds::Many;
        known.slot = umgPrefix + textAt(listed, "slot");
    }
    return known;
}

QString listedClassNamed(const QString& name) {
    const QString wanted = folded(QString(name).remove(umgPrefix));
    for (const auto& [key, listed] : fieldsOf(widgetData()["classes"])) {
        const QString own = QString::fromStdString(key);
        if (folded(own) == wanted || textsOf(member(listed, "also")).contains(wanted, Qt::CaseInsensitive))
            return umgPrefix + own;
    }
    return {};
}

QStringList propertiesMeantBy(const QString& word) {
    return textsOf(member(widgetData()["properties"], folded(word).toStdString()));
}

} // namespace callsheet::widgets

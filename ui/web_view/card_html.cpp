#include "ui/web_view/card_html.h"

#include "ui/web_view/html.h"

#include <QObject>

namespace callsheet::ui {
namespace {

using Action = TranscriptAction;

QString valueHtml(const ShownValue& value, const QString& style) {
    const QString swatch =
        value.swatch.isValid()
            ? QString(R"(<span class="swatch" style="background:%1"></span>)").arg(value.swatch.name())
            : QString();
    return swatch + textElement("span", style, value.text);
}

QString lineHtml(const ChangeLine& line) {
    const QString label = line.label.toHtmlEscaped();
    QString subject =
        iconHtml(line.icon, line.colour) + (line.canShow ? actionButton("name", Action::ShowChanges, line.key, label)
                                                         : element("span", "name plain-name", label));
    if (line.count > 1)
        subject +=
            actionButton("opener", Action::OpenChangeLine, line.key, iconHtml(line.isOpen ? Icon::Down : Icon::Right),
                         line.isOpen ? QObject::tr("Hide the %L1 changes").arg(line.count)
                                     : QObject::tr("Show the %L1 changes").arg(line.count));
    QString values = textElement("span", line.needsAttention ? "state warn" : "state muted", line.state);
    const QString before = valueHtml(line.before, "muted");
    const QString after = valueHtml(line.after, {});
    values += before + (before.isEmpty() || after.isEmpty() ? "" : element("span", "muted", " → ")) + after;
    const QString revert = line.canRevert
                               ? actionButton("tool", Action::RevertChanges, line.key, iconHtml(Icon::Revert),
                                              QObject::tr("Revert %1").arg(line.label))
                               : QString();
    const QString style = QString(line.isMember ? "line member" : "line") + (line.field.isEmpty() ? " broad" : "");
    return element("div", style,
                   element("span", "subject", subject) + element("span", "field muted", line.field.toHtmlEscaped()) +
                       element("span", "values", values) + element("span", "last", revert));
}

QString headButton(const char* style, Action action, const QString& argument, Icon icon, const QString& text) {
    return actionButton(style, action, argument, iconHtml(icon) + textElement("span", {}, text), text);
}

} // namespace

QString cardHtml(const ChangeCard& card) {
    const QString key = QString::number(card.turn);
    QString head = textElement("b", {}, card.title) + textElement("span", "muted", card.note);
    if (card.unsaved)
        head += actionButton("name", Action::SaveLevel, {}, QObject::tr("Save…").toHtmlEscaped());
    head += element("span", "gap", {});
    if (std::ranges::any_of(card.lines, &ChangeLine::canShow))
        head += headButton("flat", Action::ShowChanges, key, Icon::Target, QObject::tr("Show in editor"));
    if (card.canSaveRecipe)
        head += headButton("flat", Action::SaveRecipe, key, Icon::Recipe, QObject::tr("Save as recipe"));
    if (card.canRevert)
        head += headButton("push", Action::RevertChanges, key, Icon::Revert, QObject::tr("Revert all"));
    QString lines;
    for (const ChangeLine& line : card.lines)
        lines += lineHtml(line);
    if (card.leftOut > 0)
        lines += element("div", "more",
                         actionButton("name", Action::ListChanges, {},
                                      QObject::tr("%L1 more in the Changes tab").arg(card.leftOut).toHtmlEscaped()));
    return element("div", "card", element("div", "head", head) + lines);
}

} // namespace callsheet::ui

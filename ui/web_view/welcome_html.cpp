#include "ui/web_view/welcome_html.h"

#include "core/agent/examples.h"
#include "ui/theme/words.h"
#include "ui/web_view/html.h"

namespace callsheet::ui {
namespace {

QString needHtml(Icon icon, const QString& title, const QString& inner) {
    return element("div", "need", iconHtml(icon, "link") + element("div", {}, textElement("b", {}, title) + inner));
}

QString pushButton(TranscriptAction action, const QString& text, const QString& style = "push") {
    return actionButton(style, action, {}, text.toHtmlEscaped());
}

QString needsHtml(const Welcome& welcome) {
    QString html = textElement("h2", {}, QObject::tr("Still needed to start"));
    if (welcome.needsKey)
        html += needHtml(
            Icon::Key, QObject::tr("An API key"),
            textElement("p", "muted", QObject::tr("Make a Gemini key, and paste it in the field at the top.")) +
                QString(R"(<a class="push" href="%1">%2</a>)").arg(keyPage, QObject::tr("Get a key").toHtmlEscaped()) +
                pushButton(TranscriptAction::ModelSettings, QObject::tr("Use another provider…")));
    if (welcome.needsEditor)
        html += needHtml(Icon::Target, QObject::tr("Your project, open in Unreal 5.8 or later"),
                         textElement("p", "muted",
                                     QObject::tr("Callsheet connects as soon as the editor's MCP server is running.")) +
                             pushButton(TranscriptAction::SetUpProject, QObject::tr("Set up project…")) +
                             pushButton(TranscriptAction::CheckSetUp, QObject::tr("Check the set-up…")));
    if (!welcome.demoOffer.isEmpty())
        html += needHtml(Icon::Run, QObject::tr("Or look around first"),
                         textElement("p", "muted", QObject::tr("The demo has a simulated level, and needs neither.")) +
                             pushButton(TranscriptAction::SwitchDemo, welcome.demoOffer, "push primary"));
    return element("div", "needs", html);
}

} // namespace

QString welcomeHtml(const Welcome& welcome) {
    QString examples;
    for (const QString& example : exampleJobs() + exampleRequests())
        examples += actionButton("example", TranscriptAction::UseExample, example, example.toHtmlEscaped());
    return element(
        "div", "welcome",
        textElement("h1", {}, QObject::tr("What should happen in the editor?")) +
            textElement(
                "p", "muted",
                QObject::tr("Ask in any language. You see what changes, and can take back what was done to actors.")) +
            (welcome.needsKey || welcome.needsEditor ? needsHtml(welcome) : QString()) +
            element("div", "examples", examples));
}

} // namespace callsheet::ui

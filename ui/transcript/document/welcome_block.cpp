#include "ui/transcript/document/welcome_block.h"

#include "core/agent/examples.h"
#include "ui/theme/words.h"

namespace callsheet::ui::document {
namespace {

Block needBlock(Icon icon, const QString& title, const QString& advice, const Spans& buttons) {
    const Block heading{Kind::Line, {iconSpan(icon, "link"), {.text = title, .bold = true}}};
    return parentBlock(Kind::CardAdvice, {heading, textBlock(Kind::Line, advice, "muted"), {Kind::Buttons, buttons}});
}

Block needsCardBlock(const Welcome& welcome) {
    const Block title{Kind::CardSubject, {{.text = QObject::tr("Still needed to start"), .bold = true}}};
    Blocks rows{parentBlock(Kind::CardHead, {title})};
    if (welcome.needsKey) {
        const Span getKey{.text = QObject::tr("Get a key"), .address = keyPage, .button = Button::Framed};
        rows +=
            needBlock(Icon::Key, QObject::tr("An API key"),
                      QObject::tr("Make a Gemini key, and paste it in the field at the top."),
                      {getKey, buttonSpan(QObject::tr("Use another provider…"), {TranscriptAction::ModelSettings})});
    }
    if (welcome.needsEditor)
        rows += needBlock(Icon::Target, QObject::tr("Your project, open in Unreal 5.8 or later"),
                          QObject::tr("Callsheet connects as soon as the editor's MCP server is running."),
                          {buttonSpan(QObject::tr("Set up project…"), {TranscriptAction::SetUpProject}),
                           buttonSpan(QObject::tr("Check the set-up…"), {TranscriptAction::CheckSetUp})});
    if (!welcome.demoOffer.isEmpty()) {
        Span demo = buttonSpan(welcome.demoOffer, {TranscriptAction::SwitchDemo});
        demo.button = Button::Primary;
        rows += needBlock(Icon::Run, QObject::tr("Or look around first"),
                          QObject::tr("The demo has a simulated level, and needs neither."), {demo});
    }
    return parentBlock(Kind::Card, rows);
}

Block tilesBlock(const QStringList& requests) {
    Blocks tiles;
    for (const QString& request : requests)
        tiles += Block{
            .kind = Kind::Tile, .spans = {textSpan(request)}, .action = Action{TranscriptAction::UseExample, request}};
    return parentBlock(Kind::Tiles, tiles);
}

} // namespace

Block welcomeBlock(const Welcome& welcome) {
    const QString promise =
        QObject::tr("Ask in any language. You see what changes, and can take back what was done to actors and assets.");
    Blocks blocks{textBlock(Kind::Title, QObject::tr("What should happen in the editor?")),
                  textBlock(Kind::Line, promise, "muted")};
    if (welcome.needsKey || welcome.needsEditor)
        blocks += needsCardBlock(welcome);
    const QStringList examples = exampleRequests();
    const QStringList first = welcome.prompts.isEmpty() ? examples : welcome.prompts;
    blocks += tilesBlock(first);
    if (!first.contains(examples.first()))
        blocks += Block{.kind = Kind::Fold,
                        .spans = {textSpan(QObject::tr("More examples"))},
                        .children = {tilesBlock(examples)},
                        .id = "examples"};
    return parentBlock(Kind::Welcome, blocks);
}

} // namespace callsheet::ui::document

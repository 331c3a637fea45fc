#include "ui/widget_view/card_pieces.h"

#include "core/agent/examples.h"
#include "ui/theme/words.h"

namespace callsheet::ui::widget_view {
namespace {

using Action = TranscriptAction;

Paragraphs cardCell(const Spans& spans, int indent = 0) {
    return {{.spans = spans, .textSize = 13, .indent = indent}};
}

Span iconAction(Icon icon, Action action, const QString& argument, const QString& tip) {
    return {.colour = "muted", .link = actionLink(action, argument), .tip = tip, .icon = icon};
}

Spans valueSpans(const ShownValue& value, const char* colour) {
    Spans spans;
    if (value.swatch.isValid())
        spans += Span{.swatch = value.swatch};
    if (!value.text.isEmpty())
        spans += Span{.text = value.text, .colour = colour};
    return spans;
}

QList<Paragraphs> lineCells(const ChangeLine& line) {
    Spans subject;
    if (!line.isMember || line.needsAttention)
        subject += iconSpan(line.icon, line.colour);
    subject += line.canShow ? actionSpan(line.label, Action::ShowChanges, line.key) : Span{.text = line.label};
    if (line.count > 1) {
        const QString tip = line.isOpen ? QObject::tr("Hide the %L1 changes") : QObject::tr("Show the %L1 changes");
        subject << Span{.text = " "}
                << iconAction(line.isOpen ? Icon::Down : Icon::Right, Action::OpenChangeLine, line.key,
                              tip.arg(line.count));
    }

    Spans values;
    if (!line.state.isEmpty())
        values += Span{.text = line.state + ' ', .colour = line.needsAttention ? "warn" : "muted"};
    const Spans before = valueSpans(line.before, "muted");
    const Spans after = valueSpans(line.after, "text");
    values += before;
    if (!before.isEmpty() && !after.isEmpty())
        values += mutedSpan(" → ");
    values += after;

    Spans revert;
    if (line.canRevert)
        revert += iconAction(Icon::Revert, Action::RevertChanges, line.key, QObject::tr("Revert %1").arg(line.label));
    return {cardCell(subject, line.isMember ? 20 : 0), cardCell({mutedSpan(line.field)}), cardCell(values),
            cardCell(revert)};
}

QList<Paragraphs> headCells(const ChangeCard& card) {
    const QString key = QString::number(card.turn);
    Spans title{{.text = card.title + ' ', .bold = true}, mutedSpan(card.note + ' ')};
    if (card.unsaved)
        title += actionSpan(QObject::tr("Save…"), Action::SaveLevel);
    Paragraph buttons{.textSize = 13, .alignment = Qt::AlignTrailing};
    if (std::ranges::any_of(card.lines, &ChangeLine::canShow))
        buttons.spans += buttonSpans(QObject::tr("Show in editor"), actionLink(Action::ShowChanges, key), Icon::Target);
    if (card.canSaveRecipe)
        buttons.spans += buttonSpans(QObject::tr("Save as recipe"), actionLink(Action::SaveRecipe, key), Icon::Recipe);
    if (card.canRevert)
        buttons.spans += buttonSpans(QObject::tr("Revert all"), actionLink(Action::RevertChanges, key), Icon::Revert);
    return {cardCell(title), {buttons}};
}

QList<Paragraphs> needCells(Icon icon, const QString& title, const QString& advice, const Spans& buttons) {
    return {cardCell({iconSpan(icon, "link"), {.text = title, .bold = true}}) + cardCell({mutedSpan(advice)}, 20) +
            cardCell(buttons, 20)};
}

Piece needsPiece(const Welcome& welcome) {
    Piece piece = pieceOf(cardCell({{.text = QObject::tr("Still needed to start"), .bold = true}}), BoxKind::Card);
    if (welcome.needsKey)
        piece.rows.append(
            needCells(Icon::Key, QObject::tr("An API key"),
                      QObject::tr("Make a Gemini key, and paste it in the field at the top."),
                      buttonSpans(QObject::tr("Get a key"), keyPage) +
                          buttonSpans(QObject::tr("Use another provider…"), actionLink(Action::ModelSettings))));
    if (welcome.needsEditor)
        piece.rows.append(needCells(Icon::Target, QObject::tr("Your project, open in Unreal 5.8 or later"),
                                    QObject::tr("Callsheet connects as soon as the editor's MCP server is running."),
                                    buttonSpans(QObject::tr("Set up project…"), actionLink(Action::SetUpProject)) +
                                        buttonSpans(QObject::tr("Check the set-up…"), actionLink(Action::CheckSetUp))));
    if (!welcome.demoOffer.isEmpty())
        piece.rows.append(needCells(Icon::Run, QObject::tr("Or look around first"),
                                    QObject::tr("The demo has a simulated level, and needs neither."),
                                    buttonSpans(welcome.demoOffer, actionLink(Action::SwitchDemo))));
    return piece;
}

} // namespace

Piece cardPiece(const ChangeCard& card) {
    Piece piece{.box = BoxKind::Card, .columnWidths = {32, 16, 46, 6}};
    piece.rows.append(headCells(card));
    for (const ChangeLine& line : card.lines)
        piece.rows.append(lineCells(line));
    if (card.leftOut > 0) {
        const Span more = actionSpan(QObject::tr("%L1 more in the Changes tab").arg(card.leftOut), Action::ListChanges);
        piece.rows.append(QList<Paragraphs>{cardCell({more}, 20)});
    }
    return piece;
}

Pieces welcomePieces(const Welcome& welcome) {
    const Span question{.text = QObject::tr("What should happen in the editor?"), .bold = true};
    const Span promise =
        mutedSpan(QObject::tr("Ask in any language. You see what changes, and can take back what was done to actors."));
    Pieces pieces{pieceOf({{.spans = {question}, .textSize = 22, .spaceAbove = 16}, {.spans = {promise}}})};
    if (welcome.needsKey || welcome.needsEditor)
        pieces += needsPiece(welcome);
    Piece& examples = pieces.emplace_back(Piece{.box = BoxKind::Card});
    for (const QString& example : exampleJobs() + exampleRequests())
        examples.rows.append(QList<Paragraphs>{cardCell({actionSpan(example, Action::UseExample, example)})});
    return pieces;
}

} // namespace callsheet::ui::widget_view

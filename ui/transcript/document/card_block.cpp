#include "ui/transcript/document/card_block.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

Spans valueSpans(const ShownValue& value, const char* colour) {
    if (value.text.isEmpty() && !value.swatch.isValid())
        return {};
    Span span = textSpan(value.text, colour);
    span.swatch = value.swatch;
    return {span};
}

Block subjectCell(const ChangeLine& line) {
    Block cell{.kind = Kind::CardSubject, .columnSpan = line.field.isEmpty() ? 2 : 1};
    if (!line.isMember || line.needsAttention)
        cell.spans += iconSpan(line.icon, line.colour);
    cell.spans +=
        line.canShow ? linkSpan(line.label, {TranscriptAction::ShowChanges, line.key}) : textSpan(line.label, "text");
    if (line.count > 1) {
        const QString tip = line.isOpen ? QObject::tr("Hide the %L1 changes") : QObject::tr("Show the %L1 changes");
        cell.spans += toolSpan(line.isOpen ? Icon::Down : Icon::Right, tip.arg(line.count),
                               {TranscriptAction::OpenChangeLine, line.key});
    }
    return cell;
}

Block valuesCell(const ChangeLine& line) {
    Block cell{Kind::CardValues};
    if (!line.state.isEmpty())
        cell.spans += textSpan(line.state + ' ', line.needsAttention ? "warn" : "muted");
    const Spans before = valueSpans(line.before, "muted");
    const Spans after = valueSpans(line.after, nullptr);
    cell.spans += before;
    if (!before.isEmpty() && !after.isEmpty())
        cell.spans += textSpan(" → ", "muted");
    cell.spans += after;
    return cell;
}

Block lineBlock(const ChangeLine& line) {
    Blocks cells{subjectCell(line)};
    if (!line.field.isEmpty())
        cells += textBlock(Kind::CardField, line.field, "muted");
    Block actions{Kind::CardActions};
    if (line.canRevert)
        actions.spans += toolSpan(Icon::Revert, QObject::tr("Revert %1").arg(line.label),
                                  {TranscriptAction::RevertChanges, line.key});
    return parentBlock(line.isMember ? Kind::CardMember : Kind::CardLine, cells << valuesCell(line) << actions);
}

Block headBlock(const ChangeCard& card) {
    Block subject{Kind::CardSubject, {{.text = card.title, .bold = true}}};
    if (!card.note.isEmpty())
        subject.spans += textSpan(card.note, "muted");
    if (card.unsaved)
        subject.spans += linkSpan(QObject::tr("Save…"), {TranscriptAction::SaveLevel});

    Block actions{Kind::CardActions};
    const auto addButton = [&](const QString& text, TranscriptAction action, Icon icon, Button button) {
        // A narrow view may show only the icon, so the tip repeats the text.
        actions.spans += Span{.text = text,
                              .icon = icon,
                              .action = Action{action, QString::number(card.turn)},
                              .button = button,
                              .tip = text};
    };
    if (std::ranges::any_of(card.lines, &ChangeLine::canShow))
        addButton(QObject::tr("Show in editor"), TranscriptAction::ShowChanges, Icon::Target, Button::Flat);
    if (card.canSaveRecipe)
        addButton(QObject::tr("Save as recipe"), TranscriptAction::SaveRecipe, Icon::Recipe, Button::Flat);
    if (card.canRevert)
        addButton(QObject::tr("Revert all"), TranscriptAction::RevertChanges, Icon::Revert, Button::Framed);
    return parentBlock(Kind::CardHead, {subject, actions});
}

} // namespace

Block cardBlock(const ChangeCard& card) {
    Blocks rows{headBlock(card)};
    for (const ChangeLine& line : card.lines)
        rows += lineBlock(line);
    if (card.leftOut > 0) {
        const QString more = QObject::tr("%L1 more in the Changes tab").arg(card.leftOut);
        rows += Block{Kind::CardFoot, {linkSpan(more, {TranscriptAction::ListChanges})}};
    }
    return parentBlock(Kind::Card, rows);
}

} // namespace callsheet::ui::document

#include "ui/transcript/document/card_block.h"

#include "core/base/text.h"
#include "core/tools/approval.h"
#include "ui/transcript/document/code_spans.h"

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
    if (!line.isMember || line.isPart || line.needsAttention)
        cell.spans += iconSpan(line.icon, line.colour);
    if (!line.asset.isEmpty()) {
        cell.spans += linkSpan(line.label, {TranscriptAction::OpenAsset, line.asset});
    } else if (line.canShow) {
        cell.spans += linkSpan(line.label, {TranscriptAction::ShowChanges, line.key});
    } else {
        cell.spans += textSpan(line.label, "text");
        cell.spans.last().tip = line.isPart ? line.label : QString();
    }
    if (line.count > 1 || line.isAsset) {
        QString tip =
            (line.isOpen ? QObject::tr("Hide the %L1 changes") : QObject::tr("Show the %L1 changes")).arg(line.count);
        if (line.isAsset)
            tip = (line.isOpen ? QObject::tr("Hide the changes to %1") : QObject::tr("Show the changes to %1"))
                      .arg(line.label);
        cell.spans +=
            toolSpan(line.isOpen ? Icon::Down : Icon::Right, tip, {TranscriptAction::OpenChangeLine, line.key});
    }
    return cell;
}

Spans compileSpans(bool compiles, qint64 copies) {
    const char* colour = compiles ? "good" : "bad";
    Spans spans{iconSpan(compiles ? Icon::Check : Icon::Failed, colour),
                textSpan(compiles ? QObject::tr("Compiles") : QObject::tr("Does not compile"), colour)};
    if (copies > 0)
        spans += textSpan(
            " · " + (copies == 1 ? QObject::tr("1 placed copy") : QObject::tr("%L1 placed copies").arg(copies)),
            "muted");
    return spans;
}

Block valuesCell(const ChangeLine& line) {
    Block cell{Kind::CardValues};
    if (!line.thumbnail.isEmpty())
        cell.spans += Span{.picture = line.thumbnail,
                           .pictureSize = {56, 56},
                           .action = Action{TranscriptAction::ShowPicture, line.thumbnail},
                           .tip = QObject::tr("How %1 looks now").arg(line.label)};
    if (!line.state.isEmpty())
        cell.spans += textSpan(line.state + ' ', line.needsAttention ? "warn" : "muted");
    if (line.compiles)
        cell.spans += compileSpans(*line.compiles, line.copies);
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

Block diffLineBlock(const DiffLine& line) {
    using enum DiffLine::Kind;
    constexpr qsizetype longestLine = 2000;
    Block block = textBlock(line.kind == Added     ? Kind::AddedLine
                            : line.kind == Removed ? Kind::RemovedLine
                                                   : Kind::ListedLine,
                            QString(line.sign()) + ' ');
    if (line.kind == Gap)
        block.spans += textSpan(line.text, "muted");
    else
        block.spans += codeSpans(spelledOut(shortened(line.text, longestLine)), "python");
    for (Span& span : block.spans)
        span.code = false;
    if (!line.colour.isEmpty())
        block.spans << textSpan(" ") << Span{.swatch = QColor(line.colour)};
    return block;
}

Block diffBlock(const ChangeLine& line) {
    Blocks lines;
    std::ranges::transform(line.diff, std::back_inserter(lines), diffLineBlock);
    if (line.linesLeftOut > 0) {
        const QString more = QObject::tr("More lines: %L1").arg(line.linesLeftOut);
        lines += Block{Kind::ListedLine,
                       {textSpan("  "), line.keyOfMore.isEmpty()
                                            ? textSpan(QObject::tr("%1. An export has them all.").arg(more), "muted")
                                            : linkSpan(more, {TranscriptAction::OpenChangeLine, line.keyOfMore})}};
    }
    return parentBlock(Kind::Listing, lines);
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
    if (!card.asset.isEmpty()) {
        addButton(QObject::tr("Open in editor"), TranscriptAction::OpenAsset, Icon::Open, Button::Flat);
        actions.spans.last().action = {TranscriptAction::OpenAsset, card.asset};
    } else if (std::ranges::any_of(card.lines, &ChangeLine::canShow)) {
        addButton(QObject::tr("Show in editor"), TranscriptAction::ShowChanges, Icon::Target, Button::Flat);
    }
    if (card.canSaveRecipe)
        addButton(QObject::tr("Save as recipe"), TranscriptAction::SaveRecipe, Icon::Recipe, Button::Flat);
    if (card.canRevert)
        addButton(QObject::tr("Revert all"), TranscriptAction::RevertChanges, Icon::Revert, Button::Framed);
    return parentBlock(Kind::CardHead, {subject, actions});
}

} // namespace

Block cardBlock(const ChangeCard& card) {
    Blocks rows{headBlock(card)};
    for (const ChangeLine& line : card.lines) {
        rows += lineBlock(line);
        if (!line.diff.empty())
            rows += diffBlock(line);
    }
    if (card.leftOut > 0) {
        const QString more = QObject::tr("%L1 more in the Changes tab").arg(card.leftOut);
        rows += Block{Kind::CardFoot, {linkSpan(more, {TranscriptAction::ListChanges})}};
    }
    return parentBlock(Kind::Card, rows);
}

} // namespace callsheet::ui::document

#include "ui/transcript/document/card_block.h"

#include "core/base/text.h"
#include "core/tools/approval.h"
#include "ui/transcript/document/code_spans.h"
#include "ui/transcript/document/value_spans.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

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
    const Span state = textSpan(line.state + ' ', line.needsAttention ? "warn" : "muted");
    if (!line.state.isEmpty() && !line.isReverted && !line.showsBefore)
        cell.spans += state;
    if (line.compiles)
        cell.spans += compileSpans(*line.compiles, line.copies);
    const Spans values = valueSpans(line);
    cell.spans += values;
    if (line.isReverted && !values.isEmpty())
        cell.spans += textSpan(" ");
    if (line.isReverted)
        cell.spans += state;
    if (line.isReverted && !line.isPart) {
        cell.spans += linkSpan(QObject::tr("Redo"), {TranscriptAction::RedoChanges, line.key});
        cell.spans.last().tip = QObject::tr("Redo %1").arg(line.label);
    }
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

Block titleCell(const ChangeCard& card) {
    Block subject{.kind = Kind::CardSubject, .columnSpan = 2};
    const Action fold{TranscriptAction::OpenChangeLine, QString::number(card.turn)};
    if (card.isOlder)
        subject.spans += toolSpan(card.isFolded ? Icon::Right : Icon::Down,
                                  card.isFolded ? QObject::tr("Unfold the card") : QObject::tr("Fold the card"), fold);
    subject.spans += Span{.text = card.title, .bold = true};
    if (card.isFolded && card.problems > 0)
        subject.spans += textSpan(QObject::tr("%L1 not made").arg(card.problems), "warn");
    if (card.isFolded && card.showsBefore)
        subject.spans += textSpan(QObject::tr("showing Before"), "warn");
    QStringList notes{card.summary, card.note};
    notes.removeAll(QString());
    if (!notes.isEmpty())
        subject.spans += textSpan(notes.join(" · "), "muted");
    if (card.unsaved && !card.isFolded)
        subject.spans += linkSpan(QObject::tr("Save…"), {TranscriptAction::SaveLevel});
    return subject;
}

Block headBlock(const ChangeCard& card) {
    if (card.isFolded)
        return {Kind::CardFolded, titleCell(card).spans};
    const auto onCard = [&](TranscriptAction action) { return Action{action, QString::number(card.turn)}; };
    Block actions{Kind::CardActions};
    if (!card.asset.isEmpty())
        actions.spans += toolSpan(Icon::Open, QObject::tr("Open in editor"), {TranscriptAction::OpenAsset, card.asset});
    else if (std::ranges::any_of(card.lines, &ChangeLine::canShow))
        actions.spans += toolSpan(Icon::Target, QObject::tr("Show in editor"), onCard(TranscriptAction::ShowChanges));
    if (card.canSaveRecipe)
        actions.spans += toolSpan(Icon::Recipe, QObject::tr("Save as recipe"), onCard(TranscriptAction::SaveRecipe));
    if (card.canCompare) {
        actions.spans += Span{.text = QObject::tr("Before"),
                              .action = onCard(TranscriptAction::ShowBefore),
                              .button = card.showsBefore ? Button::Chosen : Button::Framed};
        actions.spans += Span{.text = QObject::tr("After"),
                              .action = onCard(TranscriptAction::ShowAfter),
                              .button = card.showsBefore ? Button::Framed : Button::Chosen};
    }
    if (card.canRevert)
        actions.spans += buttonSpan(QObject::tr("Revert all"), onCard(TranscriptAction::RevertChanges), Icon::Revert);
    else if (card.canRedo)
        actions.spans += buttonSpan(QObject::tr("Redo all"), onCard(TranscriptAction::RedoChanges), Icon::Running);
    return parentBlock(Kind::CardHead, {titleCell(card), actions});
}

/// Gives the names and the fields the room that they need, as far as the values can spare it.
void fitColumns(Block& block, const std::vector<ChangeLine>& lines) {
    // A card is about a hundred letters wide, so a letter is a percent.
    constexpr qsizetype besideLabel = 9;
    qsizetype label = 0;
    qsizetype field = 0;
    for (const ChangeLine& line : lines) {
        label = std::max(label, line.field.isEmpty() ? 0 : line.label.size() + besideLabel);
        field = std::max(field, line.field.size() + 2);
    }
    block.subjectWidth = static_cast<int>(std::clamp<qsizetype>(label, 22, 42));
    block.fieldWidth = static_cast<int>(std::clamp<qsizetype>(field, 16, 24));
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
    Block block = parentBlock(Kind::Card, rows);
    fitColumns(block, card.lines);
    return block;
}

} // namespace callsheet::ui::document

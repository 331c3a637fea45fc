#include "ui/widget_view/piece_layout.h"

#include "ui/transcript/document/code_spans.h"
#include "ui/widget_view/links.h"

namespace callsheet::ui::widget_view {
namespace {

using document::Block;
using document::Blocks;
using document::Kind;

constexpr int indentStep = 20;

/// What a block takes over from the blocks around it.
struct Nesting {
    const char* colour = "text";
    int textSize = 14;
    int indent = 0;
    int lineGap = 2;
    bool quoted = false;
    /// Of the tools and the folds' titles.
    Qt::Alignment controlAlignment = Qt::AlignLeading;
    QString fold;
};

/// Puts a gap between spans that stand side by side and are not running text. An icon brings its own gap.
Spans spacedOut(const Spans& spans) {
    Spans spaced;
    for (const Span& span : spans) {
        if (!spaced.isEmpty() && !spaced.last().text.isEmpty())
            spaced += Span{.text = "  "};
        spaced += span;
    }
    return spaced;
}

/// How a kind of text differs from the text around it.
struct TextStyle {
    int textSize = 0;
    int spaceAbove = 0;
    const char* colour = nullptr;
    int indent = 0;
    std::optional<Qt::Alignment> alignment;
    bool bold = false;
    bool spacedOut = false;
};

TextStyle textStyleOf(const Block& block, const Nesting& nesting) {
    // clang-format off
    switch (block.kind) {
    case Kind::Typed: return {};
    case Kind::Line: return {.spaceAbove = nesting.lineGap};
    case Kind::Title: return {.textSize = 22, .spaceAbove = 16, .bold = true};
    case Kind::Heading: return {.textSize = std::max(14, 22 - 3 * block.number), .spaceAbove = 16, .bold = true};
    case Kind::HeaderCell: return {.bold = true};
    case Kind::Note: return {.textSize = 12, .colour = "muted"};
    case Kind::Footnote: return {.textSize = 12, .spaceAbove = 6, .colour = "muted"};
    case Kind::Step: return {.spaceAbove = 4, .spacedOut = true};
    case Kind::StepDetail: return {.textSize = 12, .colour = "muted", .indent = indentStep};
    case Kind::Tools: return {.textSize = 12, .spaceAbove = 2, .colour = "muted", .alignment = nesting.controlAlignment,
                              .spacedOut = true};
    case Kind::Fold: return {.textSize = 13, .spaceAbove = 6, .colour = "muted", .alignment = nesting.controlAlignment};
    case Kind::Buttons: return {.textSize = 13, .spaceAbove = 4};
    case Kind::CardFolded:
    case Kind::CardSubject: return {.spacedOut = true};
    case Kind::CardActions: return {.alignment = Qt::AlignTrailing};
    case Kind::CardFoot: return {.indent = indentStep};
    case Kind::ListedLine:
    case Kind::AddedLine:
    case Kind::RemovedLine: return {};
    case Kind::Tile: return {.colour = "link"};
    case Kind::Centred: return {.spaceAbove = 8, .alignment = Qt::AlignHCenter};
    default: return {.spaceAbove = 8};
    }
    // clang-format on
}

Paragraph paragraphOf(const Block& block, const Nesting& nesting) {
    const TextStyle style = textStyleOf(block, nesting);
    Paragraph paragraph{.spans = style.spacedOut ? spacedOut(block.spans) : block.spans,
                        .colour = style.colour != nullptr ? style.colour : nesting.colour,
                        .textSize = style.textSize > 0 ? style.textSize : nesting.textSize,
                        .bold = style.bold,
                        .indent = nesting.indent + style.indent,
                        .spaceAbove = style.spaceAbove,
                        .alignment = style.alignment.value_or(block.alignment),
                        .isRule = block.kind == Kind::Rule};
    if (block.kind == Kind::CardStep || block.kind == Kind::CardRemark)
        paragraph.indent += paragraph.hanging = indentStep;
    if (block.action)
        for (Span& span : paragraph.spans)
            span.action = block.action;
    return paragraph;
}

/// A row of a table or a card. Any other block fills a row alone.
Cells cellsOf(const Block& row, const char* colour) {
    Nesting nesting{.colour = colour, .textSize = 13, .lineGap = 0};
    if (row.children.isEmpty())
        return {Cell{{paragraphOf(row, nesting)}}};
    Cells cells;
    if (row.kind == Kind::Listing) {
        Cell& cell = cells.emplace_back();
        for (const Block& block : row.children) {
            Paragraph& line = cell.paragraphs.emplace_back(paragraphOf(block, nesting));
            line.isListed = true;
            if (block.kind != Kind::ListedLine)
                line.fill = block.kind == Kind::AddedLine ? "added" : "removed";
        }
        return cells;
    }
    if (row.kind == Kind::CardAdvice) {
        Cell& cell = cells.emplace_back();
        for (const Block& block : row.children) {
            cell.paragraphs += paragraphOf(block, nesting);
            nesting.indent = indentStep;
        }
        return cells;
    }
    for (const Block& cell : row.children) {
        nesting.indent = row.kind == Kind::CardMember && cells.isEmpty() ? indentStep : 0;
        cells += Cell{{paragraphOf(cell, nesting)}, cell.columnSpan};
    }
    return cells;
}

QList<int> columnsOfCard(const Block& card) {
    constexpr int actions = 5;
    return {card.subjectWidth, card.fieldWidth, 100 - card.subjectWidth - card.fieldWidth - actions, actions};
}

class PieceLayout {
public:
    Pieces layOut(const Blocks& blocks, const Nesting& nesting) {
        addBlocks(blocks, nesting);
        return std::move(m_pieces);
    }

private:
    void addBlocks(const Blocks& blocks, const Nesting& nesting) {
        for (const Block& block : blocks)
            addBlock(block, nesting);
    }

    void addBlock(const Block& block, Nesting nesting) {
        switch (block.kind) {
        case Kind::Welcome:
        case Kind::Answer:
            return addBlocks(block.children, nesting);
        case Kind::Message:
            nesting.controlAlignment = Qt::AlignTrailing;
            return addBlocks(block.children, nesting);
        case Kind::Thoughts:
        case Kind::Quote:
            nesting.colour = "muted";
            nesting.quoted = block.kind == Kind::Quote;
            return addBlocks(block.children, nesting);
        case Kind::BulletList:
        case Kind::NumberedList:
            return addList(block, nesting);
        case Kind::Bubble:
        case Kind::QueuedBubble:
            return addBubble(block, nesting);
        case Kind::Notice:
        case Kind::CalmNotice:
            return addBox(block.kind == Kind::Notice ? BoxKind::Notice : BoxKind::CalmNotice,
                          {paragraphOf(block, {.textSize = 13})}, nesting);
        case Kind::Code:
            return addCode(block, nesting);
        case Kind::Table:
            return addGrid({.box = BoxKind::Table}, block, nesting);
        case Kind::Tiles:
            return addGrid({.box = BoxKind::Card}, block, nesting);
        case Kind::Card:
            return addGrid({.box = BoxKind::Card, .columnWidths = columnsOfCard(block)}, block, nesting);
        case Kind::Fold:
            return addFold(block, paragraphOf(block, nesting), nesting);
        case Kind::Tools:
            return addTools(block, nesting);
        default:
            addParagraph(paragraphOf(block, nesting), nesting);
        }
    }

    void addParagraph(Paragraph paragraph, const Nesting& nesting) {
        if (!m_marker.isEmpty()) {
            paragraph.hanging = m_markerWidth;
            paragraph.spans.prepend({.text = std::exchange(m_marker, {}) + '\t'});
        }
        m_pieces += Piece{.box = nesting.quoted ? BoxKind::Quote : BoxKind::None,
                          .rows = QList<Cells>(1, {Cell{{paragraph}}}),
                          .fold = nesting.fold};
    }

    void addPiece(Piece piece, const Nesting& nesting) {
        addUnusedMarker(nesting);
        piece.indent = nesting.indent;
        piece.fold = nesting.fold;
        m_pieces += piece;
    }

    void addBox(BoxKind box, const Paragraphs& paragraphs, const Nesting& nesting) {
        addPiece({.box = box, .rows = QList<Cells>(1, {Cell{paragraphs}})}, nesting);
    }

    void addGrid(Piece piece, const Block& grid, const Nesting& nesting) {
        for (const Block& row : grid.children)
            piece.rows.append(cellsOf(row, nesting.colour));
        addPiece(piece, nesting);
    }

    void addCode(const Block& block, const Nesting& nesting) {
        const QString code = block.code.chopped(block.code.endsWith('\n') ? 1 : 0);
        const Paragraph lines{.spans = document::codeSpans(code, block.language), .textSize = 13};
        const Paragraph controls{.spans = block.spans, .textSize = 12, .alignment = Qt::AlignTrailing};
        addPiece({.box = BoxKind::Code,
                  .rows = QList<Cells>(1, {Cell{{lines}}, Cell{{controls}}}),
                  .columnWidths = {88, 12}},
                 nesting);
    }

    /// A box cannot hold a fold, so a bubble's folds follow it.
    void addBubble(const Block& bubble, const Nesting& nesting) {
        Paragraphs paragraphs;
        Blocks folds;
        for (const Block& block : bubble.children) {
            if (block.kind == Kind::Fold)
                folds += block;
            else
                paragraphs += paragraphOf(block, nesting);
        }
        if (!paragraphs.isEmpty())
            addBox(bubble.kind == Kind::Bubble ? BoxKind::Bubble : BoxKind::QueuedBubble, paragraphs, nesting);
        addBlocks(folds, nesting);
    }

    /// A fold among the tools shares their line.
    void addTools(const Block& tools, const Nesting& nesting) {
        Paragraph line = paragraphOf(tools, nesting);
        if (tools.children.isEmpty())
            return addParagraph(line, nesting);
        const Block& fold = tools.children.first();
        const Spans controls = std::exchange(line.spans, fold.spans);
        addFold(fold, line, nesting, Spans{{.text = "  "}} + controls);
    }

    /// The title is there twice, with an arrow for the shut fold and with one for the open fold.
    void addFold(const Block& fold, const Paragraph& title, Nesting nesting, const Spans& afterTitle = {}) {
        nesting.fold = fold.id;
        for (const bool open : {false, true}) {
            Paragraph line = title;
            line.spans.prepend(document::iconSpan(open ? Icon::Down : Icon::Right, "muted"));
            for (Span& span : line.spans)
                span.address = foldLink(fold.id);
            line.spans += afterTitle;
            addParagraph(line, nesting);
            m_pieces.last().whileOpen = open;
        }
        addBlocks(fold.children,
                  {.colour = "muted", .textSize = 13, .indent = indentStep, .quoted = true, .fold = fold.id});
    }

    void addList(const Block& list, const Nesting& outside) {
        addUnusedMarker(outside);
        qint64 number = list.number;
        const int width = 16 + 9 * static_cast<int>(QString::number(number + list.children.size() - 1).size());
        for (const Block& item : list.children) {
            Nesting nesting = outside;
            if (item.kind == Kind::Item) {
                nesting.indent += width;
                m_marker = list.kind == Kind::NumberedList ? QString::number(number++) + '.' : " •";
                m_markerWidth = width;
            } else {
                constexpr int tickBoxWidth = 17;
                nesting.indent += width - tickBoxWidth;
            }
            addBlocks(item.children, nesting);
            addUnusedMarker(nesting);
        }
    }

    /// For an item that does not start with a paragraph.
    void addUnusedMarker(const Nesting& nesting) {
        if (!m_marker.isEmpty())
            addParagraph(paragraphOf({Kind::Line}, nesting), nesting);
    }

    Pieces m_pieces;
    /// The bullet or number that the next paragraph starts with.
    QString m_marker;
    int m_markerWidth = 0;
};

} // namespace

Pieces piecesOf(const Blocks& blocks, const QString& fold) {
    const Nesting insideFold{.textSize = 13, .indent = indentStep, .fold = fold};
    return PieceLayout().layOut(blocks, fold.isEmpty() ? Nesting() : insideFold);
}

} // namespace callsheet::ui::widget_view

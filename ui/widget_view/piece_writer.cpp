#include "ui/widget_view/piece_writer.h"

#include "ui/widget_view/links.h"

#include <QTextDocument>
#include <QTextTable>

namespace callsheet::ui::widget_view {
namespace {

using document::Button;

bool hasButton(const Paragraph& paragraph) {
    return std::ranges::any_of(
        paragraph.spans, [](const Span& span) { return span.button != Button::None && span.button != Button::Value; });
}

bool startsWithButton(const Cell& cell) {
    return hasButton(cell.paragraphs.first());
}

/// Replaces the characters that would each start a paragraph, among them Qt's own marks for the ends of a table.
QString inOneParagraph(QString text) {
    for (QChar& letter : text.remove('\r'))
        if (letter == '\n' || letter == QChar::ParagraphSeparator || letter == u'\xfdd0' || letter == u'\xfdd1')
            letter = QChar::LineSeparator;
    return text;
}

bool isBubble(const Piece& piece) {
    return piece.box == BoxKind::Bubble || piece.box == BoxKind::QueuedBubble;
}

} // namespace

void PieceWriter::write(QTextCursor& cursor, const Piece& piece) const {
    if (isBubble(piece)) {
        // Qt moves a right-aligned table too far by the left margin of what holds it, so this frame has none.
        const QTextFrame* holder = cursor.insertFrame({});
        collapse(cursor);
        writeBox(cursor, piece);
        cursor.setPosition(holder->lastPosition() + 1);
        return collapse(cursor);
    }
    if (piece.box != BoxKind::None)
        return writeBox(cursor, piece);
    for (const Paragraph& paragraph : piece.rows.first().first().paragraphs) {
        cursor.insertBlock({}, {});
        writeParagraph(cursor, paragraph);
    }
}

void PieceWriter::collapse(QTextCursor& cursor) {
    QTextBlockFormat format;
    format.setLineHeight(0, QTextBlockFormat::FixedHeight);
    cursor.setBlockFormat(format);
}

void PieceWriter::writeBox(QTextCursor& cursor, const Piece& piece) const {
    const int columns = static_cast<int>(std::max(piece.columnWidths.size(), piece.rows.first().size()));
    QTextTable* table = cursor.insertTable(static_cast<int>(piece.rows.size()), columns, tableFormat(piece));
    for (int row = 0; const Cells& cells : piece.rows) {
        for (int column = 0; const Cell& cell : cells) {
            const int columnSpan = &cell == &cells.last() ? columns - column : cell.columnSpan;
            if (columnSpan > 1)
                table->mergeCells(row, column, 1, columnSpan);
            QTextTableCell tableCell = table->cellAt(row, column);
            QTextTableCellFormat format = cellFormat(piece.box, row, column);
            column += columnSpan;
            // A button's frame needs room above it, which a cell's first paragraph cannot make.
            if (row == 0 && std::ranges::any_of(cells, startsWithButton))
                format.setTopPadding(zoomed(16));
            tableCell.setFormat(format);
            QTextCursor inside = tableCell.firstCursorPosition();
            for (const Paragraph& paragraph : cell.paragraphs) {
                if (&paragraph != &cell.paragraphs.first())
                    inside.insertBlock({}, {});
                writeParagraph(inside, paragraph);
            }
        }
        ++row;
    }
    cursor.setPosition(table->lastPosition() + 1);
    collapse(cursor);
}

void PieceWriter::writeParagraph(QTextCursor& cursor, const Paragraph& paragraph) const {
    QTextBlockFormat format;
    format.setAlignment(paragraph.alignment);
    format.setLeftMargin(zoomed(paragraph.indent));
    format.setTopMargin(zoomed(paragraph.spaceAbove));
    // A button's frame needs room around its text.
    format.setLineHeight(zoomed(hasButton(paragraph) ? 14 : 4), QTextBlockFormat::LineDistanceHeight);
    if (hasButton(paragraph))
        format.setTopMargin(format.topMargin() + zoomed(6));
    if (paragraph.hanging > 0) {
        format.setTextIndent(-zoomed(paragraph.hanging));
        format.setTabPositions({QTextOption::Tab(zoomed(paragraph.hanging), QTextOption::LeftTab)});
    }
    // A fill covers only the lines themselves, so the lines of a listing have no distance between them.
    if (paragraph.isListed)
        format.setLineHeight(0, QTextBlockFormat::SingleHeight);
    if (!paragraph.fill.isEmpty())
        format.setBackground(m_theme.colour(paragraph.fill.constData()));
    if (paragraph.isRule)
        format.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                           QTextLength(QTextLength::PercentageLength, 100));
    cursor.setBlockFormat(format);

    for (const Span& span : paragraph.spans)
        writeSpan(cursor, span, paragraph);
}

void PieceWriter::writeSpan(QTextCursor& cursor, const Span& span, const Paragraph& paragraph) const {
    const QTextCharFormat format = charFormat(span, paragraph);
    QString text = inOneParagraph(span.text);
    if (span.button != Button::None) {
        constexpr qsizetype longestUnbroken = 40;
        if (text.size() <= longestUnbroken)
            text.replace(' ', QChar::Nbsp);
        // A line could otherwise end between the icon and its words.
        if (span.icon)
            text.prepend(QChar::Nbsp);
        const QString padding(span.button == Button::Value ? 2 : 3, QChar::Nbsp);
        cursor.insertText(padding, format);
        text += padding;
    }
    if (span.icon || span.swatch.isValid() || !span.picture.isEmpty() || span.slider || span.isOn)
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), objectFormat(span, format));
    cursor.insertText(text, format);
    if (span.button != Button::None || (!span.picture.isEmpty() && span.earlierPicture.isEmpty()))
        cursor.insertText("  ", charFormat({}, paragraph));
}

QTextTableFormat PieceWriter::tableFormat(const Piece& piece) const {
    QTextTableFormat format;
    format.setProperty(BoxProperty, static_cast<int>(piece.box));
    format.setBorder(0);
    format.setBorderCollapse(false);
    format.setCellSpacing(0);
    format.setLeftMargin(zoomed(isBubble(piece) ? 60 : piece.indent));
    format.setTopMargin(zoomed(piece.box == BoxKind::Quote ? 0 : isBubble(piece) ? 14 : 8));
    format.setBottomMargin(zoomed(piece.box == BoxKind::Quote ? 0 : 2));
    if (isBubble(piece))
        format.setAlignment(Qt::AlignRight);
    else if (piece.box != BoxKind::Table)
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QList<QTextLength> widths;
    for (const int percent : piece.columnWidths)
        widths += QTextLength(QTextLength::PercentageLength, percent);
    format.setColumnWidthConstraints(widths);
    return format;
}

QTextTableCellFormat PieceWriter::cellFormat(BoxKind box, int row, int column) const {
    QTextTableCellFormat format;
    format.setLeftPadding(zoomed(box == BoxKind::Card && column > 0 ? 4 : 12));
    format.setRightPadding(zoomed(box == BoxKind::Card ? 4 : 12));
    // Each line of text already has some space below it.
    format.setTopPadding(zoomed(box == BoxKind::Quote ? 0 : 8));
    format.setBottomPadding(zoomed(box == BoxKind::Quote ? 0 : 4));
    // The box is drawn from where its first cell's text is.
    if (box == BoxKind::Card && row > 0)
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    if (row > 0) {
        format.setTopBorder(1);
        format.setTopBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setTopBorderBrush(m_theme.colour("line"));
    }
    return format;
}

QTextCharFormat PieceWriter::charFormat(const Span& span, const Paragraph& paragraph) const {
    QTextCharFormat format;
    const QByteArray& colour = span.colour.isEmpty() ? paragraph.colour : span.colour;
    format.setForeground(m_theme.colour(span.button == Button::Primary ? "onAccent" : colour.constData()));
    format.setProperty(QTextFormat::FontPixelSize,
                       zoomed(span.code ? std::min(paragraph.textSize, 13) : paragraph.textSize));
    if (span.bold || paragraph.bold || span.button == Button::Chosen)
        format.setFontWeight(QFont::DemiBold);
    format.setFontItalic(span.italic);
    format.setFontStrikeOut(span.struck);
    if (span.code || paragraph.isListed)
        format.setFontFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "Courier New"});
    if (span.code)
        format.setBackground(m_theme.colour("window"));
    if (span.action || !span.address.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(span.action ? actionLink(*span.action) : span.address);
        format.setFontUnderline(!span.action && span.tip == span.address);
    }
    if (!span.tip.isEmpty())
        format.setToolTip(Qt::convertFromPlainText(span.tip));
    // In the order of `Button`.
    constexpr std::array<const char*, 5> fills{nullptr, "card", "accent", "hover", "base"};
    if (const char* fill = fills.at(static_cast<size_t>(span.button))) {
        format.setProperty(ButtonFillProperty, m_theme.colour(fill));
        format.setProperty(ButtonPaddingProperty, span.button == Button::Value ? 2 : 5);
    }
    if (span.isDragged)
        format.setProperty(DraggedProperty, true);
    return format;
}

QTextCharFormat PieceWriter::objectFormat(const Span& span, QTextCharFormat format) const {
    format.setObjectType(inlineObjectType);
    format.setProperty(SizeProperty, QSizeF(span.picture.isEmpty() ? QSize(20, 12) : span.pictureSize) * m_zoom);
    if (span.slider) {
        format.setProperty(SizeProperty, QSizeF(120, 12) * m_zoom);
        format.setProperty(SliderProperty, *span.slider);
    } else if (span.isOn) {
        format.setProperty(SizeProperty, QSizeF(28, 12) * m_zoom);
        format.setProperty(SwitchProperty, *span.isOn);
    } else if (span.icon) {
        format.setProperty(IconProperty, static_cast<int>(*span.icon));
        format.setProperty(ColourProperty, span.colour.isEmpty() ? QByteArray("text") : span.colour);
    } else if (span.swatch.isValid()) {
        format.setProperty(ColourProperty, span.swatch);
    } else {
        format.setProperty(PictureProperty, span.picture);
        if (!span.earlierPicture.isEmpty())
            format.setProperty(EarlierPictureProperty, span.earlierPicture);
    }
    return format;
}

} // namespace callsheet::ui::widget_view

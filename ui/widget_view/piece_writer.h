#pragma once

#include "ui/theme/theme.h"
#include "ui/widget_view/piece.h"

#include <QTextCursor>

namespace callsheet::ui::widget_view {

/// What the writer leaves in the document's formats, for the code that paints it.
enum FormatProperty : int { // NOLINT(performance-enum-size): Qt takes an int.
    BoxProperty = QTextFormat::UserProperty,
    ButtonFillProperty,
    IconProperty,
    ColourProperty,
    SizeProperty,
    PictureProperty,
    EarlierPictureProperty,
    ButtonPaddingProperty,
    SliderProperty,
    SwitchProperty,
    DraggedProperty,
};
/// The type of an icon, a swatch, a picture, a slider or a switch in the text.
constexpr int inlineObjectType = QTextFormat::UserObject;

/// Writes pieces into a document, in a theme's colours and at a zoom.
class PieceWriter {
public:
    PieceWriter(const Theme& theme, double zoom) : m_theme(theme), m_zoom(zoom) {}

    /// The cursor must be at the end of a paragraph, and is left at the end of one.
    void write(QTextCursor& cursor, const Piece& piece) const;
    /// For the empty paragraphs that a document must have at its start and after each table.
    static void collapse(QTextCursor& cursor);

private:
    void writeBox(QTextCursor& cursor, const Piece& piece) const;
    void writeParagraph(QTextCursor& cursor, const Paragraph& paragraph) const;
    void writeSpan(QTextCursor& cursor, const Span& span, const Paragraph& paragraph) const;
    [[nodiscard]] QTextTableFormat tableFormat(const Piece& piece) const;
    [[nodiscard]] QTextTableCellFormat cellFormat(BoxKind box, int row, int column) const;
    [[nodiscard]] QTextCharFormat charFormat(const Span& span, const Paragraph& paragraph) const;
    /// Adds the span's icon, swatch or picture to the format of its text.
    [[nodiscard]] QTextCharFormat objectFormat(const Span& span, QTextCharFormat format) const;
    [[nodiscard]] int zoomed(int length) const { return qRound(length * m_zoom); }

    const Theme& m_theme;
    double m_zoom;
};

} // namespace callsheet::ui::widget_view

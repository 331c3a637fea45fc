#pragma once

#include "ui/transcript/document/document.h"

/// The transcript in Qt Widgets. Blocks are laid out as pieces on the thread pool, and pieces are written into a text
/// document.
namespace callsheet::ui::widget_view {

using document::Span;
using document::Spans;

/// Lengths are in pixels, before any zoom.
struct Paragraph {
    Spans spans;
    /// For the spans that have no colour of their own.
    QByteArray colour = "text";
    int textSize = 14;
    bool bold = false;
    int indent = 0;
    /// How far the first line starts before the others, to hold a list's marker.
    int hanging = 0;
    int spaceAbove = 0;
    Qt::Alignment alignment = Qt::AlignLeading;
    bool isRule = false;
    /// Whether this is a line of a listing: in a fixed width, on `fill` if that is set.
    bool isListed = false;
    QByteArray fill;

    bool operator==(const Paragraph&) const = default;
};
using Paragraphs = QList<Paragraph>;

struct Cell {
    Paragraphs paragraphs;
    int columnSpan = 1;

    bool operator==(const Cell&) const = default;
};
using Cells = QList<Cell>;

enum class BoxKind : std::uint8_t { None, Bubble, QueuedBubble, Notice, CalmNotice, Code, Quote, Card, Table };

/// The unit that is added to the document or taken out of it: paragraphs, alone or in a grid inside a box.
struct Piece {
    BoxKind box = BoxKind::None;
    /// The last cell of a short row spans the remaining columns.
    QList<Cells> rows;
    /// In percent. Without widths, the contents decide.
    QList<int> columnWidths;
    /// Of the box. Paragraphs have their own.
    int indent = 0;
    /// If set, the piece shows only while that fold is open, or only while it is shut.
    QString fold;
    bool whileOpen = true;

    bool operator==(const Piece&) const = default;
};
using Pieces = QList<Piece>;

} // namespace callsheet::ui::widget_view

#include "ui/widget_view/sections.h"

#include <QTextDocument>
#include <numeric>
#include <utility>

namespace callsheet::ui::widget_view {
namespace {

QString textIn(const Piece& piece) {
    QString text;
    for (const Cells& cells : piece.rows)
        for (const Cell& cell : cells)
            for (const Paragraph& paragraph : cell.paragraphs)
                for (const Span& span : paragraph.spans)
                    text += span.text;
    return text;
}

} // namespace

Sections::Sections(QTextDocument& document) : m_document(document) {
    clear();
}

void Sections::put(SectionPieces section) {
    const auto old = std::find_if(m_sections.rbegin(), m_sections.rend(),
                                  [&](const Section& other) { return other.wanted.id == section.id; });
    if (old == m_sections.rend())
        return insert(std::move(section), m_sections.size() - 1);
    old->wanted = std::move(section);
    old->stale = true;
}

void Sections::insert(SectionPieces section, size_t index) {
    auto position = m_sections.begin() + static_cast<std::ptrdiff_t>(index);
    if (!section.fold.isEmpty()) {
        const auto last = std::find_if(std::reverse_iterator(position), m_sections.rend(), [&](const Section& other) {
            return other.wanted.fold == section.fold || other.wanted.id == section.fold;
        });
        if (last != m_sections.rend())
            position = last.base();
    }
    m_sections.insert(position, {.wanted = std::move(section)});
}

void Sections::setClosing(Pieces pieces) {
    m_sections.back().wanted.pieces = std::move(pieces);
    m_sections.back().stale = true;
}

void Sections::prepend(Pieces opening, std::vector<SectionPieces> older) {
    // The later sections are set aside, so that each insertion is near the end of the list.
    std::vector<Section> later(std::move_iterator(m_sections.begin() + 1), std::move_iterator(m_sections.end()));
    m_sections.resize(1);
    m_sections.front().wanted.pieces = std::move(opening);
    m_sections.front().stale = true;
    for (SectionPieces& section : older)
        insert(std::move(section), m_sections.size());
    m_heldBack = m_sections.size();
    std::ranges::move(later, std::back_inserter(m_sections));
}

bool Sections::releaseOlder(size_t count) {
    return std::exchange(m_heldBack, m_heldBack - std::min(m_heldBack, count)) > 0;
}

void Sections::toggleFold(const QString& fold) {
    if (!m_openFolds.remove(fold))
        m_openFolds.insert(fold);
    markStale();
}

void Sections::openFoldsOf(const QString& id) {
    for (const Section& section : m_sections)
        if (section.wanted.id == id)
            for (const Piece& piece : section.wanted.pieces)
                m_openFolds.insert(piece.fold);
    markStale();
}

void Sections::openFoldsWhere(const std::function<bool(const QString&)>& matches) {
    const qsizetype openBefore = m_openFolds.size();
    for (const Section& section : m_sections) {
        // A fold's title is there twice, and the copy for the open fold is no reason to open it.
        bool afterShutTitle = false;
        for (const Piece& piece : section.wanted.pieces) {
            if (!piece.fold.isEmpty() && piece.whileOpen && !afterShutTitle && matches(textIn(piece)))
                m_openFolds.insert(piece.fold);
            afterShutTitle = !piece.whileOpen;
        }
    }
    if (m_openFolds.size() != openBefore)
        markStale();
}

void Sections::markStale() {
    for (Section& section : m_sections)
        section.stale = true;
}

void Sections::write(const PieceWriter& writer) {
    // The document lays out everything between the first and the last edit of a block, so each run of neighbouring
    // sections is one block.
    QTextCursor edits(&m_document);
    edits.beginEditBlock();
    int position = 0;
    bool inRun = false;
    const auto isVisible = [this](const Piece& piece) {
        return piece.fold.isEmpty() || m_openFolds.contains(piece.fold) == piece.whileOpen;
    };
    for (size_t index = 0; Section& section : m_sections) {
        const bool isDue = index++ >= m_heldBack && std::exchange(section.stale, false);
        Pieces visible;
        if (isDue)
            std::ranges::copy_if(std::as_const(section.wanted.pieces), std::back_inserter(visible), isVisible);
        if (isDue && visible != section.written) {
            rewrite(section, visible, position, writer);
            inRun = true;
        } else if (inRun && section.length > 0) {
            edits.endEditBlock();
            edits.beginEditBlock();
            inRun = false;
        }
        position += section.length;
    }
    edits.endEditBlock();
}

void Sections::rewrite(Section& section, const Pieces& visible, int position, const PieceWriter& writer) {
    const qsizetype kept = std::ranges::mismatch(visible, std::as_const(section.written)).in1 - visible.begin();
    const int end = position + section.length;
    section.lengths.resize(kept);
    section.length = std::reduce(section.lengths.begin(), section.lengths.end());

    QTextCursor cursor(&m_document);
    cursor.setPosition(position + section.length);
    // An empty paragraph would take on the format of the last one removed after it.
    const QTextBlockFormat formatBefore = cursor.blockFormat();
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    if (cursor.blockFormat() != formatBefore)
        cursor.setBlockFormat(formatBefore);

    for (const Piece& piece : visible.sliced(kept)) {
        const int start = cursor.position();
        writer.write(cursor, piece);
        section.lengths += cursor.position() - start;
        section.length += section.lengths.last();
    }
    section.written = visible;
}

void Sections::erase() {
    QTextCursor cursor(&m_document);
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    PieceWriter::collapse(cursor);
    for (Section& section : m_sections)
        section = {.wanted = section.wanted};
}

void Sections::clear() {
    m_sections.assign(2, {});
    m_heldBack = 0;
    m_openFolds.clear();
    erase();
}

QTextCursor Sections::selectionOf(const QString& id) const {
    QTextCursor cursor(&m_document);
    int position = 0;
    for (const Section& section : m_sections) {
        if (section.wanted.id == id && section.length > 0) {
            // A section starts with the break that ends the paragraph before it.
            cursor.setPosition(position + 1);
            cursor.setPosition(position + section.length, QTextCursor::KeepAnchor);
        }
        position += section.length;
    }
    return cursor;
}

} // namespace callsheet::ui::widget_view

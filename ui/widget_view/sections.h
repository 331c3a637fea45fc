#pragma once

#include "ui/widget_view/piece_writer.h"

#include <QSet>
#include <vector>

namespace callsheet::ui::widget_view {

/// A section of the chat's document, laid out.
struct SectionPieces {
    QString id;
    QString fold;
    Pieces pieces;
};

/// Keeps a text document in step with sections of pieces, and rewrites only the pieces that differ.
class Sections {
public:
    explicit Sections(QTextDocument& document);

    // These changes show at the next `write`.

    /// Replaces the section with this id, or adds it at the end of its fold or of the chat.
    void put(SectionPieces section);
    /// Sets all that follows the last section.
    void setClosing(Pieces pieces);
    /// Adds sections above the others, but holds them back until `releaseOlder`.
    void prepend(Pieces opening, std::vector<SectionPieces> older);
    /// Lets the latest few of the held-back sections be written. False if none was left.
    bool releaseOlder(size_t count);
    void toggleFold(const QString& fold);
    void openFoldsOf(const QString& id);
    void openFoldsWhere(const std::function<bool(const QString& text)>& matches);

    void write(const PieceWriter& writer);
    /// Empties the document, so that the next `write` writes everything afresh.
    void erase();
    /// Empties the document, and forgets the sections.
    void clear();

    /// Selects nothing if there is no such section.
    [[nodiscard]] QTextCursor selectionOf(const QString& id) const;

private:
    struct Section {
        SectionPieces wanted;
        Pieces written;
        /// How many characters each written piece takes.
        QList<int> lengths;
        int length = 0;
        bool stale = true;
    };

    /// Inserts a section after the last one of its fold, or else at `index`.
    void insert(SectionPieces section, size_t index);
    void rewrite(Section& section, const Pieces& visible, int position, const PieceWriter& writer);
    void markStale();

    QTextDocument& m_document;
    /// The first is the opening and the last is the closing.
    std::vector<Section> m_sections;
    /// How many sections at the start are not to be written yet.
    size_t m_heldBack = 0;
    QSet<QString> m_openFolds;
};

} // namespace callsheet::ui::widget_view

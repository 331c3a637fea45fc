#include "ui/transcript/document/markdown.h"

#include "core/net/http.h"
#include "ui/transcript/document/markdown_shape.h"
#include "ui/transcript/document/plain_math.h"

#include <QRegularExpression>
#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <mutex>

namespace callsheet::ui::document {
namespace {

using Tree = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

Tree parsedTree(const QString& text, const MarkdownShape& shape) {
    // The extensions keep their special characters in globals.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser* parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    for (const auto& [name, wanted] :
         {std::pair("strikethrough", true), {"table", shape.tables}, {"autolink", shape.autolinks}})
        if (wanted)
            cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name));
    const QByteArray bytes = text.toUtf8();
    cmark_parser_feed(parser, bytes.constData(), bytes.size());
    Tree tree(cmark_parser_finish(parser), cmark_node_free);
    cmark_parser_free(parser);
    return tree;
}

bool isDeeperThan(cmark_node* node, int depth) {
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr; child = cmark_node_next(child))
        if (depth == 0 || isDeeperThan(child, depth - 1))
            return true;
    return false;
}

QString literalOf(cmark_node* node) {
    return QString::fromUtf8(cmark_node_get_literal(node));
}

/// An extension's types of node have no fixed numbers.
bool hasType(cmark_node* node, QByteArrayView type) {
    return type == QByteArrayView(cmark_node_get_type_string(node));
}

Blocks unparsedBlocks(const QString& text) {
    Blocks blocks{{Kind::Unparsed, {{.text = text.left(longestMarkdown)}}}};
    if (text.size() > longestMarkdown)
        blocks += textBlock(Kind::Footnote, QObject::tr("The rest is too long to show. Copy or export has all of it."));
    return blocks;
}

/// Turns `[x]` or `[ ]` at the start of an item into one character. False if the item starts with neither.
bool drawTickBox(cmark_node* item) {
    cmark_node* first = cmark_node_first_child(cmark_node_first_child(item));
    const QString text = cmark_node_get_type(first) == CMARK_NODE_TEXT ? literalOf(first) : QString();
    const bool ticked = text.startsWith("[x] ", Qt::CaseInsensitive);
    if (!ticked && !text.startsWith("[ ] "))
        return false;
    cmark_node_set_literal(first, ((ticked ? "☑" : "☐") + text.mid(3)).toUtf8().constData());
    return true;
}

Block codeBlock(cmark_node* node) {
    const QString code = literalOf(node);
    return {.kind = Kind::Code,
            .spans = {linkSpan(QObject::tr("Copy"), {TranscriptAction::CopyText, code})},
            .code = code,
            .language = QString::fromUtf8(cmark_node_get_fence_info(node)).simplified().section(' ', 0, 0)};
}

class TreeReader {
public:
    explicit TreeReader(const KnownNames& names) : m_names(names) {}

    [[nodiscard]] Blocks blocksIn(cmark_node* parent, Kind paragraphKind = Kind::Paragraph) const {
        Blocks blocks;
        for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node))
            blocks += blockOf(node, paragraphKind);
        return blocks;
    }

private:
    [[nodiscard]] Block blockOf(cmark_node* node, Kind paragraphKind) const {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_HEADING:
            return {.kind = Kind::Heading, .spans = spansIn(node), .number = cmark_node_get_heading_level(node)};
        case CMARK_NODE_HTML_BLOCK:
            return {Kind::Unparsed, {{.text = literalOf(node).trimmed()}}};
        case CMARK_NODE_THEMATIC_BREAK:
            return {Kind::Rule};
        case CMARK_NODE_BLOCK_QUOTE:
            return parentBlock(Kind::Quote, blocksIn(node));
        case CMARK_NODE_LIST:
            return listBlock(node);
        case CMARK_NODE_CODE_BLOCK:
            return codeBlock(node);
        default:
            return hasType(node, "table") ? tableBlock(node) : Block{paragraphKind, spansIn(node)};
        }
    }

    [[nodiscard]] Block listBlock(cmark_node* node) const {
        const bool numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
        const Kind paragraphKind = cmark_node_get_list_tight(node) != 0 ? Kind::Line : Kind::Paragraph;
        Block list{.kind = numbered ? Kind::NumberedList : Kind::BulletList, .number = cmark_node_get_list_start(node)};
        for (cmark_node* item = cmark_node_first_child(node); item != nullptr; item = cmark_node_next(item)) {
            const bool hasTickBox = drawTickBox(item);
            list.children +=
                parentBlock(hasTickBox && !numbered ? Kind::TaskItem : Kind::Item, blocksIn(item, paragraphKind));
        }
        return list;
    }

    [[nodiscard]] Block tableBlock(cmark_node* node) const {
        const uint8_t* alignments = cmark_gfm_extensions_get_table_alignments(node);
        Block table{Kind::Table};
        for (cmark_node* row = cmark_node_first_child(node); row != nullptr; row = cmark_node_next(row)) {
            Blocks cells;
            for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr; cell = cmark_node_next(cell)) {
                const uint8_t side = alignments[cells.size()];
                cells += Block{table.children.isEmpty() ? Kind::HeaderCell : Kind::TableCell, spansIn(cell)};
                if (side == 'r' || side == 'c')
                    cells.last().alignment = side == 'r' ? Qt::AlignRight : Qt::AlignHCenter;
            }
            table.children += parentBlock(Kind::TableRow, cells);
        }
        return table;
    }

    [[nodiscard]] Spans spansIn(cmark_node* parent, const Span& style = {}) const {
        Spans spans;
        for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node))
            spans += spansOf(node, style);
        return spans;
    }

    [[nodiscard]] Spans spansOf(cmark_node* node, Span span) const {
        // A table's cell has no other way to break a line.
        static const QRegularExpression lineBreak(R"(\A<br ?/?>\z)", QRegularExpression::CaseInsensitiveOption);
        const bool insideLink = !span.address.isEmpty();
        span.text = literalOf(node);
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
            if (insideLink)
                return {span};
            span.text = withPlainMath(span.text);
            return withNameLinks(span, m_names);
        case CMARK_NODE_CODE:
            // A name in backticks looks like every other link to the editor.
            span.code = insideLink || !m_names.pathsByLabel.contains(span.text);
            return span.code ? Spans{span} : withNameLinks(span, m_names);
        case CMARK_NODE_HTML_INLINE:
            if (span.text.contains(lineBreak))
                span.text = "\n";
            return {span};
        case CMARK_NODE_SOFTBREAK:
            span.text = " ";
            return {span};
        case CMARK_NODE_LINEBREAK:
            span.text = "\n";
            return {span};
        case CMARK_NODE_LINK:
        case CMARK_NODE_IMAGE:
            span.text = QString::fromUtf8(cmark_node_get_url(node));
            if (const QUrl url(span.text); isWebAddress(url)) {
                span.colour = "link";
                // The text may name one site while the link goes to another.
                span.tip = span.address = url.toEncoded();
            }
            return cmark_node_first_child(node) == nullptr ? Spans{span} : spansIn(node, span);
        default:
            span.bold |= cmark_node_get_type(node) == CMARK_NODE_STRONG;
            span.italic |= cmark_node_get_type(node) == CMARK_NODE_EMPH;
            span.struck |= hasType(node, "strikethrough");
            return spansIn(node, span);
        }
    }

    const KnownNames& m_names;
};

} // namespace

Blocks markdownBlocks(const QString& text, const KnownNames& names) {
    constexpr int deepest = 64;
    const MarkdownShape shape = text.size() > longestMarkdown ? MarkdownShape() : shapeOfMarkdown(text);
    if (!shape.parsable)
        return unparsedBlocks(text);
    const Tree tree = parsedTree(text, shape);
    if (isDeeperThan(tree.get(), deepest))
        return unparsedBlocks(text);
    cmark_consolidate_text_nodes(tree.get());
    return TreeReader(names).blocksIn(tree.get());
}

} // namespace callsheet::ui::document

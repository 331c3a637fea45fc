#include "ui/transcript/markdown.h"

#include "core/net/http.h"
#include "ui/transcript/markdown_shape.h"

#include <QObject>
#include <QUrl>
#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <memory>
#include <mutex>

namespace callsheet::ui {
namespace {

template <typename Value>
using Owned = std::unique_ptr<Value, void (*)(Value*)>;

QStringList asPlainText(const QString& text) {
    QStringList blocks("<p class=plain>" + text.left(longestMarkdown).toHtmlEscaped() + "</p>");
    if (text.size() > longestMarkdown)
        blocks += "<p class=quiet>" +
                  QObject::tr("The rest is too long to show. Copy or export has all of it.").toHtmlEscaped() + "</p>";
    return blocks;
}

cmark_node* textNode(const char* literal) {
    cmark_node* text = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(text, literal);
    return text;
}

void replaceNode(cmark_node* old, cmark_node* replacement) {
    cmark_node_replace(old, replacement);
    cmark_node_free(old);
}

/// An image becomes a link to it, and a link that is not to the web becomes its text.
void tameLink(cmark_node* node) {
    const QUrl url(QString::fromUtf8(cmark_node_get_url(node)));
    const bool toWeb = isWebAddress(url);
    if (cmark_node_first_child(node) == nullptr)
        cmark_node_append_child(node, textNode(cmark_node_get_url(node)));
    cmark_node* link = toWeb ? cmark_node_new(CMARK_NODE_LINK) : nullptr;
    if (toWeb) {
        cmark_node_set_url(link, url.toEncoded().constData());
        // The text may name one place while the link goes to another.
        cmark_node_set_title(link, url.toEncoded().constData());
        cmark_node_insert_before(node, link);
    }
    for (cmark_node *child = cmark_node_first_child(node), *next = nullptr; child != nullptr; child = next) {
        next = cmark_node_next(child);
        toWeb ? cmark_node_append_child(link, child) : cmark_node_insert_before(node, child);
    }
    cmark_node_free(node);
}

/// False if the tree is too deep to show.
bool tame(cmark_node* node, int depth) {
    constexpr int deepest = 64;
    if (depth > deepest)
        return false;
    for (cmark_node *child = cmark_node_first_child(node), *next = nullptr; child != nullptr; child = next) {
        next = cmark_node_next(child);
        if (!tame(child, depth + 1))
            return false;
    }
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_INLINE) {
        replaceNode(node, textNode(cmark_node_get_literal(node)));
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        cmark_node* block = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
        cmark_node_set_on_enter(block, "<p class=plain>");
        cmark_node_set_on_exit(block, "</p>");
        cmark_node_append_child(block, textNode(cmark_node_get_literal(node)));
        replaceNode(node, block);
    } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        tameLink(node);
    }
    return true;
}

} // namespace

QStringList renderMarkdown(const QString& text) {
    const MarkdownShape shape = text.size() > longestMarkdown ? MarkdownShape() : shapeOfMarkdown(text);
    if (!shape.parsable)
        return asPlainText(text);
    // The extensions keep their special characters in globals.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);
    cmark_gfm_core_extensions_ensure_registered();
    const Owned<cmark_parser> parser(cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    for (const auto& [name, wanted] :
         {std::pair("strikethrough", true), {"table", shape.tables}, {"autolink", shape.autolinks}})
        if (wanted)
            cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    const QByteArray bytes = text.toUtf8();
    cmark_parser_feed(parser.get(), bytes.constData(), bytes.size());
    const Owned<cmark_node> document(cmark_parser_finish(parser.get()), cmark_node_free);
    if (!tame(document.get(), 0))
        return asPlainText(text);

    QStringList blocks;
    for (cmark_node* block = cmark_node_first_child(document.get()); block != nullptr; block = cmark_node_next(block)) {
        char* html = cmark_render_html(block, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser.get()));
        blocks += QString::fromUtf8(html);
        cmark_get_default_mem_allocator()->free(html);
    }
    return blocks;
}

} // namespace callsheet::ui

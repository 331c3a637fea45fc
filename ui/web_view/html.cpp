#include "ui/web_view/html.h"
#include "ui/transcript/view_controls.h"

#include <QStringBuilder>

namespace callsheet::ui {
namespace {

using document::Button;
using document::Kind;

/// Nothing for an empty value.
QString attribute(const char* name, const QString& value) {
    return value.isEmpty() ? QString() : QString(u' ' % QLatin1String(name) % u"=\"" % value.toHtmlEscaped() % u'"');
}

QString element(const QString& tag, const QString& attributes, const QString& innerHtml) {
    return u'<' % tag % attributes % u'>' % innerHtml % u"</" % tag % u'>';
}

QString actionAttributes(const document::Action& action) {
    return attribute("data-action", QString::number(static_cast<int>(action.kind))) +
           attribute("data-argument", action.argument);
}

QString iconHtml(Icon icon) {
    return element("span", R"( class="icon" aria-hidden="true")", QString::fromUtf8(svgOf(icon)));
}

QString controlClass(const document::Span& span) {
    switch (span.button) {
    case Button::Framed:
        return "push";
    case Button::Primary:
        return "push primary";
    case Button::Chosen:
        return "push chosen";
    case Button::Value:
        return "value";
    case Button::None:
        break;
    }
    if (!span.action)
        return {};
    return !span.picture.isEmpty() ? "picture" : span.text.isEmpty() ? "tool" : "name";
}

QString contentHtml(const document::Span& span) {
    QString html = span.text.toHtmlEscaped();
    for (const auto& [wanted, tag] :
         {std::pair(span.code, "code"), {span.bold, "strong"}, {span.italic, "em"}, {span.struck, "del"}})
        if (wanted)
            html = element(tag, {}, html);
    if (span.slider)
        return element("span", R"( class="slider")" + attribute("style", QString("--at:%1%").arg(*span.slider * 100)),
                       {});
    if (span.isOn)
        return element("span", attribute("class", *span.isOn ? "switch on" : "switch"), {});
    if (span.icon)
        return iconHtml(*span.icon) + (html.isEmpty() ? html : element("span", {}, html));
    if (span.swatch.isValid())
        return element("span", R"( class="swatch")" + attribute("style", "background:" + span.swatch.name()), {}) +
               html;
    if (!span.picture.isEmpty())
        return "<img alt" + attribute("src", "callsheet:" + span.picture) +
               attribute("width", QString::number(span.pictureSize.width())) +
               attribute("height", QString::number(span.pictureSize.height())) + '>' + html;
    return html;
}

QString wipeHtml(const document::Span& span) {
    const ViewLabels labels;
    const QString shape = QString("aspect-ratio:%1/%2").arg(span.pictureSize.width()).arg(span.pictureSize.height());
    QString html;
    for (const QString& key : {span.picture, span.earlierPicture})
        html += "<img alt" + attribute("src", "callsheet:" + key) + '>';
    for (const QString& label : {labels.before, labels.after})
        html += element("span", {}, label.toHtmlEscaped());
    html +=
        R"(<input type="range" step="0.5")" + attribute("aria-label", span.tip) + attribute("title", span.tip) + '>';
    return element("div", R"( class="wipe")" + attribute("style", shape), html);
}

QString spanHtml(const document::Span& span) {
    if (!span.earlierPicture.isEmpty())
        return wipeHtml(span);
    const QString classes = controlClass(span) + (span.isDragged ? " dragged " : " ") + span.colour;
    QString attributes = attribute("class", classes.trimmed()) + attribute("title", span.tip);
    if (span.isOn || span.button == Button::Chosen)
        attributes += attribute("aria-pressed", span.isOn.value_or(true) ? "true" : "false");
    if (span.action)
        return element("button", attributes + attribute("aria-label", span.tip) + actionAttributes(*span.action),
                       contentHtml(span));
    if (!span.address.isEmpty())
        return element("a", attribute("href", span.address) + attributes, contentHtml(span));
    return attributes.isEmpty() ? contentHtml(span) : element("span", attributes, contentHtml(span));
}

QString spansHtml(const document::Spans& spans) {
    QString html;
    for (const document::Span& span : spans)
        html += spanHtml(span);
    return html;
}

struct Markup {
    const char* tag = "div";
    /// A class of resources/page/page.css.
    const char* style = nullptr;
};

Markup markupOf(Kind kind) {
    // clang-format off
    switch (kind) {
    case Kind::Paragraph: return {"p"};
    case Kind::Line: return {"div"};
    case Kind::Typed: return {"div", "words"};
    case Kind::Unparsed: return {"p", "plain"};
    case Kind::Title: return {"h1", "title"};
    case Kind::Heading: return {"h"};
    case Kind::Rule: return {"hr"};
    case Kind::Note: return {"div", "quiet"};
    case Kind::Footnote: return {"div", "footnote quiet"};
    case Kind::Notice: return {"div", "notice"};
    case Kind::CalmNotice: return {"div", "notice calm"};
    case Kind::Centred: return {"div", "centred"};
    case Kind::Buttons: return {"div", "buttons"};
    case Kind::Step: return {"button", "step"};
    case Kind::StepDetail: return {"div", "detail quiet"};
    case Kind::Tile: return {"button", "tile"};
    case Kind::TableCell: return {"td"};
    case Kind::HeaderCell: return {"th"};
    case Kind::CardSubject: return {"div", "subject"};
    case Kind::CardField: return {"div", "field"};
    case Kind::CardValues: return {"div", "values"};
    case Kind::CardActions: return {"div", "actions"};
    case Kind::CardFoot: return {"div", "foot"};
    case Kind::CardFolded: return {"div", "folded"};
    case Kind::CardStep: return {"div", "wrapping"};
    case Kind::CardRemark: return {"div", "remark wrapping"};
    case Kind::CardPicture:
    case Kind::ListedLine: return {"div"};
    case Kind::AddedLine: return {"div", "added"};
    case Kind::RemovedLine: return {"div", "removed"};
    case Kind::Welcome: return {"div", "welcome"};
    case Kind::Message: return {"div", "message"};
    case Kind::Bubble: return {"div", "bubble"};
    case Kind::QueuedBubble: return {"div", "bubble queued"};
    case Kind::Answer: return {"div", "answer"};
    case Kind::Thoughts: return {"div", "thoughts"};
    case Kind::Quote: return {"blockquote"};
    case Kind::BulletList: return {"ul"};
    case Kind::NumberedList: return {"ol"};
    case Kind::Item: return {"li"};
    case Kind::TaskItem: return {"li", "task"};
    case Kind::Table: return {"table"};
    case Kind::TableRow: return {"tr"};
    case Kind::Tiles: return {"div", "tiles"};
    case Kind::Card: return {"div", "card"};
    case Kind::CardHead: return {"div", "head"};
    case Kind::CardLine: return {"div", "line"};
    case Kind::CardMember: return {"div", "line member"};
    case Kind::CardAdvice: return {"div", "advice"};
    case Kind::Listing: return {"div", "listing"};
    case Kind::Code: return {"div", "code"};
    case Kind::Tools: return {"div", "tools"};
    case Kind::Fold: return {"details"};
    }
    // clang-format on
    return {};
}

QString innerHtmlOf(const document::Block& block) {
    if (block.kind == Kind::Fold)
        return element("summary", {}, foldTitleHtml(block)) + htmlOf(block.children);
    if (block.kind != Kind::Code)
        return htmlOf(block.children) + spansHtml(block.spans);
    const QString style = block.language.isEmpty() ? QString() : "language-" + block.language;
    return element("pre", {}, element("code", attribute("class", style), block.code.toHtmlEscaped())) +
           spansHtml(block.spans);
}

} // namespace

QString htmlOf(const document::Block& block) {
    if (block.kind == Kind::Rule)
        return "<hr>";
    const Markup markup = markupOf(block.kind);
    QString tag = markup.tag;
    QString attributes = attribute("class", markup.style);
    if (block.kind == Kind::Heading)
        tag += QString::number(block.number);
    if (block.kind == Kind::NumberedList)
        attributes += attribute("start", QString::number(block.number));
    if (block.alignment != Qt::AlignLeading)
        attributes += attribute("align", block.alignment == Qt::AlignRight ? "right" : "center");
    if (block.columnSpan > 1)
        attributes += attribute("style", "grid-column:span " + QString::number(block.columnSpan));
    if (block.kind == Kind::Card)
        attributes +=
            attribute("style", QString("--subject:%1%;--field:%2%").arg(block.subjectWidth).arg(block.fieldWidth));
    if (block.action)
        attributes += actionAttributes(*block.action);
    return element(tag, attributes, innerHtmlOf(block));
}

QString htmlOf(const document::Blocks& blocks) {
    QString html;
    for (const document::Block& block : blocks)
        html += htmlOf(block);
    return html;
}

QString foldTitleHtml(const document::Block& fold) {
    return iconHtml(Icon::Right) + spansHtml(fold.spans);
}

} // namespace callsheet::ui

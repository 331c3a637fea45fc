// What a model writes.
#include "ui/transcript/document/markdown.h"

#include "tests/fuzz/fuzzing.h"
#include "ui/web_view/html.h"

#include <QRegularExpression>

void fuzz(const QByteArray& input) {
    static const QRegularExpression strangeTag(
        R"re(<(?!/?(p|div|h[1-6]|hr|ul|ol|li|blockquote|pre|code|em|strong|del|a|button|table|tr|th|td)>|)re"
        R"re((p|div|li) class="[a-z ]+">|ol start="\d+">|t[hd] align="\w+">|code class="language-[^"<>]*">|)re"
        R"re(a href="https?://[^"<>]*" class="link" title="[^"<>]*">|)re"
        R"re(button class="name link" data-action="0"( data-argument="[^"<>]*")?>))re");
    using namespace callsheet::ui;
    demand(!htmlOf(document::markdownBlocks(QString::fromUtf8(input))).contains(strangeTag), "all markup is ours");
}

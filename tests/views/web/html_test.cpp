#include "ui/web_view/html.h"

#include "tests/support/environment.h"
#include "ui/transcript/document/markdown.h"

namespace callsheet::test {
namespace {

QString html(const QString& markdown, const ui::KnownNames& names = {}) {
    return ui::htmlOf(ui::document::markdownBlocks(markdown, names));
}

TEST(WebHtml, HasTablesListsAndCode) {
    EXPECT_THAT(html("| a |\r\n| -: |\r\n| b |\r\n\r\n3. one\r\n\r\n```python\r\nx < 1\r\n```"),
                testing::AllOf(Says(R"(<td align="right">b</td>)"), Says(R"(<ol start="3"><li><div>one</div></li>)"),
                               Says(R"(<code class="language-python">x &lt; 1)")));
}

TEST(WebHtml, EscapesEveryTextAndAttribute) {
    EXPECT_THAT(html("A TArray<FVector> list"), Says("TArray&lt;FVector&gt;"));
    EXPECT_THAT(html("<script>alert(1)</script>"),
                testing::AllOf(Says("&lt;script&gt;alert(1)"), testing::Not(Says("<script"))));
    EXPECT_THAT(html("```a\"onclick=\"x\nb\"onclick=\"x\n```"), testing::Not(Says("\"onclick")));
    ui::KnownNames names;
    names.add("/b\"", "Door <b>Trigger");
    EXPECT_THAT(html("Door \\<b>Trigger", names), Says(R"(data-argument="/b&quot;">Door &lt;b&gt;Trigger<)"));
}

TEST(WebHtml, WritesAnImageAsALink) {
    EXPECT_THAT(html("![secret](https://example.com/p.png)"),
                testing::AllOf(Says("<a href=\"https://example.com/p.png\""), testing::Not(Says("<img"))));
}

} // namespace
} // namespace callsheet::test

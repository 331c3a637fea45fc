#include "core/net/sse_parser.h"

#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

TEST(SseParser, GivesTheSameEventsWhereverTheBytesAreCut) {
    const QByteArray stream =
        "\xEF\xBB\xBF"
        "data: one\r\n\r\n: comment\nevent: ping\ndata: 10:00\n\nevent: message\ndata:two\ndata: lines\n\ndata: añ\r\rdata: last";
    for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
        SseParser parser;
        QByteArrayList events = parser.feed(stream.left(cut)).value();
        events += parser.feed(stream.mid(cut)).value();
        events += parser.finish();
        EXPECT_THAT(events, testing::ElementsAre("one", "two\nlines", "añ", "last")) << cut;
    }
}

TEST(SseParser, ALineWithoutEndIsRefusedAtTheLimit) {
    SseParser parser;
    const QByteArray megabyte(1 << 20, 'x');
    int fed = 0;
    while (fed < 100 && parser.feed(megabyte))
        ++fed;
    EXPECT_EQ(fed, 64);
}

} // namespace
} // namespace callsheet::test

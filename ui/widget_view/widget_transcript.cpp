#include "ui/widget_view/widget_transcript.h"

#include "core/base/background.h"
#include "ui/widget_view/row_pieces.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QScrollBar>
#include <span>

namespace callsheet::ui {
namespace {

using widget_view::Pieces;
using widget_view::Sections;
using KeyedPieces = std::vector<std::pair<qint64, Pieces>>;

KeyedPieces piecesOfRows(std::span<const ShownRow> rows, const TranscriptUpdate& update) {
    KeyedPieces pieces;
    for (const ShownRow& row : rows)
        pieces.emplace_back(row.place, widget_view::piecesOf(row, update));
    return pieces;
}

/// Without case, accents or fixed spaces. Its length stays the same, so a place in it is a place in the text.
QString searchable(QString text) {
    for (QChar& letter : text) {
        // In other scripts, such as Hangul, the parts of a letter are not accents.
        while (letter.decompositionTag() == QChar::Canonical && letter.script() <= QChar::Script_Cyrillic)
            letter = letter.decomposition().front();
        letter = letter == QChar::Nbsp ? ' ' : letter.toCaseFolded();
    }
    return text;
}

QTextCursor selectionIn(QTextDocument* document, qsizetype start, qsizetype length) {
    QTextCursor cursor(document);
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(start + length), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace

#ifndef CALLSHEET_WEBENGINE
void TranscriptView::prepareProcess(bool /*runningAsRoot*/) {}

void TranscriptView::loadAhead(QObject* /*context*/, const std::function<void()>& makeWindow) {
    makeWindow();
}

TranscriptView* TranscriptView::create(const Theme& theme, PictureSource pictures) {
    return new WidgetTranscript(theme, std::move(pictures));
}
#endif

WidgetTranscript::WidgetTranscript(const Theme& theme, PictureSource pictures)
    : m_theme(theme), m_view(new widget_view::DocumentView(theme, std::move(pictures))),
      m_sections(*m_view->document()) {
    setParent(m_view);
    m_sections.clear();
    connect(m_view, &QTextBrowser::anchorClicked, this, &WidgetTranscript::openLink);
    connect(m_view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { Q_EMIT contentResized(qCeil(size.height())); });
    connect(&theme, &Theme::changed, this, &WidgetTranscript::restyle);
    // Later, so that whoever made the view hears of it.
    const auto announce = [this] {
        m_ready = true;
        Q_EMIT ready();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

Task<> WidgetTranscript::apply(TranscriptUpdate update, std::stop_token stop) {
    const auto shared = std::make_shared<const TranscriptUpdate>(std::move(update));
    const auto job = [shared] {
        KeyedPieces pieces = piecesOfRows(shared->rows, *shared);
        pieces.emplace_back(Sections::afterRows, widget_view::closingPieces(*shared));
        return pieces;
    };
    auto changed = co_await inBackground(job, stop);
    if (!changed)
        co_return;

    const bool sending = shared->unrecorded || !shared->correction.isEmpty();
    if (shared->clear) {
        mark({}, 0);
        m_sections.clear();
    }
    m_view->setWelcoming(shared->welcome.has_value());
    if (shared->clear || (sending && !m_wasSending))
        m_view->setFollowing(true);
    m_wasSending = sending;
    for (auto& [key, pieces] : *changed)
        m_sections.set(key, std::move(pieces));
    write();

    if (shared->older)
        co_await prependOlder(shared, stop);
    if (shared->reveal && !stop.stop_requested())
        reveal(*shared->reveal, shared->revealedWords);
}

/// The latest first and a batch at a time, so that the window keeps answering.
Task<> WidgetTranscript::prependOlder(UpdatePtr update, std::stop_token stop) {
    constexpr size_t batchSize = 100;
    std::span<const ShownRow> remaining;
    if (const auto& older = update->older)
        remaining = *older;
    do {
        const auto batch = remaining.last(std::min(batchSize, remaining.size()));
        remaining = remaining.first(remaining.size() - batch.size());
        const auto job = [update, batch] { return piecesOfRows(batch, *update); };
        auto older = co_await inBackground(job, stop);
        if (!older)
            co_return;
        for (auto& [key, pieces] : *older)
            m_sections.set(key, std::move(pieces));
        const bool offersEarlier = remaining.empty() && update->hasEarlier;
        m_sections.set(Sections::beforeRows, offersEarlier ? Pieces{widget_view::earlierPiece()} : Pieces());
        m_view->keepingPlace([this] { write(); });
    } while (!remaining.empty());
}

void WidgetTranscript::write() {
    m_sections.write({m_theme, m_view->zoom()});
}

void WidgetTranscript::restyle() {
    mark({}, 0);
    m_view->keepingProportion([this] {
        m_sections.erase();
        write();
    });
}

void WidgetTranscript::setZoom(double factor) {
    if (qFuzzyCompare(factor, m_view->zoom()))
        return;
    m_view->setZoom(factor);
    restyle();
}

void WidgetTranscript::scroll(Scroll where) {
    if (where == Scroll::Latest)
        m_view->setFollowing(true);
    else
        m_view->verticalScrollBar()->triggerAction(where == Scroll::PageUp ? QScrollBar::SliderPageStepSub
                                                                           : QScrollBar::SliderPageStepAdd);
}

void WidgetTranscript::openLink(const QUrl& link) {
    if (const auto action = widget_view::actionOf(link)) {
        // What the user unfolds must not scroll away from under the pointer.
        if (action->first == TranscriptAction::OpenChangeLine)
            m_view->setFollowing(false);
        Q_EMIT acted(action->first, action->second);
    } else if (const QString fold = widget_view::foldOf(link); !fold.isEmpty()) {
        m_view->setFollowing(false);
        m_sections.toggleFold(fold);
        write();
    } else {
        QDesktopServices::openUrl(link);
    }
}

void WidgetTranscript::reveal(size_t place, const QString& words) {
    static const QRegularExpression wordPattern(R"([\p{L}\p{N}]+)");
    m_view->setFollowing(false);
    m_sections.openFoldsOf(static_cast<qint64>(place));
    write();
    QTextCursor shown = m_sections.selectionOf(static_cast<qint64>(place));
    const int start = shown.selectionStart();
    const QString text = searchable(m_view->document()->toRawText().mid(start, shown.selectionEnd() - start));
    QStringList sought(searchable(words).trimmed());
    for (const QRegularExpressionMatch& word : wordPattern.globalMatch(searchable(words)))
        sought += word.captured();
    for (const QString& word : sought)
        if (const qsizetype at = text.indexOf(word); at >= 0 && !word.isEmpty()) {
            shown = selectionIn(m_view->document(), start + at, word.size());
            mark({shown}, 0);
            break;
        }
    m_view->scrollToMiddle(shown);
}

void WidgetTranscript::find(const QString& text, bool backwards) {
    const QString sought = searchable(text);
    const bool again = sought == m_sought && m_match.hasSelection();
    m_sought = sought;
    std::vector<qsizetype> starts;
    if (!sought.isEmpty()) {
        m_sections.openFoldsWhere([&](const QString& folded) { return searchable(folded).contains(sought); });
        write();
        const QString all = searchable(m_view->document()->toRawText());
        for (qsizetype at = all.indexOf(sought); at >= 0; at = all.indexOf(sought, at + sought.size()))
            starts.push_back(at);
    }
    const qsizetype count = std::ssize(starts);
    if (count == 0) {
        m_match = {};
        mark({}, 0);
        Q_EMIT found(0, 0);
        return;
    }

    // While the text is being typed, the match stays where it is if it can.
    const qsizetype from = m_match.hasSelection() ? m_match.selectionStart() : 0;
    const qsizetype here = std::ranges::lower_bound(starts, from) - starts.begin();
    const qsizetype step = backwards ? -1 : again ? 1 : 0;
    const qsizetype current = (here + step + count) % count;

    // Each mark costs time at every edit, so only those around the current one are made.
    constexpr qsizetype marksEachWay = 200;
    const qsizetype first = std::max<qsizetype>(0, current - marksEachWay);
    QList<QTextCursor> matches;
    for (qsizetype number = first; number < std::min(count, current + marksEachWay); ++number)
        matches += selectionIn(m_view->document(), starts[number], sought.size());
    m_match = matches[current - first];
    mark(matches, current - first);
    m_view->scrollToMiddle(m_match);
    Q_EMIT found(static_cast<int>(current + 1), static_cast<int>(count));
}

void WidgetTranscript::mark(const QList<QTextCursor>& matches, qsizetype current) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const QTextCursor& match : matches) {
        const bool isCurrent = marks.size() == current;
        QTextCharFormat format;
        format.setBackground(m_theme.colour(isCurrent ? "warn" : "caution"));
        format.setForeground(m_theme.colour(isCurrent ? "base" : "text"));
        marks += QTextEdit::ExtraSelection{match, format};
    }
    m_view->setExtraSelections(marks);
}

} // namespace callsheet::ui

#include "ui/widget_view/widget_transcript.h"

#include "core/base/background.h"
#include "core/base/next_event.h"
#include "ui/transcript/view_controls.h"
#include "ui/widget_view/links.h"
#include "ui/widget_view/piece_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolTip>

namespace callsheet::ui {
namespace {

using widget_view::piecesOf;
using widget_view::SectionPieces;

struct LaidOutPatch {
    /// Without its blocks, which are freed on the pool.
    document::Patch patch;
    widget_view::Pieces opening;
    std::vector<SectionPieces> older;
    std::vector<SectionPieces> changed;
    widget_view::Pieces closing;
};

std::vector<SectionPieces> layOutSections(const document::Sections& sections) {
    std::vector<SectionPieces> laidOut;
    for (const document::Section& section : sections)
        laidOut.push_back({section.id, section.fold, piecesOf(section.blocks, section.fold)});
    return laidOut;
}

LaidOutPatch layOutPatch(const PatchJob& makePatch) {
    LaidOutPatch result{.patch = makePatch()};
    document::Patch& patch = result.patch;
    if (patch.older) {
        result.opening = piecesOf(patch.older->opening);
        result.older = layOutSections(std::exchange(patch.older->sections, {}));
    }
    result.changed = layOutSections(std::exchange(patch.changed, {}));
    result.closing = piecesOf(std::exchange(patch.live, {})) + piecesOf(std::exchange(patch.closing, {}));
    return result;
}

/// The text without case, accents or fixed spaces. The length stays the same, so positions carry over.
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

WidgetTranscript::WidgetTranscript(const Theme& theme, PictureSource pictures)
    : m_theme(theme), m_view(new widget_view::DocumentView(theme, std::move(pictures))),
      m_controls(new widget_view::LinkControls(*m_view, [this](const ControlDrag& drag) { Q_EMIT dragged(drag); })),
      m_sections(*m_view->document()) {
    setParent(m_view);
    connect(m_view, &QTextBrowser::anchorClicked, this, &WidgetTranscript::openLink);
    connect(m_view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { Q_EMIT contentResized(qCeil(size.height())); });
    connect(&theme, &Theme::changed, this, &WidgetTranscript::restyle);
    // The signal is queued, so that whoever made the view can connect to it first.
    const auto announce = [this] {
        m_ready = true;
        Q_EMIT ready();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

Task<> WidgetTranscript::apply(PatchJob makePatch, std::stop_token stop) {
    const auto job = std::bind_front(layOutPatch, std::move(makePatch));
    auto laidOut = co_await inBackground(job, stop);
    if (!laidOut)
        co_return;

    const document::Patch& patch = laidOut->patch;
    if (patch.clear) {
        mark({}, 0);
        m_sections.clear();
    }
    m_view->setShowsWelcome(patch.isWelcome);
    if (patch.scrollToEnd)
        m_view->setFollowing(true);
    if (patch.older)
        m_sections.prepend(std::move(laidOut->opening), std::move(laidOut->older));
    for (SectionPieces& section : laidOut->changed)
        m_sections.put(std::move(section));
    m_sections.setClosing(std::move(laidOut->closing));
    write();

    co_await writeOlder(stop);
    if (patch.reveal && !stop.stop_requested())
        reveal(patch.reveal->id, patch.reveal->words);
}

/// Writes the latest sections first and a batch at a time, so that the window keeps answering.
Task<> WidgetTranscript::writeOlder(std::stop_token stop) {
    constexpr size_t batchSize = 100;
    while (!stop.stop_requested() && m_sections.releaseOlder(batchSize)) {
        m_view->keepingPlace([this] { write(); });
        co_await letEventsPass(stop);
    }
}

void WidgetTranscript::write() {
    m_controls->keepingFocus([this] { m_sections.write({m_theme, m_view->zoom()}); });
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
    if (where == Scroll::Latest || where == Scroll::Stay)
        m_view->setFollowing(where == Scroll::Latest);
    else
        m_view->verticalScrollBar()->triggerAction(where == Scroll::PageUp ? QScrollBar::SliderPageStepSub
                                                                           : QScrollBar::SliderPageStepAdd);
}

void WidgetTranscript::openLink(const QUrl& link) {
    if (const auto action = widget_view::actionOf(link)) {
        if (action->kind == TranscriptAction::CopyText)
            QToolTip::showText(QCursor::pos(), ViewLabels().copied, m_view);
        Q_EMIT acted(action->kind, action->argument);
    } else if (const QString fold = widget_view::foldOf(link); !fold.isEmpty()) {
        // What the user unfolds must not scroll away from under the pointer.
        m_view->setFollowing(false);
        m_sections.toggleFold(fold);
        write();
    } else {
        QDesktopServices::openUrl(link);
    }
}

void WidgetTranscript::reveal(const QString& id, const QString& words) {
    static const QRegularExpression wordPattern(R"([\p{L}\p{N}]+)");
    m_view->setFollowing(false);
    m_sections.openFoldsOf(id);
    write();
    QTextCursor shown = m_sections.selectionOf(id);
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

    // Each mark costs time at every edit, so only the matches around the current one are marked.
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

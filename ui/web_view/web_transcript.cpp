#include "ui/web_view/web_transcript.h"

#include "core/base/background.h"
#include "core/base/environment.h"
#include "ui/web_view/html.h"
#include "ui/web_view/row_html.h"

#include <QLoggingCategory>
#include <QTimer>
#include <QWebEngineFindTextResult>

namespace callsheet::ui {
namespace {

struct Patch {
    QString json;
    QStringList live;
};

void addBlocks(Json& list, const std::vector<Block>& blocks) {
    for (const Block& block : blocks)
        list.push_back({{"id", block.id}, {"html", block.html}, {"fold", block.fold}, {"isFold", block.isFold}});
}

Patch patchFor(const TranscriptUpdate& update, const QStringList& shownLive) {
    Json patch = {{"clear", update.clear}, {"put", Json::array()}, {"closing", Json::array()}};
    if (update.older) {
        Json& older = patch["prepend"] = Json::array();
        if (update.hasEarlier)
            addBlocks(older, {{"earlier", actionButton("earlier", TranscriptAction::ShowEarlier, {},
                                                       WebTranscript::tr("Show earlier messages").toHtmlEscaped())}});
        for (const ShownRow& row : *update.older)
            addBlocks(older, blocksOf(row, update));
    }
    for (const ShownRow& row : update.rows)
        addBlocks(patch["put"], blocksOf(row, update));
    addBlocks(patch["closing"], closingBlocks(update));
    if (update.reveal)
        patch["reveal"] = {{"id", rowBlockId(*update.reveal)}, {"words", update.revealedWords}};

    const QStringList live = liveParts(update);
    const qsizetype keep = update.clear ? 0 : std::ranges::mismatch(live, shownLive).in1 - live.begin();
    patch["live"] = {{"keep", keep}, {"parts", live.mid(keep)}};
    return {toText(patch), live};
}

/// The page that `loadAhead` has started, until a view takes it.
PageView*& pageAhead() {
    static PageView* page = nullptr;
    return page;
}

/// Text needs no GPU, and the editor beside us needs all of it.
void drawWithoutGpu() {
    setForOurLibraries("QT_QUICK_BACKEND", "software");
    setForOurLibraries("QT_XCB_GL_INTEGRATION", "none");
    // The second spares the process from which Chromium would start its GPU process.
    setForOurLibraries("QTWEBENGINE_CHROMIUM_FLAGS", "--disable-gpu --no-unsandboxed-zygote");
    // Qt reports that choice in words that read like a broken driver.
    static const QtMessageHandler previous =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("neither GLX nor EGL") && !message.contains("No suitable graphics backend"))
                previous(type, context, message);
        });
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
}

} // namespace

void TranscriptView::prepareProcess(bool runningAsRoot) {
    // Chromium will not start its sandbox as root.
    if (runningAsRoot)
        setForOurLibraries("QTWEBENGINE_DISABLE_SANDBOX", "1");
    drawWithoutGpu();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    PageView::registerScheme();
}

void TranscriptView::loadAhead(QObject* context, const std::function<void()>& makeWindow) {
    // Chromium needs this thread until it has passed the page on to its renderer, and gives no sign of that.
    constexpr Duration passingOn(2);
    constexpr Duration longestWait(500);
    pageAhead() = new PageView;
    auto* wait = new QTimer(context);
    wait->setTimerType(Qt::PreciseTimer);
    wait->start(longestWait);
    connect(pageAhead(), &PageView::served, wait, [=] { wait->start(passingOn); });
    wait->callOnTimeout(context, [=] {
        wait->deleteLater();
        wait->stop();
        pageAhead()->disconnect(wait);
        makeWindow();
    });
}

TranscriptView* TranscriptView::create(const Theme& theme, PictureSource pictures) {
    return new WebTranscript(theme, std::move(pictures));
}

WebTranscript::WebTranscript(const Theme& theme, PictureSource pictures)
    : m_page(pageAhead() != nullptr ? std::exchange(pageAhead(), nullptr) : new PageView) {
    m_page->attach(theme, std::move(pictures));
    setParent(m_page);
    connect(m_page, &PageView::ready, this, &TranscriptView::ready);
    connect(m_page, &PageView::contentResized, this, &TranscriptView::contentResized);
    connect(m_page, &PageView::applied, this, [this] { m_applied.notify(); });
    connect(m_page, &PageView::acted, this, [this](const QString& name, const QString& argument) {
        if (const auto action = actionNamed(name))
            Q_EMIT acted(*action, argument);
    });
    connect(m_page->page(), &QWebEnginePage::findTextFinished, this, [this](const QWebEngineFindTextResult& result) {
        Q_EMIT found(result.activeMatch(), result.numberOfMatches());
    });
}

Task<> WebTranscript::apply(TranscriptUpdate update, std::stop_token stop) {
    const auto job = std::bind_front(patchFor, std::move(update), m_shownLive);
    const auto patch = co_await inBackground(job, stop);
    if (!patch || !isReady())
        co_return;
    m_shownLive = patch->live;
    m_page->applyPatch(patch->json);
    co_await m_applied.wait(stop);
}

void WebTranscript::find(const QString& text, bool backwards) {
    if (isReady() && !text.isEmpty())
        m_page->run("stopFollowing()");
    m_page->findText(text, backwards ? QWebEnginePage::FindBackward : QWebEnginePage::FindFlags());
}

void WebTranscript::scroll(Scroll where) {
    if (isReady())
        m_page->run(where == Scroll::Latest   ? "showLatest()"
                    : where == Scroll::PageUp ? "turnPage(-1)"
                                              : "turnPage(1)");
}

} // namespace callsheet::ui

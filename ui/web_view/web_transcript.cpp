#include "ui/web_view/web_transcript.h"

#include "core/base/background.h"
#include "core/base/environment.h"
#include "ui/web_view/html.h"

#include <QLoggingCategory>
#include <QTimer>
#include <QWebEngineFindTextResult>
#include <array>

namespace callsheet::ui {
namespace {

struct PagePatch {
    QString json;
    /// The HTML of each block of the arriving answer.
    QStringList live;
};

Json sectionsJson(const document::Sections& sections) {
    Json list = Json::array();
    for (const document::Section& section : sections) {
        const QString html = section.isFold ? foldTitleHtml(section.blocks.first()) : htmlOf(section.blocks);
        list.push_back({{"id", section.id}, {"html", html}, {"fold", section.fold}, {"isFold", section.isFold}});
    }
    return list;
}

PagePatch pagePatchFor(const PatchJob& makePatch, const QStringList& shownLive) {
    const document::Patch patch = makePatch();
    Json json = {{"clear", patch.clear},
                 {"changed", sectionsJson(patch.changed)},
                 {"closing", htmlOf(patch.closing)},
                 {"isWelcome", patch.isWelcome},
                 {"scrollToEnd", patch.scrollToEnd}};
    if (patch.older)
        json["older"] = {{"opening", htmlOf(patch.older->opening)}, {"sections", sectionsJson(patch.older->sections)}};
    if (patch.reveal)
        json["reveal"] = {{"id", patch.reveal->id}, {"words", patch.reveal->words}};

    QStringList live;
    for (const document::Block& block : patch.live)
        live += htmlOf(block);
    const qsizetype keep = patch.clear ? 0 : std::ranges::mismatch(live, shownLive).in1 - live.begin();
    json["live"] = {{"keep", keep}, {"parts", live.mid(keep)}};
    return {toText(json), live};
}

/// The page that `loadPageAhead` has started, until a view takes it.
PageView*& pageAhead() {
    static PageView* page = nullptr;
    return page;
}

/// Text needs no GPU, and the editor beside us needs all of it.
void drawWithoutGpu() {
    setForOurLibraries("QT_QUICK_BACKEND", "software");
    setForOurLibraries("QT_XCB_GL_INTEGRATION", "none");
    // Without the unsandboxed zygote there is one process fewer: the one from which Chromium would start its GPU
    // process. The page's few lines of script gain nothing from V8's compilers, which cost megabytes.
    setForOurLibraries(
        "QTWEBENGINE_CHROMIUM_FLAGS",
        "--disable-gpu --no-unsandboxed-zygote --js-flags=--jitless,--no-expose-wasm,--max-semi-space-size=1");
    // Qt reports that choice in words that read like a broken driver.
    static const QtMessageHandler previous =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("neither GLX nor EGL") && !message.contains("No suitable graphics backend"))
                previous(type, context, message);
        });
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
}

} // namespace

void WebTranscript::prepareWebEngine(bool runningAsRoot) {
    // Chromium will not start its sandbox as root.
    if (runningAsRoot)
        setForOurLibraries("QTWEBENGINE_DISABLE_SANDBOX", "1");
    drawWithoutGpu();
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    PageView::registerScheme();
}

void WebTranscript::loadPageAhead(QObject* context, const std::function<void()>& makeWindow) {
    // Chromium needs this thread until it has passed the page on to its renderer, and gives no sign of having done so.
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

WebTranscript::WebTranscript(const Theme& theme, PictureSource pictures)
    : m_page(pageAhead() != nullptr ? std::exchange(pageAhead(), nullptr) : new PageView) {
    m_page->attach(theme, std::move(pictures));
    setParent(m_page);
    connect(m_page, &PageView::ready, this, &TranscriptView::ready);
    connect(m_page, &PageView::contentResized, this, &TranscriptView::contentResized);
    connect(m_page, &PageView::applied, this, [this] { m_applied.notify(); });
    connect(m_page, &PageView::acted, this, &TranscriptView::acted);
    connect(m_page, &PageView::dragged, this, &TranscriptView::dragged);
    connect(m_page->page(), &QWebEnginePage::findTextFinished, this, [this](const QWebEngineFindTextResult& result) {
        Q_EMIT found(result.activeMatch(), result.numberOfMatches());
    });
}

Task<> WebTranscript::apply(PatchJob makePatch, std::stop_token stop) {
    const auto job = std::bind_front(pagePatchFor, std::move(makePatch), m_shownLive);
    const auto patch = co_await inBackground(job, stop);
    if (!patch || !isReady())
        co_return;
    m_shownLive = patch->live;
    m_page->applyPatch(patch->json);
    co_await m_applied.wait(stop);
}

void WebTranscript::find(const QString& text, bool backwards) {
    if (!text.isEmpty())
        scroll(Scroll::Stay);
    m_page->findText(text, backwards ? QWebEnginePage::FindBackward : QWebEnginePage::FindFlags());
}

void WebTranscript::scroll(Scroll where) {
    // In the order of `Scroll`.
    constexpr std::array scripts{"turnPage(-1)", "turnPage(1)", "showLatest()", "stopFollowing()"};
    if (isReady())
        m_page->run(scripts.at(static_cast<size_t>(where)));
}

} // namespace callsheet::ui

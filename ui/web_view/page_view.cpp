#include "ui/web_view/page_view.h"

#include "core/base/resource.h"
#include "ui/transcript/view_controls.h"

#include <QBuffer>
#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QResource>
#include <QTimer>
#include <QWebChannel>
#include <QWebEngineContextMenuRequest>
#include <QWebEngineNewWindowRequest>
#include <QWebEngineProfile>
#include <QWebEngineScriptCollection>
#include <QWebEngineSettings>
#include <QWebEngineUrlScheme>
#include <QWebEngineUrlSchemeHandler>

namespace callsheet::ui {
namespace {

constexpr auto scheme = "callsheet";
constexpr auto pageAddress = "callsheet:page";

void openInBrowser(const QUrl& url) {
    if (url.scheme() == "https" || url.scheme() == "http")
        QDesktopServices::openUrl(url);
}

class LockedPage final : public QWebEnginePage {
public:
    using QWebEnginePage::QWebEnginePage;

private:
    bool acceptNavigationRequest(const QUrl& url, NavigationType type, bool /*isMainFrame*/) override {
        if (type == NavigationTypeLinkClicked)
            openInBrowser(url);
        return url == QUrl(pageAddress) && type != NavigationTypeLinkClicked;
    }
};

class PageServer final : public QWebEngineUrlSchemeHandler {
public:
    PageServer(std::function<void(QWebEngineUrlRequestJob*)> serve, QObject* parent)
        : QWebEngineUrlSchemeHandler(parent), m_serve(std::move(serve)) {}

    void requestStarted(QWebEngineUrlRequestJob* job) override { m_serve(job); }

private:
    std::function<void(QWebEngineUrlRequestJob*)> m_serve;
};

} // namespace

void PageView::registerScheme() {
    QWebEngineUrlScheme ours(scheme);
    // Fonts are fetched only from a scheme that takes part in CORS.
    ours.setFlags(QWebEngineUrlScheme::SecureScheme | QWebEngineUrlScheme::CorsEnabled);
    QWebEngineUrlScheme::registerScheme(ours);
}

PageView::PageView() : m_profile(std::make_unique<QWebEngineProfile>()) {
    m_profile->installUrlSchemeHandler(scheme,
                                       new PageServer(std::bind_front(&PageView::serve, this), m_profile.get()));
    setPage(new LockedPage(m_profile.get(), this));
    setAcceptDrops(false);
    for (const auto off : {QWebEngineSettings::FocusOnNavigationEnabled, QWebEngineSettings::NavigateOnDropEnabled,
                           QWebEngineSettings::WebGLEnabled, QWebEngineSettings::LocalStorageEnabled,
                           QWebEngineSettings::JavascriptCanOpenWindows, QWebEngineSettings::ErrorPageEnabled})
        settings()->setAttribute(off, false);

    auto* host = new PageHost(this);
    host->handler = [this](const QString& action, const QString& argument) { handle(action, argument); };
    auto* channel = new QWebChannel(this);
    channel->registerObject("host", host);
    page()->setWebChannel(channel, QWebEngineScript::ApplicationWorld);
    QWebEngineScript script;
    script.setWorldId(QWebEngineScript::ApplicationWorld);
    script.setInjectionPoint(QWebEngineScript::DocumentReady);
    script.setSourceCode(resourceText("qtwebchannel/qwebchannel.js") + resourceText("page/code.js") +
                         resourceText("page/wipe.js") + resourceText("page/drag.js") + resourceText("page/page.js"));
    page()->scripts().insert(script);

    connect(page(), &QWebEnginePage::newWindowRequested, this,
            [](const QWebEngineNewWindowRequest& request) { openInBrowser(request.requestedUrl()); });
    connect(this, &QWebEngineView::loadFinished, this, [this](bool loaded) {
        if (!loaded || m_ready)
            return;
        m_ready = true;
        applyTheme();
        Q_EMIT ready();
    });
    connect(this, &QWebEngineView::renderProcessTerminated, this, [this] {
        m_ready = false;
        Q_EMIT applied();
        QTimer::singleShot(Duration(250), this, &PageView::loadPage);
    });
    loadPage();
}

PageView::~PageView() {
    // A page must go before its profile does.
    delete page();
}

void PageView::attach(const Theme& theme, PictureSource pictureAt) {
    m_theme = &theme;
    m_pictureAt = std::move(pictureAt);
    connect(&theme, &Theme::changed, this, &PageView::applyTheme);
    applyTheme();
}

void PageView::serve(QWebEngineUrlRequestJob* job) {
    auto* body = new QBuffer(job);
    if (job->requestUrl() == QUrl(pageAddress)) {
        body->setData(resourceText("page/page.html").replace("@style", resourceText("page/page.css")).toUtf8());
        connect(job, &QObject::destroyed, this, &PageView::served);
        job->reply("text/html", body);
    } else if (const QString path = job->requestUrl().path();
               path == "fonts/Inter-Regular.otf" || path == "fonts/Inter-SemiBold.otf") {
        body->setData(QResource(path).uncompressedData());
        job->reply("font/otf", body);
    } else if (const auto picture = m_pictureAt(path)) {
        body->setData(picture->bytes);
        job->reply(picture->mimeType.toLatin1(), body);
    } else {
        job->fail(QWebEngineUrlRequestJob::UrlNotFound);
    }
}

void PageView::loadPage() {
    applyTheme();
    load(QUrl(pageAddress));
}

void PageView::applyTheme() {
    if (m_theme == nullptr)
        return;
    page()->setBackgroundColor(m_theme->colour("base"));
    Json style;
    for (const auto& [name, colour] : m_theme->colours().asKeyValueRange())
        style[name.toStdString()] = colour.name();
    const ViewLabels labels;
    if (m_ready)
        run("setTheme(" +
            toText({{"style", style},
                    {"copied", labels.copied},
                    {"latest", labels.latest},
                    {"wide", labels.wideTable},
                    {"language", QLocale().bcp47Name()}}) +
            ')');
}

void PageView::handle(const QString& action, const QString& argument) {
    if (action == "applied") {
        Q_EMIT applied();
    } else if (action == "height") {
        Q_EMIT contentResized(qCeil(argument.toDouble() / devicePixelRatio()));
    } else if (action == "place") {
        const auto length = [&](int index) {
            return qRound(argument.section(' ', index, index).toDouble() / devicePixelRatio());
        };
        m_placeOfLastControl = {length(0), length(1), length(2), length(3)};
    } else if (action == "drag") {
        const Json drag = parseJson(argument.toUtf8()).value_or(Json::object());
        Q_EMIT dragged(
            {textAt(drag, "key"), drag.value("distance", 0.0), drag.value("along", 0.0), drag.value("ended", true)});
    } else if (action == "highlighter") {
        run("setHighlighter(" + toText(resourceText("page/highlight.js")) + ')');
    } else {
        Q_EMIT acted(static_cast<TranscriptAction>(action.toInt()), argument);
    }
}

void PageView::run(const QString& script) {
    page()->runJavaScript(script, QWebEngineScript::ApplicationWorld);
}

void PageView::applyPatch(const QString& patch) {
    run("try { applyPatch(" + patch + R"() } finally { tellHost("applied", "") })");
}

void PageView::contextMenuEvent(QContextMenuEvent* event) {
    showViewMenu(this, event->globalPos(),
                 {.hasSelection = hasSelection(),
                  .link = lastContextMenuRequest()->linkUrl(),
                  .copy = [this] { triggerPageAction(QWebEnginePage::Copy); },
                  .selectAll = [this] { triggerPageAction(QWebEnginePage::SelectAll); }});
}

} // namespace callsheet::ui

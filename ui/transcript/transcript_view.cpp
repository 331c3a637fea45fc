#include "ui/transcript/transcript_view.h"

#include "ui/widget_view/widget_transcript.h"

#ifdef CALLSHEET_WEBENGINE
#include "ui/web_view/web_transcript.h"
#endif

namespace callsheet::ui {
namespace {

[[maybe_unused]] bool wantsWebView() {
    return qgetenv("CALLSHEET_VIEW") != "widgets";
}

} // namespace

TranscriptView* TranscriptView::create(const Theme& theme, PictureSource pictures) {
#ifdef CALLSHEET_WEBENGINE
    if (wantsWebView())
        return new WebTranscript(theme, std::move(pictures));
#endif
    return new WidgetTranscript(theme, std::move(pictures));
}

void TranscriptView::prepareProcess([[maybe_unused]] bool runningAsRoot) {
#ifdef CALLSHEET_WEBENGINE
    if (wantsWebView())
        WebTranscript::prepareWebEngine(runningAsRoot);
#endif
}

void TranscriptView::loadAhead([[maybe_unused]] QObject* context, const std::function<void()>& makeWindow) {
#ifdef CALLSHEET_WEBENGINE
    if (wantsWebView())
        return WebTranscript::loadPageAhead(context, makeWindow);
#endif
    makeWindow();
}

} // namespace callsheet::ui

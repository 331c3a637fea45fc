#pragma once

#include "ui/transcript/transcript_view.h"
#include "ui/web_view/page_view.h"

namespace callsheet::ui {

/// The transcript as a web page. The HTML is made on the thread pool, and the page is sent only what has changed.
class WebTranscript final : public TranscriptView {
    Q_OBJECT
public:
    /// The web view's parts of `prepareProcess` and `loadAhead`.
    static void prepareWebEngine(bool runningAsRoot);
    static void loadPageAhead(QObject* context, const std::function<void()>& makeWindow);

    WebTranscript(const Theme& theme, PictureSource pictures);

    [[nodiscard]] QWidget* widget() override { return m_page; }
    [[nodiscard]] bool isReady() const override { return m_page->isReady(); }
    Task<> apply(PatchJob makePatch, std::stop_token stop) override;
    void find(const QString& text, bool backwards) override;
    void setZoom(double factor) override { m_page->setZoomFactor(factor); }
    void scroll(Scroll where) override;
    [[nodiscard]] QRect placeOfLastControl() const override { return m_page->placeOfLastControl(); }

private:
    PageView* m_page;
    /// The parts of the arriving answer that the page has.
    QStringList m_shownLive;
    Condition m_applied;
};

} // namespace callsheet::ui

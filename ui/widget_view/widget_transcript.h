#pragma once

#include "ui/widget_view/document_view.h"
#include "ui/widget_view/link_controls.h"
#include "ui/widget_view/sections.h"

namespace callsheet::ui {

/// The transcript for builds without WebEngine.
class WidgetTranscript final : public TranscriptView {
public:
    WidgetTranscript(const Theme& theme, PictureSource pictures);

    [[nodiscard]] QWidget* widget() override { return m_view; }
    [[nodiscard]] bool isReady() const override { return m_ready; }
    Task<> apply(PatchJob makePatch, std::stop_token stop) override;
    void find(const QString& text, bool backwards) override;
    void setZoom(double factor) override;
    void scroll(Scroll where) override;
    [[nodiscard]] QRect placeOfLastControl() const override { return m_controls->placeOfLastUsed(); }

private:
    Task<> writeOlder(std::stop_token stop);
    void write();
    void restyle();
    void openLink(const QUrl& link);
    void reveal(const QString& id, const QString& words);
    /// Highlights the matches, and the current one more strongly.
    void mark(const QList<QTextCursor>& matches, qsizetype current);

    const Theme& m_theme;
    widget_view::DocumentView* m_view;
    widget_view::LinkControls* m_controls;
    widget_view::Sections m_sections;
    bool m_ready = false;
    QString m_sought;
    QTextCursor m_match;
};

} // namespace callsheet::ui

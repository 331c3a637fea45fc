#pragma once

#include "tests/support/window/view_probe.h"
#include "ui/widget_view/document_view.h"

namespace callsheet::test {

class WidgetProbe final : public ViewProbe {
public:
    explicit WidgetProbe(ui::widget_view::DocumentView* view) : ViewProbe(view), m_view(view) {}

    [[nodiscard]] QString text() const override;
    [[nodiscard]] QStringList cards() const override;
    [[nodiscard]] QString marked() const override;
    [[nodiscard]] QStringList controls() const override;
    [[nodiscard]] int heightOf(const QString& text) const override;
    [[nodiscard]] double zoom() const override { return m_view->zoom(); }
    [[nodiscard]] Scrolling scrolling() const override;
    void scrollTo(int position) override;
    [[nodiscard]] bool offersLatest() const override;
    void clickLatest() override;
    void copyAll() override;
    void tag(const QString& text) override;
    [[nodiscard]] bool isTagged(const QString& text) const override;

private:
    void clickControl(qsizetype index) override;
    [[nodiscard]] std::pair<QWidget*, QPoint> middleOfControl(qsizetype index) const override;
    [[nodiscard]] QTextCursor cursorAt(qsizetype position) const;
    [[nodiscard]] QTextCursor cursorAt(const QString& text) const;

    ui::widget_view::DocumentView* m_view;
};

} // namespace callsheet::test

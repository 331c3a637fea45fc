#pragma once

#include "tests/support/window/view_probe.h"
#include "ui/web_view/page_view.h"

#include <source_location>

namespace callsheet::test {

class WebProbe final : public ViewProbe {
public:
    explicit WebProbe(ui::PageView* view) : ViewProbe(view), m_view(view) {}

    /// The value of a script that runs beside the page's own, once the page is there.
    QVariant evaluate(const QString& script) const;
    void await(const QString& condition, std::source_location caller = std::source_location::current()) const;

    [[nodiscard]] QString text() const override;
    [[nodiscard]] QStringList cards() const override;
    [[nodiscard]] QString marked() const override;
    [[nodiscard]] QStringList controls() const override;
    [[nodiscard]] int heightOf(const QString& text) const override;
    [[nodiscard]] double zoom() const override { return m_view->zoomFactor(); }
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

    ui::PageView* m_view;
};

} // namespace callsheet::test

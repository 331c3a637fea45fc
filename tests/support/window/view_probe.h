#pragma once

#include <QWidget>
#include <memory>

namespace callsheet::test {

/// Reads a transcript view and clicks in it as a user would, whichever kind of view it is.
class ViewProbe {
public:
    /// In pixels from the top.
    struct Scrolling {
        int position = 0;
        int end = 0;

        [[nodiscard]] bool isAtEnd() const { return position >= end - 2; }
    };

    /// For the widget of either view.
    static std::unique_ptr<ViewProbe> of(QWidget* widget);
    virtual ~ViewProbe() = default;

    /// What can be read without unfolding anything.
    [[nodiscard]] virtual QString text() const = 0;
    /// The text of each card.
    [[nodiscard]] virtual QStringList cards() const = 0;
    /// The words that a search of the history has marked.
    [[nodiscard]] virtual QString marked() const = 0;
    /// The links, buttons and folds that show, each by its text or else by its tool tip.
    [[nodiscard]] virtual QStringList controls() const = 0;
    /// Clicks a control with this name or, if there is none, one whose name starts so. `skip` passes over that many
    /// matches. False if no match is left.
    bool click(const QString& name, int skip = 0);
    /// Presses in the middle of the first control whose name starts so, and lets go this many pixels to the right.
    void drag(const QString& name, int distance);

    /// How far the first paragraph with this text is below the top of the view, in pixels.
    [[nodiscard]] virtual int heightOf(const QString& text) const = 0;
    /// How much of the view has about this colour, in pixels.
    [[nodiscard]] qsizetype areaOf(const QColor& colour) const;
    [[nodiscard]] virtual double zoom() const = 0;

    [[nodiscard]] virtual Scrolling scrolling() const = 0;
    virtual void scrollTo(int position) = 0;
    /// The button that leads back to the end.
    [[nodiscard]] virtual bool offersLatest() const = 0;
    virtual void clickLatest() = 0;
    virtual void copyAll() = 0;

    /// Tags the first paragraph with this text. The tag is lost if the view draws that paragraph again.
    virtual void tag(const QString& text) = 0;
    [[nodiscard]] virtual bool isTagged(const QString& text) const = 0;

protected:
    explicit ViewProbe(QWidget* widget) : m_widget(widget) {}

private:
    /// By its index in `controls`.
    virtual void clickControl(qsizetype index) = 0;
    /// The widget that takes the pointer's events, and the middle of a control in it.
    [[nodiscard]] virtual std::pair<QWidget*, QPoint> middleOfControl(qsizetype index) const = 0;

    QWidget* m_widget;
};

} // namespace callsheet::test

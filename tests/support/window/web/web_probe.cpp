#include "tests/support/window/web/web_probe.h"

#include "tests/support/waiting.h"

#include <QWebEngineScript>

namespace callsheet::test {
namespace {

QString elementWith(const QString& text) {
    return R"(((text) => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (texts.nextNode() && !texts.currentNode.textContent.includes(text));
        return texts.currentNode.parentElement;
    })()" + toText(text) +
           ')';
}

/// A control that a patch has replaced is found again by its action, or else by its HTML.
QString probedControl(qsizetype index) {
    return QString(R"(((seen) => {
        const nameOf = (one) => one.dataset.action ? `${one.dataset.action} ${one.dataset.argument}` : one.outerHTML;
        const isSame = (one) => nameOf(one) === nameOf(seen);
        return seen.isConnected ? seen : [...document.querySelectorAll(seen.tagName)].find(isSame);
    })(probedControls[%1]))")
        .arg(index);
}

} // namespace

QVariant WebProbe::evaluate(const QString& script) const {
    waitUntil([&] { return m_view->isReady(); });
    const auto value = std::make_shared<std::optional<QVariant>>();
    m_view->page()->runJavaScript(script, QWebEngineScript::ApplicationWorld,
                                  [value](const QVariant& result) { *value = result; });
    waitUntil([&] { return value->has_value(); });
    return value->value_or(QVariant());
}

void WebProbe::await(const QString& condition, std::source_location caller) const {
    const ShownOnFailure shown([&] { return condition + " does not hold. The page says:\n" + text(); });
    waitUntil([&] { return evaluate("Boolean(" + condition + ')').toBool(); }, caller);
}

QString WebProbe::text() const {
    return evaluate("document.body.innerText").toString();
}

QStringList WebProbe::cards() const {
    return evaluate("[...document.querySelectorAll('.card')].map((card) => card.innerText)").toStringList();
}

QString WebProbe::marked() const {
    return evaluate("document.querySelector('.found mark')?.textContent").toString();
}

QStringList WebProbe::controls() const {
    // The list is kept for `clickControl`, since a patch may come between the two scripts.
    return evaluate(R"js(window.probedControls = [...document.querySelectorAll("main :is(a, button, summary)")].filter(
                             (one) => one.matches("summary") || !one.closest("details:not([open])"));
                         probedControls.map((one) => one.textContent.trim() || one.title))js")
        .toStringList();
}

void WebProbe::clickControl(qsizetype index) {
    evaluate(probedControl(index) + ".click()");
}

std::pair<QWidget*, QPoint> WebProbe::middleOfControl(qsizetype index) const {
    const QString middleOf = "((box) => [box.x + box.width / 2, box.y + box.height / 2])";
    const QVariantList middle = evaluate(middleOf + '(' + probedControl(index) + ".getBoundingClientRect())").toList();
    return {m_view->focusProxy(), {middle.value(0).toInt(), middle.value(1).toInt()}};
}

int WebProbe::heightOf(const QString& text) const {
    return evaluate(elementWith(text) + ".getBoundingClientRect().top").toInt();
}

ViewProbe::Scrolling WebProbe::scrolling() const {
    // The page hears of a scroll only with its next frame.
    await("lastScrollTop == scrollY");
    const QVariantList both = evaluate("[scrollY, document.documentElement.scrollHeight - innerHeight]").toList();
    return {both.value(0).toInt(), both.value(1).toInt()};
}

void WebProbe::scrollTo(int position) {
    evaluate(QString("scrollTo(0, %1)").arg(position));
    // The browser shifts the position a little when a font arrives, to keep the same text in view.
    await(QString("lastScrollTop == scrollY && Math.abs(scrollY - %1) < 20").arg(position));
}

bool WebProbe::offersLatest() const {
    return evaluate("!latest.hidden").toBool();
}

void WebProbe::clickLatest() {
    evaluate("latest.click()");
}

void WebProbe::copyAll() {
    m_view->triggerPageAction(QWebEnginePage::SelectAll);
    m_view->triggerPageAction(QWebEnginePage::Copy);
}

void WebProbe::tag(const QString& text) {
    evaluate(elementWith(text) + ".dataset.tagged = 1");
}

bool WebProbe::isTagged(const QString& text) const {
    return evaluate(elementWith(text) + ".dataset.tagged == 1").toBool();
}

} // namespace callsheet::test

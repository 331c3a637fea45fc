#include "ui/chat/find_bar.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QWebEngineFindTextResult>

namespace callsheet::ui {

FindBar::FindBar(Transcript& transcript)
    : m_transcript(transcript), m_field(searchField("find", tr("Find in this conversation"))), m_count(quietLabel()) {
    m_count->setObjectName("findCount");
    m_count->setWordWrap(false);
    m_count->setMinimumWidth(0);
    const auto arrow = [](QPushButton* made, const QString& name) {
        made->setAccessibleName(name);
        made->setToolTip(name);
        made->setFixedWidth(32);
        return made;
    };
    setLayout(row({m_field, m_count, arrow(button("findPrevious", "↑", [this] { search(true); }), tr("Previous match")),
                   arrow(button("findNext", "↓", [this] { search(false); }), tr("Next match")),
                   arrow(button("findClose", "✕", [this] { dismiss(); }), tr("Close"))}));
    connect(m_field, &QLineEdit::textChanged, this, [this] { search(false); });
    connect(m_field, &QLineEdit::returnPressed, this,
            [this] { search(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(&transcript, &Transcript::caughtUp, this, [this] {
        if (std::exchange(m_searchWhenLoaded, false))
            search(false);
    });
    connect(transcript.view()->page(), &QWebEnginePage::findTextFinished, this,
            [this](const QWebEngineFindTextResult& result) {
                const QString count = result.numberOfMatches() == 0
                                          ? tr("No match")
                                          : tr("%1 of %2").arg(result.activeMatch()).arg(result.numberOfMatches());
                m_count->setText(m_field->text().isEmpty() ? QString() : count);
            });
    hide();
}

void FindBar::open() {
    m_searchWhenLoaded = true;
    m_transcript.showAll();
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::dismiss() {
    m_field->clear();
    hide();
}

void FindBar::search(bool backwards) {
    if (!m_searchWhenLoaded)
        m_transcript.view()->findText(m_field->text(),
                                      backwards ? QWebEnginePage::FindBackward : QWebEnginePage::FindFlags());
}

} // namespace callsheet::ui

#include "ui/chat/cards/revert_dialog.h"

#include "core/changes/plan_words.h"
#include "core/conversation/asset_part.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

/// As a person counts them.
qsizetype countOfLaterChanges(const Plan& plan, const Plan& alone, const ChangeList& all) {
    QSet<int> own;
    for (const PlanRow& row : alone.rows)
        own += row.change;
    Changes later;
    for (const PlanRow& row : plan.rows)
        if (const Change* change = all.find(row.change); change != nullptr && !own.contains(row.change))
            later.push_back(*change);
    return std::ssize(later) - foldedChanges(later).size();
}

} // namespace

RevertDialog::RevertDialog(const Theme& theme, LevelLinks& links, const ChangeList& changes, Offer offer,
                           QWidget* parent)
    : QDialog(parent), m_theme(theme), m_changes(changes), m_offer(std::move(offer)), m_title(plainLabel()),
      m_withLater(new QCheckBox), m_eachActor(new QCheckBox(tr("List each change"))),
      m_view(new PlanView(theme, links, PlanView::Unit::Row)), m_agree(button("confirm", {}, [this] { agree(); })) {
    setObjectName("revertDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Revert"));
    m_title->setProperty("strong", true);
    m_agree->setProperty("primary", true);
    m_eachActor->setObjectName("listEach");
    m_withLater->setObjectName("withLater");
    m_withLater->setChecked(true);
    if (const auto& alone = m_offer.planAlone) {
        const qsizetype later = countOfLaterChanges(m_offer.plan, *alone, changes);
        m_withLater->setText(later == 1 ? tr("Also revert the later change that builds on this")
                                        : tr("Also revert the %1 later changes that build on this").arg(later));
    }

    const QStringList notes =
        QStringList(tr("Anything that has been changed in the editor since is skipped.")) + m_offer.plan.warnings;
    QPushButton* cancel = button("cancelRevert", tr("Cancel"), [this] { reject(); });
    QHBoxLayout* answers = row({m_eachActor, Stretch(), cancel});
    if (m_offer.mayKeep)
        answers->addWidget(button("keepChanges", tr("Keep the changes"), [this] {
            reject();
            Q_EMIT kept();
        }));
    answers->addWidget(m_agree);
    QVBoxLayout* content = column({m_title, quietLabel(notes.join('\n')), m_withLater, m_view, answers});
    if (!changes::diffsOf(m_offer.plan).isEmpty()) {
        m_diff = named(new NumberedCodeView(theme), "revertDiff", tr("What will change"));
        content->insertWidget(content->indexOf(m_view) + 1, m_diff);
    }
    setLayout(content);
    showRows();
    m_withLater->setVisible(m_offer.planAlone.has_value());
    m_eachActor->setVisible(std::ranges::any_of(
        m_rows, [](const changes::RevertRow& one) { return one.shown.path.isEmpty() && one.numbers.size() > 1; }));

    connect(m_view, &PlanView::ticksChanged, this, &RevertDialog::showCount);
    for (QCheckBox* box : {m_withLater, m_eachActor})
        connect(box, &QCheckBox::toggled, this, [this] {
            showRows();
            resize(width(), std::max(height(), sizeHint().height()));
        });
    resize(900, sizeHint().height());
    for (QPushButton* answer : findChildren<QPushButton*>())
        answer->setAutoDefault(true);
    cancel->setFocus();
}

const Plan& RevertDialog::shownPlan() const {
    const auto& alone = m_offer.planAlone;
    return alone && !m_withLater->isChecked() ? *alone : m_offer.plan;
}

void RevertDialog::showRows() {
    const auto listing = m_eachActor->isChecked() ? changes::Listing::EachActor : changes::Listing::Grouped;
    m_rows = changes::revertRows(shownPlan(), m_offer.toRestore, m_changes, listing);
    const auto shown = std::make_shared<Plan>();
    for (const changes::RevertRow& one : m_rows)
        shown->rows.push_back(one.shown);
    m_view->setPlan(shown);
    m_title->setText(m_offer.question.isEmpty() ? tr("%1?").arg(shownPlan().title) : m_offer.question);
    if (m_diff != nullptr)
        m_diff->setLines(NumberedCodeView::linesOf(changes::diffsOf(shownPlan()).join('\n')), true);
    showCount();
}

std::vector<changes::RevertRow> RevertDialog::tickedRows() const {
    const std::vector<size_t> unticked = m_view->unticked();
    std::vector<changes::RevertRow> ticked;
    for (size_t index = 0; index < m_rows.size(); ++index)
        if (!std::ranges::binary_search(unticked, index))
            ticked.push_back(m_rows[index]);
    return ticked;
}

void RevertDialog::showCount() {
    int count = 0;
    for (const changes::RevertRow& one : tickedRows())
        count += one.count;
    m_agree->setText(m_offer.toRestore.empty() ? tr("Revert %1").arg(count) : tr("Go back"));
    m_agree->setEnabled(m_view->tickedOfAll().first > 0);
}

void RevertDialog::agree() {
    changes::Rewind ticked;
    QSet<int> restored;
    for (const changes::RevertRow& one : tickedRows())
        for (const int number : one.numbers)
            if (one.restores)
                restored += number;
            else
                ticked.toRevert.push_back(number);
    std::ranges::copy_if(m_offer.toRestore, std::back_inserter(ticked.toRestore),
                         [&](const Change& change) { return restored.contains(change.number); });
    accept();
    Q_EMIT agreed(ticked);
}

} // namespace callsheet::ui

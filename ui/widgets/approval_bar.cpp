#include "ui/widgets/approval_bar.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/changes/plan_words.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "ui/theme/words.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QMenu>
#include <QTextBlock>
#include <QTimer>

namespace callsheet::ui {
namespace {

/// Lets a text take the height of its lines, up to `mostLines`. A short window can take away all but `keptLines`.
void fitToText(QPlainTextEdit* view, int keptLines, int mostLines) {
    view->setMinimumHeight(view->fontMetrics().lineSpacing() + 10);
    view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QObject::connect(
        view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, view,
        [view, keptLines, mostLines] {
            // The document's own count takes a paragraph that has not been shown yet for one line.
            const int line = view->fontMetrics().lineSpacing();
            double height = 0;
            for (QTextBlock block = view->document()->begin(); block.isValid() && height < mostLines * line;
                 block = block.next())
                height += view->document()->documentLayout()->blockBoundingRect(block).height();
            view->setMinimumHeight(std::clamp(static_cast<int>(height), line, keptLines * line) + 10);
            view->setMaximumHeight(std::clamp(static_cast<int>(height), line, mostLines * line) + 10);
        },
        Qt::QueuedConnection);
}

/// Qt puts widgets that are made late at the end of the window's tab order.
void takePlaceInTabOrder(const QWidget* parent, std::initializer_list<QWidget*> children) {
    QWidget* previous = parent->previousInFocusChain();
    while (previous != parent && (previous->focusPolicy() == Qt::NoFocus || previous->focusProxy() != nullptr))
        previous = previous->previousInFocusChain();
    for (QWidget* child : children) {
        QWidget::setTabOrder(previous, child);
        previous = child;
    }
}

} // namespace

ApprovalBar::ApprovalBar(const Theme& theme, LevelLinks& links) : m_theme(theme), m_links(links) {
    named(this, "approvalBar", tr("Approval"));
    setProperty("card", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setMinimumWidth(280);
    hide();
}

void ApprovalBar::makeParts() {
    m_icon = new QLabel;
    m_title = plainLabel();
    m_subtitle = quietLabel();
    m_subtitle->setWordWrap(false);
    m_details = button("approvalDetails", m_theme.icon(Icon::Right, "muted"), tr("Details"), [this] { showBody(); });
    m_reasons = named(new QPlainTextEdit, "approvalReasons", tr("Why Callsheet asks"));
    m_plan = new PlanView(m_theme, m_links, PlanView::Unit::Actor);
    m_steps = new StepList(m_theme, m_links);
    m_arguments = named(new NumberedCodeView(m_theme), "approvalArguments", tr("The call's arguments"));
    m_note = named(new QLineEdit, "denialNote", tr("Or say what to do instead"));
    m_deny = button("deny", QString(), [this] { decide(Decision::Deny); });
    m_allow = button("allowOnce", tr("&Allow"), [this] { decide(Decision::Once); });
    m_more = iconButton("allowMore", QIcon(), tr("Allow for longer"), [] {});
    m_title->setObjectName("approvalTitle");
    m_title->setProperty("strong", true);
    m_subtitle->setObjectName("approvalSubtitle");
    m_details->setIconSize({12, 12});
    m_more->setIconSize({12, 12});
    m_details->setFlat(true);
    m_details->setCheckable(true);
    m_reasons->setReadOnly(true);
    m_reasons->setTabChangesFocus(true);
    m_reasons->setProperty("quiet", true);
    fitToText(m_reasons, 3, 6);
    fitToText(m_arguments, 1, 14);
    m_note->setPlaceholderText(m_note->accessibleName());
    m_more->setFlat(false);
    m_more->setMenu(new QMenu(m_more));
    m_more->menu()->setToolTipsVisible(true);
    m_conversation = m_more->menu()->addAction(QString(), this, [this] { decide(Decision::Conversation); });
    m_conversation->setObjectName("allowForConversation");
    m_always = m_more->menu()->addAction(tr("A&lways allow"), this, [this] { decide(Decision::Always); });
    m_always->setObjectName("allowAlways");
    connect(m_note, &QLineEdit::returnPressed, this, [this] { decide(Decision::Deny); });
    connect(m_plan, &PlanView::ticksChanged, this, &ApprovalBar::showChoice);
    connect(m_steps, &StepList::ticksChanged, this, &ApprovalBar::showChoice);
    connect(m_arguments, &NumberedCodeView::becameWhole, this, &ApprovalBar::showChoice);

    m_heading = row({m_title, m_subtitle});
    QHBoxLayout* head = row({m_icon, m_heading});
    head->setStretch(1, 1);
    head->setSpacing(10);
    head->setContentsMargins(14, 11, 14, 11);
    auto* body = new QFrame;
    body->setObjectName("approvalBody");
    body->setLayout(column({m_reasons, m_plan, m_steps, m_arguments}));
    body->layout()->setContentsMargins(10, 0, 8, 0);
    body->layout()->setSpacing(0);
    QHBoxLayout* allow = row({m_allow, m_more});
    allow->setSpacing(0);
    QHBoxLayout* aside = row({m_details, m_note});
    aside->setStretch(1, 1);
    aside->setAlignment(m_details, Qt::AlignLeft);
    m_answers = row({aside, row({Stretch(), m_deny, allow})});
    m_answers->setSpacing(6);
    m_answers->setContentsMargins(6, 9, 14, 9);
    setLayout(column({head, body, m_answers}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    takePlaceInTabOrder(this, {m_reasons, m_plan, m_steps, m_arguments, m_details, m_note, m_deny, m_allow, m_more});
    arrangeAnswers();
}

void ApprovalBar::arrangeAnswers() {
    constexpr int narrowest = 480;
    m_answers->setDirection(width() < narrowest ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_heading->setDirection(m_answers->direction());
    m_heading->setSpacing(width() < narrowest ? 0 : 10);
    m_answers->setStretch(0, width() < narrowest ? 0 : 1);
}

void ApprovalBar::resizeEvent(QResizeEvent* event) {
    if (m_answers != nullptr)
        arrangeAnswers();
    QFrame::resizeEvent(event);
}

void ApprovalBar::present(const ApprovalRequest& request, ApprovalLines lines) {
    if (layout() == nullptr)
        makeParts();
    m_request = request;
    m_lines = std::move(lines);
    m_steps->setSteps(request.steps, std::move(m_lines.steps));
    const bool hasSteps = !request.steps.empty();
    m_subtitle->setVisible(hasSteps);
    m_title->setWordWrap(!hasSteps);
    m_heading->setStretchFactor(m_title, hasSteps ? 0 : 1);
    m_heading->setStretchFactor(m_subtitle, 1);
    const QIcon icon = onlyDeletes(request) ? m_theme.icon(Icon::Trash, "bad") : m_theme.icon(Icon::Shield, "warn");
    m_icon->setPixmap(icon.pixmap({15, 15}, devicePixelRatio()));
    m_plan->setPlan(request.plan ? request.plan : std::make_shared<const Plan>());
    m_details->setChecked(false);
    const QString assets = spelledOut(shortened(namesOfPackages(request.packages), 80)).replace('&', "&&");
    const QString forAssets = request.writesCode() ? tr("Allow, and edits of %1 other than code in this &conversation")
                                                   : tr("Allow for %1 in this &conversation");
    m_conversation->setText(assets.isEmpty() ? tr("Allow for this &conversation") : forAssets.arg(assets));
    m_conversation->setVisible(!m_outsideConversation && !request.onlyOnce);
    m_always->setVisible(request.offersAlways());
    m_always->setToolTip(plainTip(tr("Only for %1").arg(spelledOut(request.binding))));
    m_more->setVisible(m_conversation->isVisible() || m_always->isVisible());
    m_note->clear();
    // Without a model, nobody would read it.
    m_note->setVisible(recipe().isEmpty() && !m_outsideConversation);
    restyle(m_allow, "danger", onlyDeletes(request));
    restyle(m_allow, "primary", !onlyDeletes(request));
    restyle(m_allow, "joined", !m_more->isHidden());
    restyle(m_more, "danger", onlyDeletes(request));
    restyle(m_more, "primary", !onlyDeletes(request));
    m_justShown = true;
    QTimer::singleShot(QApplication::doubleClickInterval(), this, [this] {
        m_justShown = false;
        showChoice();
    });
    showBody();
}

void ApprovalBar::showBody() {
    const bool detailed = m_details->isChecked();
    const bool hasSteps = !m_request.steps.empty();
    // Without a plan, the arguments are all that there is to judge by.
    const bool showsArguments = detailed || (!m_request.plan && !hasSteps);
    QStringList lines;
    if (!hasSteps && (detailed || !m_request.fromEditor))
        lines += spelledOut(shortened(m_request.tool.dotted(), 300) + " · " + m_request.tool.server);
    if (showsArguments)
        lines += m_lines.arguments;
    // Under a plan, the same view shows how its logic changes.
    if (!showsArguments)
        lines = m_lines.untold + m_lines.diffs;
    restyle(m_arguments, "underPlan", !showsArguments);
    m_arguments->setVisible(!lines.isEmpty());
    m_arguments->setLines(std::move(lines), !showsArguments && !m_lines.diffs.isEmpty());
    m_plan->setVisible(!showsArguments && !hasSteps);
    m_steps->setVisible(!showsArguments && hasSteps);
    const QStringList reasons = reasonsOf(m_request, recipe(), detailed);
    m_reasons->setPlainText(reasons.join('\n'));
    m_reasons->setVisible(!reasons.isEmpty());
    m_details->setIcon(m_theme.icon(detailed ? Icon::Down : Icon::Right, "muted"));
    showChoice();
}

QString ApprovalBar::untickedLabels() const {
    QStringList labels;
    for (const size_t place : m_plan->unticked()) {
        const PlanRow& row = m_request.plan->rows[place];
        const auto part = changes::partInRow(row);
        labels += part && part->owner == AssetPart::Owner::Table ? part->name : row.label;
    }
    labels.removeDuplicates();
    return spelledOut(shortened(listLabels(labels, 3), 200));
}

void ApprovalBar::showChoice() {
    const bool hasSteps = !m_request.steps.empty();
    hasSteps ? showChoiceOfSteps() : showChoiceOfRows();
    m_deny->setText(onlyDeletes(m_request) ? tr("&Don't delete") : tr("&Don't allow"));
    const auto [ticked, all] = m_plan->tickedOfAll();
    const bool isAnyLeft = hasSteps ? m_steps->stepsTaken() > 0 : ticked > 0 || all == 0;
    const bool allowable = !m_justShown && m_arguments->isWhole() && isAnyLeft;
    m_allow->setEnabled(allowable);
    m_more->setEnabled(allowable);
    m_more->setIcon(m_theme.icon(Icon::Down, allowable ? "onAccent" : "muted"));
    m_more->menu()->setEnabled(allowable);
}

void ApprovalBar::showChoiceOfSteps() {
    const auto all = std::ssize(m_request.steps);
    const int taken = m_steps->stepsTaken();
    m_title->setText(tr("Allow these %1 steps?").arg(all));
    m_subtitle->setText(describeNeedOfYes(m_request.steps));
    if (taken < all)
        m_allow->setText(tr("&Allow %1 of %2").arg(taken).arg(all));
    else
        m_allow->setText(m_steps->unticked().empty() ? tr("&Allow") : tr("&Allow the rest"));
}

void ApprovalBar::showChoiceOfRows() {
    const auto [ticked, all] = m_plan->tickedOfAll();
    const Json none;
    const Json& arguments = m_request.calls.empty() ? none : m_request.calls.front().arguments;
    QString words =
        m_request.plan ? spelledOut(m_request.plan->title) : describeCall(m_request.tool, arguments, m_links.labelOf());
    if (ticked < all)
        words = onlyDeletes(m_request) ? tr("Delete %1 of %2 actors").arg(ticked).arg(all)
                                       : tr("%1, except %2").arg(words, untickedLabels());
    m_title->setText(tr("%1?").arg(words));
    const QString allow = ticked < all ? tr("&Allow %1 of %2").arg(ticked).arg(all) : tr("&Allow");
    m_allow->setText(onlyDeletes(m_request) ? tr("Delete %1").arg(ticked) : allow);
}

Task<Approval> ApprovalBar::ask(ApprovalRequest request, std::stop_token stop) {
    const auto job = std::bind_front(linesOfRequest, request);
    auto lines = co_await inBackground(job, stop);
    // A recipe and a turn may both have a question.
    while (m_asking && !stop.stop_requested())
        co_await m_answered.wait(stop);
    if (!lines || stop.stop_requested())
        co_return Approval();
    present(request, std::move(*lines));
    m_answer.reset();
    m_asking = true;
    show();
    Q_EMIT askingChanged();
    while (!m_answer && !stop.stop_requested())
        co_await m_answered.wait(stop);
    m_asking = false;
    Q_EMIT askingChanged();
    hide();
    m_answered.notify();
    co_return m_answer.value_or(Approval());
}

void ApprovalBar::decide(Decision decision) {
    if (decision == Decision::Deny)
        m_answer = Approval{decision, m_note->text().trimmed()};
    else
        m_answer = Approval{decision, {}, m_request.steps.empty() ? m_plan->unticked() : m_steps->unticked()};
    m_answered.notify();
}

} // namespace callsheet::ui

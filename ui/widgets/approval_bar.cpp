#include "ui/widgets/approval_bar.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/changes/plan_words.h"
#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "ui/theme/words.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QMenu>
#include <QTextBlock>
#include <QTimer>

namespace callsheet::ui {
namespace {

bool deletes(const ApprovalRequest& request) {
    const auto isDeletion = [](const PlanRow& row) { return row.kind == ChangeKind::Deleted; };
    return request.plan && !request.plan->rows.empty() && std::ranges::all_of(request.plan->rows, isDeletion);
}

QString whyItAsks(const ApprovalRequest& request) {
    if (request.plan)
        return request.plan->reason;
    if (!request.irreversible.empty())
        return {};
    if (request.runsCode)
        return ApprovalBar::tr(
            "A script can do anything in the editor. Allowing it for the conversation lets any later script run unasked.");
    if (request.access == Access::Risky)
        return ApprovalBar::tr("This may delete or replace work, or change the project's files.");
    return ApprovalBar::tr("You have chosen to be asked before any change.");
}

QStringList reasonsOf(const ApprovalRequest& request, const QString& recipe) {
    QStringList reasons;
    for (const Irreversible& one : request.irreversible)
        reasons += one.sentence();
    reasons += request.warnings;
    if (request.plan)
        reasons += request.plan->warnings;
    if (request.plan && request.plan->estimate > Duration())
        reasons += ApprovalBar::tr("It will take about %1 minutes.")
                       .arg(std::chrono::ceil<std::chrono::minutes>(request.plan->estimate).count());
    if (!recipe.isEmpty())
        reasons += ApprovalBar::tr("This is what the recipe \"%1\" will do.").arg(recipe);
    if (recipe.isEmpty() || request.access == Access::Risky)
        reasons += whyItAsks(request);
    for (QString& reason : reasons)
        reason = spelledOut(shortened(reason, 2000).simplified());
    reasons.removeAll(QString());
    reasons.removeDuplicates();
    return reasons;
}

QStringList linesOfCalls(const std::vector<AskedCall>& calls, bool named) {
    QStringList lines;
    for (const AskedCall& call : calls) {
        if (named)
            lines += "▸ " + spelledOut(formatName(call.tool.name));
        lines += NumberedCodeView::linesOf(argumentsInFull(call.arguments));
    }
    return lines;
}

QStringList linesOfDiffs(const std::shared_ptr<const Plan>& plan) {
    const QStringList lines = plan ? changes::diffsOf(*plan) : QStringList();
    return lines.isEmpty() ? lines : NumberedCodeView::linesOf(lines.join('\n'));
}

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
    m_details = button("approvalDetails", tr("Details"), [this] { showBody(); });
    m_reasons = named(new QPlainTextEdit, "approvalReasons", tr("Why Callsheet asks"));
    m_plan = new PlanView(m_theme, m_links, PlanView::Unit::Actor);
    m_arguments = named(new NumberedCodeView(m_theme), "approvalArguments", tr("The call's arguments"));
    m_note = named(new QLineEdit, "denialNote", tr("Or say what to do instead"));
    m_deny = button("deny", tr("&Deny"), [this] { decide(Decision::Deny); });
    m_allow = button("allowOnce", tr("&Allow"), [this] { decide(Decision::Once); });
    m_more = iconButton("allowMore", m_theme.icon(Icon::Down), tr("Allow for longer"), [] {});
    m_title->setObjectName("approvalTitle");
    m_title->setProperty("strong", true);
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
    connect(m_arguments, &NumberedCodeView::becameWhole, this, &ApprovalBar::showChoice);

    QHBoxLayout* head = row({m_icon, m_title, m_details});
    head->setStretch(1, 1);
    head->setSpacing(8);
    head->setContentsMargins(12, 4, 6, 4);
    auto* body = new QFrame;
    body->setObjectName("approvalBody");
    body->setLayout(column({m_reasons, m_plan, m_arguments}));
    body->layout()->setContentsMargins(8, 2, 6, 2);
    body->layout()->setSpacing(0);
    m_answers = row({m_note, row({Stretch(), m_deny, m_allow, m_more})});
    m_answers->setSpacing(6);
    m_answers->setContentsMargins(12, 8, 12, 8);
    setLayout(column({head, body, m_answers}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    takePlaceInTabOrder(this, {m_details, m_reasons, m_plan, m_arguments, m_note, m_deny, m_allow, m_more});
    arrangeAnswers();
}

void ApprovalBar::arrangeAnswers() {
    constexpr int narrowest = 480;
    m_answers->setDirection(width() < narrowest ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_answers->setStretch(0, width() < narrowest ? 0 : 1);
}

void ApprovalBar::resizeEvent(QResizeEvent* event) {
    if (m_answers != nullptr)
        arrangeAnswers();
    QFrame::resizeEvent(event);
}

void ApprovalBar::present(const ApprovalRequest& request, const QStringList& argumentLines) {
    if (layout() == nullptr)
        makeParts();
    m_request = request;
    m_argumentLines = argumentLines;
    const QIcon icon = deletes(request) ? m_theme.icon(Icon::Trash, "bad") : m_theme.icon(Icon::Warning, "warn");
    m_icon->setPixmap(icon.pixmap({15, 15}, devicePixelRatio()));
    m_reasons->setPlainText(reasonsOf(request, m_recipe).join('\n'));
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
    m_note->setVisible(m_recipe.isEmpty() && !m_outsideConversation);
    restyle(m_allow, "danger", deletes(request));
    restyle(m_allow, "primary", !deletes(request));
    m_justShown = true;
    QTimer::singleShot(QApplication::doubleClickInterval(), this, [this] {
        m_justShown = false;
        showChoice();
    });
    showBody();
}

void ApprovalBar::showBody() {
    const bool detailed = m_details->isChecked();
    // Without a plan, the arguments are all that there is to judge by.
    const bool showsArguments = detailed || !m_request.plan;
    QStringList lines;
    if (detailed || !m_request.fromEditor)
        lines += spelledOut(shortened(m_request.tool.dotted(), 300) + " · " + m_request.tool.server);
    if (showsArguments)
        lines += m_argumentLines;
    // Under a plan, the same view shows how its logic changes.
    if (!showsArguments)
        lines = m_diffLines;
    restyle(m_arguments, "underPlan", !showsArguments);
    m_arguments->setLines(std::move(lines), !showsArguments);
    m_arguments->setVisible(showsArguments || !m_diffLines.isEmpty());
    m_plan->setVisible(!showsArguments);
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
    const auto [ticked, all] = m_plan->tickedOfAll();
    const Json none;
    const Json& arguments = m_request.calls.empty() ? none : m_request.calls.front().arguments;
    QString words =
        m_request.plan ? spelledOut(m_request.plan->title) : describeCall(m_request.tool, arguments, m_links.labelOf());
    if (m_request.calls.size() > 1)
        words = (m_request.isOfOneTool() ? tr("%1, and %2 more like it") : tr("%1, and %2 more"))
                    .arg(words, QString::number(m_request.calls.size() - 1));
    if (ticked < all)
        words = deletes(m_request) ? tr("Delete %1 of %2 actors").arg(ticked).arg(all)
                                   : tr("%1, except %2").arg(words, untickedLabels());
    m_title->setText(tr("%1?").arg(words));
    m_deny->setText(deletes(m_request) ? tr("&Don't delete") : tr("&Deny"));
    const QString allow = ticked < all ? tr("&Allow %1 of %2").arg(ticked).arg(all) : tr("&Allow");
    m_allow->setText(deletes(m_request) ? tr("Delete %1").arg(ticked) : allow);
    const bool allowable = !m_justShown && m_arguments->isWhole() && (ticked > 0 || all == 0);
    m_allow->setEnabled(allowable);
    m_more->setEnabled(allowable);
    m_more->menu()->setEnabled(allowable);
}

Task<Approval> ApprovalBar::ask(ApprovalRequest request, std::stop_token stop) {
    const auto job = std::bind_front(linesOfCalls, request.calls, !request.isOfOneTool());
    const auto argumentLines = co_await inBackground(job, stop);
    const auto diffJob = std::bind_front(linesOfDiffs, request.plan);
    const auto diffLines = co_await inBackground(diffJob, stop);
    // A recipe and a turn may both have a question.
    while (m_asking && !stop.stop_requested())
        co_await m_answered.wait(stop);
    if (!argumentLines || stop.stop_requested())
        co_return Approval();
    m_diffLines = diffLines.value_or(QStringList());
    present(request, *argumentLines);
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
    m_answer =
        Approval{decision, decision == Decision::Deny ? m_note->text().trimmed() : QString(), m_plan->unticked()};
    m_answered.notify();
}

} // namespace callsheet::ui

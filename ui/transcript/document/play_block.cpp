#include "ui/transcript/document/play_block.h"

#include "core/base/text.h"
#include "core/play/report_words.h"
#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

using State = play::StepResult::State;

Span signOf(const play::StepResult& step) {
    if (step.state == State::NotRun)
        return iconSpan(Icon::Dash, "muted");
    const bool isCheck = step.kind == play::Step::Kind::Expect;
    Span sign;
    if (step.state == State::Failed) {
        sign = step.kind == play::Step::Kind::Picture ? iconSpan(Icon::Warning, "warn") : iconSpan(Icon::Failed, "bad");
        sign.tip = isCheck ? QObject::tr("Did not hold") : QObject::tr("Failed");
    } else {
        // In the order of `Step::Kind`.
        constexpr std::array icons{Icon::Clock, Icon::Place, Icon::Keyboard, Icon::Check, Icon::Camera};
        sign = iconSpan(icons.at(static_cast<size_t>(step.kind)), isCheck ? "good" : "muted");
        sign.tip = isCheck ? QObject::tr("Held") : QString();
    }
    return sign;
}

Block remarkRow(const Span& sign, const QString& text, const KnownNames& names) {
    return {Kind::CardRemark, Spans{sign} + withNameLinks(textSpan(spelledOut(text)), names)};
}

Block stepRow(const play::StepResult& step, const KnownNames& names) {
    Span words =
        textSpan(spelledOut(shortened(play::describeStep(step), 300)), step.state == State::NotRun ? "muted" : nullptr);
    const bool isCheck = step.kind == play::Step::Kind::Expect;
    words.code = isCheck && step.about.isEmpty();
    if (isCheck && !step.about.isEmpty())
        words.tip = spelledOut(shortened(step.text, 1000));
    const Block subject{.kind = Kind::CardStep,
                        .spans = Spans{signOf(step)} + (isCheck ? Spans{words} : withNameLinks(words, names)),
                        .columnSpan = 2};
    QStringList found{play::describeValues(step), step.note};
    found.removeAll(QString());
    // The caller's words for a check that failed do not say what was compared.
    if (step.state == State::Failed && isCheck && !step.about.isEmpty())
        found += shortened(step.text, 300);
    if (step.state == State::NotRun)
        found += QObject::tr("not run");
    const Block values =
        textBlock(Kind::CardValues, spelledOut(found.join(" · ")), step.state == State::Failed ? "bad" : "muted");
    return parentBlock(Kind::CardLine, {subject, values, {Kind::CardActions}});
}

Span setbackIcon(const play::Report& report) {
    return report.stopped ? iconSpan(Icon::Stop, "muted") : iconSpan(Icon::Failed, "bad");
}

Block playHead(const play::Report& report, int call) {
    Block subject{Kind::CardSubject,
                  {report.passed() ? iconSpan(Icon::Run, "good") : setbackIcon(report),
                   {.text = QObject::tr("Play test"), .bold = true},
                   textSpan(play::summaryOf(report), "muted")}};
    subject.columnSpan = 2;
    const Span again =
        buttonSpan(QObject::tr("Run again"), {TranscriptAction::PlayAgain, QString::number(call)}, Icon::Run);
    return parentBlock(Kind::CardHead, {subject, {Kind::CardActions, {again}}});
}

} // namespace

Block playBlock(const play::Report& report, int call, const Spans& pictures, const KnownNames& names) {
    Blocks rows{playHead(report, call)};
    for (const play::StepResult& step : report.steps)
        rows += stepRow(step, names);
    if (!report.problem.isEmpty())
        rows += remarkRow(setbackIcon(report), report.problem, names);
    for (const play::RuntimeError& error : report.errors)
        rows += remarkRow(iconSpan(Icon::Failed, "bad"), play::describeError(error), names);
    for (const QString& warning : report.warnings)
        rows += remarkRow(iconSpan(Icon::Warning, "warn"), warning, names);
    Blocks output;
    for (const play::PrintedLine& line : report.printed)
        output += Block{Kind::ListedLine, {textSpan("› ", "muted"), textSpan(spelledOut(play::describeLine(line)))}};
    if (!output.isEmpty())
        rows += parentBlock(Kind::Listing, output);
    if (!pictures.isEmpty())
        rows += Block{Kind::CardFoot, pictures};
    return parentBlock(Kind::Card, rows);
}

} // namespace callsheet::ui::document

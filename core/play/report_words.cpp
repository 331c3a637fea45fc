#include "core/play/report_words.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"

#include <QObject>

namespace callsheet::play {
namespace {

QString secondsOf(Duration time) {
    return QString::number(std::chrono::duration<double>(time).count());
}

QString timesSuffix(qint64 times) {
    return times > 1 ? QString(" (×%1)").arg(times) : QString();
}

QString stepForModel(const StepResult& step) {
    using enum StepResult::State;
    const bool isCheck = step.kind == Step::Kind::Expect;
    if (step.state == Done && !isCheck && step.note.isEmpty())
        return {};
    const QString subject = isCheck ? shortened(step.text, 300) : (keyOf(step.kind) + ' ' + step.text).trimmed();
    QStringList values;
    for (const auto& [name, value] : fieldsOf(step.values))
        values += QString::fromStdString(name) + " is " + shortened(toText(value), 200);
    QString line = isCheck ? "Held: " : "Done: ";
    if (step.state != Done)
        line = step.state == NotRun ? "Not run: " : isCheck ? "Did not hold: " : "Failed: ";
    line += subject + (values.isEmpty() ? QString() : " (" + values.join(", ") + ')');
    return step.note.isEmpty() ? line : line + ". " + step.note;
}

} // namespace

QString summaryOf(const Report& report) {
    QStringList parts;
    if (report.stopped)
        parts += QObject::tr("stopped");
    else if (report.checks() == 0)
        parts += QObject::tr("no checks");
    else if (report.checks() == 1)
        parts += report.checksHeld() == 1 ? QObject::tr("the check held") : QObject::tr("the check did not hold");
    else
        parts += QObject::tr("%1 of %2 checks held").arg(report.checksHeld()).arg(report.checks());
    if (!report.logWasRead)
        parts += QObject::tr("errors unknown");
    else if (report.errors.empty())
        parts += QObject::tr("no errors");
    else
        parts +=
            report.errors.size() == 1 ? QObject::tr("1 error") : QObject::tr("%1 errors").arg(report.errors.size());
    parts += QObject::tr("%L1 s").arg(std::chrono::duration<double>(report.played).count(), 0, 'f', 1);
    return parts.join(" · ");
}

QString describeStep(const StepResult& step) {
    switch (step.kind) {
    case Step::Kind::Wait:
        return QObject::tr("Wait %1 s").arg(secondsOf(step.time));
    case Step::Kind::Teleport:
        return QObject::tr("Move the player to %1").arg(step.text);
    case Step::Kind::Press:
        return QObject::tr("Hold %1 for %2 s").arg(step.text, secondsOf(step.time));
    case Step::Kind::Expect:
        return step.about.isEmpty() ? step.text : step.about;
    case Step::Kind::Picture:
        break;
    }
    return QObject::tr("Take a picture");
}

QString describeValues(const StepResult& step) {
    QStringList values;
    for (const auto& [key, value] : fieldsOf(step.values)) {
        const QString name = QString::fromStdString(key);
        const QString field = name.section(')', -1);
        // A part of a location has the location's unit.
        const bool isAxis = field.size() > 2 && field.at(field.size() - 2) == '.';
        QString shown = formatValue(isAxis ? field.chopped(2) : field, value).text;
        if (value.is_null())
            shown = QObject::tr("none");
        values += step.values.size() == 1 ? shown : name + ": " + shown;
    }
    return values.join(" · ");
}

QString describeLine(const PrintedLine& line) {
    return line.text + timesSuffix(line.times);
}

QString describeError(const RuntimeError& error) {
    QStringList place{error.blueprint, error.graph, error.node};
    place.removeAll(QString());
    return (place.isEmpty() ? QString() : place.join(" › ") + ": ") + error.message + timesSuffix(error.times);
}

QString textForModel(const Report& report) {
    QStringList lines(QString("Played for %1 s. Checks that held: %2 of %3.")
                          .arg(secondsOf(report.played))
                          .arg(report.checksHeld())
                          .arg(report.checks()));
    lines += report.problem;
    for (const StepResult& step : report.steps)
        lines += stepForModel(step);
    if (!report.logWasRead)
        lines += "The log could not be read, so the game's output and errors are unknown.";
    else if (report.errors.empty())
        lines += "No runtime errors.";
    for (const RuntimeError& error : report.errors)
        lines += "Runtime error: " + describeError(error);
    for (const QString& warning : report.warnings)
        lines += "Warning: " + warning;
    if (report.logWasRead)
        lines += report.printed.empty() ? "Nothing was printed." : "Printed:";
    for (const PrintedLine& line : report.printed)
        lines += "  " + describeLine(line);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace callsheet::play

#include "ui/transcript/document/value_spans.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

Spans plainValue(const ShownValue& value, const char* colour) {
    if (value.text.isEmpty() && !value.swatch.isValid())
        return {};
    Span span = textSpan(value.text, colour);
    span.swatch = value.swatch;
    return {span};
}

Spans oldThenNew(const Spans& before, const Spans& after) {
    return before.isEmpty() || after.isEmpty() ? before + after : before + Spans{textSpan(" → ", "muted")} + after;
}

Spans plainValues(const ChangeLine& line) {
    if (!line.difference.isEmpty())
        return {textSpan(line.difference, line.isReverted || line.showsBefore ? "muted" : nullptr)};
    const auto named = [&](ShownValue value) {
        // A colour keeps the name that it has on its control.
        if ((line.isReverted || line.showsBefore) && line.before.swatch.isValid() && value.swatch.isValid())
            value.text = value.swatch.name().toUpper();
        return value;
    };
    // The value that the editor holds is the one that stands out.
    return oldThenNew(plainValue(named(line.before), line.showsBefore ? nullptr : "muted"),
                      plainValue(named(line.after), line.isReverted || line.showsBefore ? "muted" : nullptr));
}

Spans controlSpans(const ChangeLine& line, const ValueControl& control) {
    const QString subject = (line.field + ' ' + control.title).trimmed();
    Span span{.action = Action{TranscriptAction::TweakValue, keyOfControl(line.key, control)},
              .tip = QObject::tr("Change %1 of %2").arg(midSentence(subject), line.label)};
    switch (control.kind) {
    case ValueControl::Kind::Number: {
        span.text = formatValue({}, control.value).text + control.unit;
        span.button = Button::Value;
        span.isDragged = true;
        const QString before = formatValue({}, control.before).text + (control.unit == "°" ? control.unit : "");
        return oldThenNew(plainValue({(control.title + ' ' + before).trimmed()}, "muted"), {span});
    }
    case ValueControl::Kind::Amount: {
        span.slider = control.value.get<double>() / control.most;
        span.isDragged = true;
        span.tip = QObject::tr("Amount of the change to %1").arg(line.label);
        const QString amount = QObject::tr("%1%").arg(control.value.get<double>());
        // The slider comes first, so that it stays under the pointer while the values change their width.
        return Spans{span, textSpan("\u2002" + amount + " · ", "muted")} + plainValues(line);
    }
    case ValueControl::Kind::Colour: {
        span.swatch = line.after.swatch;
        span.text = line.after.swatch.name().toUpper();
        span.button = Button::Value;
        const ShownValue before{.swatch = line.before.swatch};
        return oldThenNew(plainValue(before, "muted"), {span});
    }
    case ValueControl::Kind::Switch:
        span.isOn = control.value == true;
        return oldThenNew(plainValue(line.before, "muted"), {span, textSpan(' ' + line.after.text)});
    }
    return {};
}

} // namespace

Spans valueSpans(const ChangeLine& line) {
    Spans spans;
    for (const ValueControl& control : line.controls)
        spans += (spans.isEmpty() ? Spans() : Spans{textSpan(" · ", "muted")}) + controlSpans(line, control);
    if (spans.isEmpty())
        spans = plainValues(line);
    for (Span& span : spans)
        span.struck = line.isReverted;
    return spans;
}

} // namespace callsheet::ui::document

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

/// The control alone, but for an amount.
Span controlSpan(const ChangeLine& line, const ValueControl& control) {
    const QString field = control.firstValue.isEmpty() ? line.field : formatField(control.firstValue);
    Span span{.action = Action{TranscriptAction::TweakValue, keyOfControl(line.key, control)},
              .tip =
                  QObject::tr("Change %1 of %2").arg(midSentence((field + ' ' + control.title).trimmed()), line.label)};
    if (control.kind == ValueControl::Kind::Number) {
        span.text = formatValue({}, control.value).text + control.unit;
        span.button = Button::Value;
        span.isDragged = true;
    } else if (control.kind == ValueControl::Kind::Colour) {
        span.swatch = QColor(colourNameOf(control.field, control.value));
        span.text = span.swatch.name().toUpper();
        span.button = Button::Value;
    } else if (control.kind == ValueControl::Kind::Switch) {
        span.isOn = control.value == true;
    }
    return span;
}

/// As in `at 0, 0, 300 cm · intensity 8`, with a control for each number.
Spans firstValueSpans(const ChangeLine& line) {
    Spans spans;
    const bool startsWithPlace = line.controls.front().firstValue == "location";
    if (!startsWithPlace)
        spans = plainValue(line.after, nullptr);
    for (size_t index = 0; index < line.controls.size(); ++index) {
        ValueControl control = line.controls[index];
        const bool isAngle = control.firstValue == "rotation";
        const auto sharesValueWith = [&](size_t other) {
            return other < line.controls.size() && line.controls[other].firstValue == control.firstValue;
        };
        QString name = isAngle ? control.title : midSentence(formatField(control.firstValue));
        if (control.firstValue == "location")
            name = QObject::tr("at %1").arg(QString()).trimmed();
        if (sharesValueWith(index - 1))
            spans += textSpan(isAngle ? ", " + name + ' ' : ", ", "muted");
        else
            spans += textSpan((spans.isEmpty() ? "" : " · ") + name + ' ', "muted");
        if (sharesValueWith(index + 1) && !isAngle)
            control.unit.clear();
        spans += controlSpan(line, control);
    }
    if (startsWithPlace && !line.after.text.isEmpty())
        spans += Spans{textSpan(" · ", "muted")} + plainValue(line.after, nullptr);
    return spans;
}

Spans controlSpans(const ChangeLine& line, const ValueControl& control) {
    Span span = controlSpan(line, control);
    switch (control.kind) {
    case ValueControl::Kind::Number: {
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
        const ShownValue before{.swatch = line.before.swatch};
        return oldThenNew(plainValue(before, "muted"), {span});
    }
    case ValueControl::Kind::Switch:
        return oldThenNew(plainValue(line.before, "muted"), {span, textSpan(' ' + line.after.text)});
    }
    return {};
}

} // namespace

Spans valueSpans(const ChangeLine& line) {
    if (!line.controls.empty() && !line.controls.front().firstValue.isEmpty())
        return firstValueSpans(line);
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

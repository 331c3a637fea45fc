#include "ui/widgets/json/schema_form.h"

#include "core/conversation/words/change_words.h"
#include "core/schema/plain_schema.h"
#include "ui/widgets/controls/wheel_proof.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRegularExpression>

namespace callsheet::ui {
namespace {

struct Field {
    QWidget* widget;
    SchemaForm::Reader read;
};

Json leftOut() {
    return Json::value_t::discarded;
}

/// `xform.location` as `Transform › Location`, which is how the form labels it.
QString formatFieldPath(const QString& path) {
    QStringList parts = path.split('.');
    std::ranges::transform(parts, parts.begin(), formatField);
    return parts.join(" › ");
}

Field fieldFor(const Json& schema, const Json& value, const QString& path);

Field choiceField(const Json& choices, const Json& value) {
    auto* box = new WheelProof<QComboBox>;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem({});
    for (const Json& choice : choices) {
        box->addItem(choice.is_string() ? textOf(choice) : toText(choice));
        if (choice == value)
            box->setCurrentIndex(box->count() - 1);
    }
    return {box,
            [box, choices](bool) { return box->currentIndex() == 0 ? leftOut() : choices[box->currentIndex() - 1]; }};
}

Field severalField(const Json& choices, const Json& value) {
    QVBoxLayout* boxes = column({});
    for (const Json& choice : choices) {
        auto* box = new QCheckBox((choice.is_string() ? textOf(choice) : toText(choice)).replace('&', "&&"));
        box->setChecked(std::ranges::find(listOf(value), choice) != listOf(value).end());
        boxes->addWidget(box);
    }
    return {widgetOf(boxes), [boxes, choices](bool optional) {
                Json chosen = Json::array();
                for (int index = 0; index < boxes->count(); ++index)
                    if (qobject_cast<QCheckBox*>(boxes->itemAt(index)->widget())->isChecked())
                        chosen.push_back(choices[index]);
                return optional && chosen.empty() ? leftOut() : chosen;
            }};
}

Field scriptField(const Json& value) {
    QPlainTextEdit* editor = codeView("", {});
    editor->setReadOnly(false);
    editor->setPlainText(textOf(value));
    return {editor, [editor](bool optional) {
                return optional && editor->toPlainText().isEmpty() ? leftOut() : Json(editor->toPlainText());
            }};
}

Field lineField(const Json& schema, const Json& value, const QString& path) {
    const QString type = textAt(schema, "type");
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setText(value.is_null() || type == "string" ? textOf(value) : toText(value));
    line->setPlaceholderText(member(schema, "default").is_null() ? shapeOf(schema, 80) : toText(schema["default"]));
    return {line, [line, type, path](bool optional) -> Result<Json> {
                QString text = type == "string" ? line->text() : line->text().trimmed();
                if (text.isEmpty() && (optional || type != "string"))
                    return !optional && type == "array" ? Json::array() : leftOut();
                if (type == "string")
                    return text;
                auto parsed = parseJson(text.toUtf8());
                if (parsed)
                    return parsed;
                const bool number = type == "number" || type == "integer";
                return fail((number ? SchemaForm::tr("%1 must be a number, such as 12.5.")
                                    : SchemaForm::tr("%1 must be JSON, such as [\"a\", \"b\"]."))
                                .arg(formatFieldPath(path)));
            }};
}

Field objectField(const Json& schema, const Json& value, const QString& path) {
    struct Member {
        std::string name;
        bool required;
        SchemaForm::Reader read;
    };
    std::vector<Member> members;
    const QStringList required = textsOf(member(schema, "required"));
    QStringList names = required;
    for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
        names += QString::fromStdString(name);
    names.removeDuplicates();

    // Vectors and colours read best across.
    const auto isNumber = [](const auto& field) { return member(field.second, "type") == "number"; };
    const bool across =
        !path.isEmpty() && names.size() <= 4 && std::ranges::all_of(fieldsOf(member(schema, "properties")), isNumber);
    auto* form = across ? nullptr : new QFormLayout;
    QHBoxLayout* line = across ? row({}) : nullptr;
    for (const QString& name : names) {
        const Json& property = member(member(schema, "properties"), name.toStdString());
        const QString inner = path.isEmpty() ? name : path + '.' + name;
        const Field field = fieldFor(property, member(value, name.toStdString()), inner);
        named(field.widget, qUtf8Printable("field " + inner), formatFieldPath(inner))
            ->setToolTip(plainTip((inner + '\n' + textAt(property, "description")).trimmed()));
        QLabel* label = plainLabel(formatFieldPath(name) + (required.contains(name) && path.isEmpty() ? " *" : ""));
        label->setWordWrap(false);
        label->setMinimumWidth(0);
        if (across) {
            line->addWidget(label);
            line->addWidget(field.widget);
        } else {
            form->addRow(label, field.widget);
        }
        members.push_back({name.toStdString(), required.contains(name), field.read});
    }
    return {
        widgetOf(across ? static_cast<QLayout*>(line) : form), [members, path](bool optional) -> Result<Json> {
            const auto isEmpty = [](const Member& one) { return one.read(true).value_or(Json()).is_discarded(); };
            if (optional && std::ranges::all_of(members, isEmpty))
                return leftOut();
            // Other texts may be meant as empty, such as a search's filter or the root folder.
            static const QRegularExpression neverBlank("^((ref|asset|file|object|package|level)_?paths?|code|script)$",
                                                       QRegularExpression::CaseInsensitiveOption);
            Json object = Json::object();
            QStringList missing;
            for (const Member& one : members) {
                auto read = one.read(!one.required);
                if (!read)
                    return read;
                if (!read->is_discarded())
                    object[one.name] = *read;
                const bool blankPath = QString::fromStdString(one.name).contains(neverBlank) && isEmpty(one);
                if (one.required && (read->is_discarded() || blankPath))
                    missing += formatFieldPath((path.isEmpty() ? path : path + '.') + QString::fromStdString(one.name));
            }
            if (!missing.isEmpty())
                return fail(SchemaForm::tr("Fill in %1.").arg(missing.join(", ")));
            return object;
        }};
}

Field fieldFor(const Json& schema, const Json& value, const QString& path) {
    constexpr qsizetype deepestForm = 3;
    const QString type = textAt(schema, "type");
    if (schema.contains("enum") || type == "boolean")
        return choiceField(schema.contains("enum") ? schema["enum"] : Json{true, false}, value);
    if (type == "array" && member(schema, "items").contains("enum"))
        return severalField(schema["items"]["enum"], value);
    if (type == "object" && schema.contains("properties") && !schema.contains("additionalProperties") &&
        path.count('.') < deepestForm)
        return objectField(schema, value, path);
    if (type == "string" && (path == "code" || path == "script" || textOf(value).contains('\n')))
        return scriptField(value);
    return lineField(schema, value, path);
}

} // namespace

SchemaForm::SchemaForm(const Json& plainSchema, const Json& values) {
    const Field whole = objectField(plainSchema, values, {});
    m_read = whole.read;
    setLayout(column({whole.widget, Stretch()}));
}

} // namespace callsheet::ui

#include "ui/chat/run_recipe_dialog.h"

#include "core/store/recipes/recipe_parameters.h"
#include "core/store/recipes/recipe_values.h"
#include "core/tools/approval.h"
#include "ui/widgets/controls/colour_popup.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QScrollArea>

namespace callsheet::ui {
namespace {

/// A parameter's control, and what it holds as it would be typed.
struct ParameterField {
    RecipeParameter parameter;
    QWidget* control = nullptr;
    std::function<QString()> typed;
};

/// How the typed colour looks, which depends on the property that takes it. Invalid if the text is no colour.
QColor typedColourIn(const Recipe& recipe, const RecipeParameter& parameter, const QString& typed) {
    for (const RecipeStep& step : stepsOf(withValues(recipe, {{parameter.name, typed}}).value_or(Recipe())))
        for (const StepValue& value : step.values)
            if (value.place == parameter.places.front())
                return {value.colour};
    return {};
}

/// A button that shows the colour in `line`, and puts a picked one there.
QPushButton* colourButton(const Recipe& recipe, const RecipeParameter& parameter, QLineEdit* line) {
    const auto colour = [recipe, parameter, line] { return typedColourIn(recipe, parameter, line->text()); };
    QPushButton* pick = iconButton("pickColour", {}, QObject::tr("Choose a colour"), [line, colour] {
        auto* picker = new ColourPopup(colour(), line);
        QObject::connect(picker, &ColourPopup::colourSet, line,
                         [line](const QColor& set) { line->setText(set.name()); });
        QObject::connect(picker, &ValuePopup::closed, line, [line, before = line->text()](bool kept) {
            if (!kept)
                line->setText(before);
        });
        picker->openAt({line->mapToGlobal(QPoint()), line->size()});
    });
    pick->setFlat(false);
    const auto showColour = [pick, colour] {
        QPixmap swatch(pick->iconSize());
        swatch.fill(colour().isValid() ? colour() : Qt::transparent);
        pick->setIcon(swatch);
    };
    QObject::connect(line, &QLineEdit::textChanged, pick, showColour);
    showColour();
    return pick;
}

ParameterField addParameterField(QFormLayout* form, const Recipe& recipe, const RecipeParameter& parameter) {
    const QString usual = typedForm(parameter.type, parameter.value);
    ParameterField field{parameter};
    QHBoxLayout* controls = row({});
    if (parameter.type == ValueType::Boolean) {
        auto* box = new QCheckBox;
        box->setChecked(usual == "true");
        field.control = box;
        field.typed = [box] { return QString(box->isChecked() ? "true" : "false"); };
        controls->addWidget(box);
    } else {
        auto* line = new QLineEdit(usual);
        line->setPlaceholderText(usual);
        field.control = line;
        field.typed = [line, usual] { return line->text().trimmed().isEmpty() ? usual : line->text(); };
        controls->addWidget(line);
        if (parameter.type == ValueType::Colour)
            controls->addWidget(colourButton(recipe, parameter, line));
    }
    field.control->setObjectName("parameter " + parameter.name);
    field.control->setAccessibleName(parameter.name);
    QLabel* label = plainLabel(spelledOut(parameter.name));
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    form->addRow(label, controls);
    return field;
}

/// The title of the step that a parameter is first used in.
QString stepUsing(const RecipeParameter& parameter, const std::vector<RecipeStep>& steps) {
    for (int number = 1; const RecipeStep& step : steps) {
        if (std::ranges::count(step.values, parameter.places.front(), &StepValue::place) > 0)
            return QString::number(number) + ". " + step.title;
        ++number;
    }
    return {};
}

} // namespace

void askForRecipeValues(const Shell& shell, const Recipes& recipes, const QString& name, QWidget* parent,
                        const std::function<void(const TypedValues&)>& run) {
    const auto recipe = recipes.read(name);
    if (!shell.check(recipe))
        return;
    if (recipe->parameters.empty())
        return run({});

    auto* form = new QFormLayout;
    std::vector<ParameterField> fields;
    const std::vector<RecipeStep> steps = recipes.stepsOf(*recipe);
    for (QString shownStep; const RecipeParameter& parameter : recipe->parameters) {
        if (const QString step = stepUsing(parameter, steps); std::exchange(shownStep, step) != step)
            form->addRow(quietLabel(step));
        fields.push_back(addParameterField(form, *recipe, parameter));
    }
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(widgetOf(atTop(form)));

    auto* dialog = new QDialog(parent);
    dialog->setObjectName("runRecipeDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Run a recipe"));
    QLabel* title = plainLabel(spelledOut(recipe->name));
    title->setProperty("strong", true);
    QLabel* problem = plainLabel();
    problem->setObjectName("askedProblem");
    problem->setProperty("problem", true);
    QPushButton* agree = button("runRecipe", QObject::tr("Run"), [=, &recipes] {
        TypedValues values;
        for (const ParameterField& field : fields) {
            values[field.parameter.name] = field.typed();
            if (const auto value = readTypedValue(field.parameter, field.typed()); !value) {
                field.control->setFocus(Qt::TabFocusReason);
                if (auto* line = qobject_cast<QLineEdit*>(field.control))
                    line->selectAll();
                area->ensureWidgetVisible(field.control);
                return problem->setText(value.error().message);
            }
        }
        if (const auto valid = recipes.check(name, values); !valid)
            return problem->setText(valid.error().message);
        dialog->accept();
        run(values);
    });
    agree->setProperty("primary", true);
    agree->setDefault(true);
    QPushButton* cancel = button("cancelRecipe", QObject::tr("Cancel"), [dialog] { dialog->reject(); });
    cancel->setAutoDefault(true);
    dialog->setLayout(column({title, area, problem, row({Stretch(), cancel, agree})}));
    constexpr int width = 500;
    constexpr int roomForTheRest = 150;
    dialog->resize(width, std::min(area->widget()->sizeHint().height(), 420) + roomForTheRest);
    fields.front().control->setFocus(Qt::TabFocusReason);
    dialog->open();
}

} // namespace callsheet::ui

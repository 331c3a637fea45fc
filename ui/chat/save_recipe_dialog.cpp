#include "ui/chat/save_recipe_dialog.h"

#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QHeaderView>
#include <QTimer>
#include <QTreeWidget>

namespace callsheet::ui {
namespace {

/// A value's own name, where the row's text is the name of its parameter.
constexpr int valueNameRole = Qt::UserRole;

void addValueRow(QTreeWidgetItem* step, const StepValue& value, const Theme& theme) {
    auto* item = new QTreeWidgetItem(step, {value.name, value.text});
    item->setToolTip(1, plainTip(value.text));
    if (!value.colour.isEmpty())
        item->setData(1, Qt::DecorationRole, QColor(value.colour));
    if (!value.type) {
        item->setForeground(0, theme.colour("muted"));
        return;
    }
    item->setData(0, valueNameRole, value.name);
    item->setCheckState(0, Qt::Unchecked);
}

/// Only a ticked value has a parameter to rename.
void followTick(QTreeWidgetItem* item) {
    const bool ticked = item->checkState(0) == Qt::Checked;
    if (const QString own = item->data(0, valueNameRole).toString(); !ticked && !own.isEmpty())
        item->setText(0, own);
    // Setting the flags signals a change even if there is none.
    if (item->flags().testFlag(Qt::ItemIsEditable) != ticked)
        item->setFlags(item->flags() ^ Qt::ItemIsEditable);
}

QTreeWidget* stepsTree(const std::vector<RecipeStep>& steps, const Theme& theme) {
    auto* tree = named(new QTreeWidget, "recipeSteps", QObject::tr("Steps"));
    tree->setProperty("bare", true);
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setUniformRowHeights(true);
    tree->setAllColumnsShowFocus(true);
    tree->setEditTriggers(QTreeView::EditKeyPressed);
    QFont strong = tree->font();
    strong.setWeight(QFont::DemiBold);
    for (int number = 0; const RecipeStep& step : steps) {
        auto* item = new QTreeWidgetItem(tree, {QString::number(++number) + ". " + step.title});
        item->setFirstColumnSpanned(true);
        item->setFont(0, strong);
        item->setSizeHint(0, {0, 26});
        item->setToolTip(0, plainTip(step.title));
        for (const StepValue& value : step.values)
            addValueRow(item, value, theme);
    }
    tree->expandAll();
    tree->setColumnWidth(0, 290);
    QObject::connect(tree, &QTreeWidget::itemChanged, tree, followTick);
    QObject::connect(tree, &QTreeWidget::itemDoubleClicked, tree, [tree](QTreeWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsEditable))
            tree->editItem(item, 0);
    });
    // Space and F2 act on the current cell, and only the first has a tick and a name.
    QObject::connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, tree,
                     [tree](const QModelIndex& cell) {
                         if (cell.column() > 0)
                             tree->setCurrentIndex(cell.siblingAtColumn(0));
                     });
    return tree;
}

std::vector<ParameterChoice> tickedValues(QTreeWidget* tree) {
    std::vector<ParameterChoice> choices;
    for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::Checked); *item != nullptr; ++item)
        choices.push_back({(*item)->data(0, valueNameRole).toString(), (*item)->text(0)});
    return choices;
}

void announceRecipe(const Shell& shell, const RecipeFile& file) {
    shell.banners.present("recipeSaved", Banner::Tone::Info,
                          QObject::tr("The recipe is in %1.").arg(QDir::toNativeSeparators(file.path)),
                          {{"dismiss", QObject::tr("Dismiss"), {}}});
    QTimer::singleShot(std::chrono::seconds(8), &shell.banners, [shell] { shell.banners.dismiss("recipeSaved"); });
}

} // namespace

void offerRecipe(const Shell& shell, Recipes& recipes, int turn, QWidget* parent) {
    const auto recipe = recipes.ofTurn(turn);
    if (!shell.check(recipe))
        return;
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("saveRecipeDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Save as recipe"));
    auto* name = named(new QLineEdit, "askedText", QObject::tr("A name for the recipe"));
    QTreeWidget* steps = stepsTree(recipes.stepsOf(*recipe), shell.theme);
    QWidget* card = widgetOf(column({steps}), 8);
    card->setProperty("card", true);
    auto* everywhere = new QCheckBox(QObject::tr("Keep for all projects"));
    everywhere->setObjectName("allProjects");
    if (!recipes.knowsProject()) {
        everywhere->setChecked(true);
        everywhere->setEnabled(false);
        everywhere->setToolTip(QObject::tr("No project is known to keep it in."));
    }
    QLabel* problem = plainLabel();
    problem->setObjectName("askedProblem");
    problem->setProperty("problem", true);
    problem->hide();

    QPushButton* save = button("takeText", QObject::tr("Save"), [=, &recipes] {
        const auto saved = recipes.save(name->text(), turn, tickedValues(steps),
                                        everywhere->isChecked() ? RecipeScope::AllProjects : RecipeScope::ThisProject);
        if (!saved) {
            problem->setText(saved.error().message);
            problem->show();
            return;
        }
        announceRecipe(shell, *saved);
        dialog->accept();
    });
    save->setProperty("primary", true);
    save->setDefault(true);
    QPushButton* cancel = button("cancelText", QObject::tr("Cancel"), [dialog] { dialog->reject(); });
    cancel->setAutoDefault(true);
    const QString advice = QObject::tr("These are its steps. Tick the values to ask for each time that it runs. "
                                       "To rename a ticked value, double-click it or press F2.");
    QVBoxLayout* content = column({plainLabel(name->accessibleName()), name, quietLabel(advice), card, problem,
                                   row({everywhere, Stretch(), cancel, save})});
    content->setStretchFactor(card, 1);
    dialog->setLayout(content);
    dialog->resize(640, 520);
    name->setFocus();
    dialog->open();
}

} // namespace callsheet::ui

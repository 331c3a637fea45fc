#include "ui/window/model_picker.h"

#include "core/base/text.h"
#include "ui/theme/window_settings.h"
#include "ui/theme/words.h"
#include "ui/widgets/command.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/controls/two_line_delegate.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace callsheet::ui {
namespace {

QString descriptionOf(const ModelInfo& model) {
    const bool spanish = QLocale().language() == QLocale::Spanish && !model.spanishDescription.isEmpty();
    return spanish ? model.spanishDescription : model.description;
}

} // namespace

ModelPicker::ModelPicker(const Shell& shell, ModelAccess& models, const ShownConversation& conversation)
    : PillBox(shell.theme), m_shell(shell), m_models(models) {
    named(this, "model", tr("Model"));
    setLeadingIcon(shell.theme.icon(Icon::Model, "link"));
    setMaxVisibleItems(18);
    setItemDelegate(new TwoLineDelegate(shell.theme, false, this));
    view()->setMinimumWidth(380);
    connect(this, &QComboBox::activated, this, &ModelPicker::choose);
    connect(&models, &ModelAccess::choicesChanged, this, &ModelPicker::showChoices);
    watch(shell.settings, setting::model.key, this, [this] { showChoices(); });
    // Choosing alone must not reorder the list, which the arrow keys step through.
    connect(&conversation, &ShownConversation::recorded, this, [this](const EntryPtr& entry) {
        if (opensTurn(*entry))
            noteUse();
    });
}

void ModelPicker::noteUse() {
    constexpr qsizetype mostRecent = 3;
    const QStringList before = m_shell.settings.get(setting::recentModels);
    QStringList recent = QStringList(m_models.chosen().id) + before;
    recent.removeDuplicates();
    if (recent.mid(0, mostRecent) != before)
        m_shell.settings.set(setting::recentModels, recent.mid(0, mostRecent));
}

void ModelPicker::showPopup() {
    m_showsMore = false;
    showChoices();
    PillBox::showPopup();
}

void ModelPicker::showMore(int index) {
    m_showsMore = true;
    showChoices();
    PillBox::showPopup();
    // A heading has taken the place of the row that was chosen.
    view()->setCurrentIndex(model()->index(index + 1, 0));
    view()->scrollTo(model()->index(index, 0), QAbstractItemView::PositionAtTop);
}

void ModelPicker::addSections(const std::vector<ModelSection>& sections) {
    for (const ModelSection& section : sections) {
        if (!section.heading.isEmpty()) {
            auto* heading = new QStandardItem(section.heading);
            heading->setData(true, TwoLineDelegate::headingRole);
            heading->setEnabled(false);
            qobject_cast<QStandardItemModel*>(model())->appendRow(heading);
        }
        for (const ModelInfo& model : section.models)
            addModel(model, section.heading);
    }
}

void ModelPicker::showContextWarning() {
    const QString warning = m_models.contextWarning();
    if (warning == m_shownWarning)
        return;
    m_shownWarning = warning;
    if (warning.isEmpty())
        m_shell.banners.dismiss("smallContext");
    else
        m_shell.banners.warn("smallContext", warning);
}

void ModelPicker::addModel(const ModelInfo& model, const QString& heading) {
    addItem(modelName(model.id), model.id);
    QStandardItem* item = qobject_cast<QStandardItemModel*>(this->model())->item(count() - 1);
    item->setData(model.available ? descriptionOf(model) : tr("Not available with this key"),
                  TwoLineDelegate::secondLineRole);
    if (!model.provider.isEmpty() && !heading.contains(model.group))
        item->setData(model.group, TwoLineDelegate::noteRole);
    item->setToolTip(plainTip(model.id));
    item->setEnabled(model.available);
}

void ModelPicker::showChoices() {
    clear();
    const ModelInfo chosen = m_models.chosen();
    const ModelList list(m_models.choices(), chosen, m_shell.settings.get(setting::recentModels));
    addSections(list.first);
    if (m_showsMore)
        addSections(list.more);
    else if (!list.more.empty())
        addItem(tr("More models…"));
    addItem(tr("Another model…"));
    addItem(tr("Add a provider…"));
    setCurrentIndex(findData(chosen.id));
    setToolTip(plainTip((chosen.id + '\n' + descriptionOf(chosen)).trimmed()));
    showContextWarning();
}

void ModelPicker::choose(int index) {
    if (const QString id = itemData(index).toString(); !id.isEmpty()) {
        m_shell.settings.set(setting::model, id);
        return;
    }
    if (index < count() - 2)
        return showMore(index);
    const bool addsProvider = index == count() - 1;
    showChoices();
    if (addsProvider) {
        runCommand(this, Command::ModelSettings);
        return;
    }
    m_warnedId.clear();
    askForText(window(), tr("Another model"), tr("The model's id"), {},
               std::bind_front(&ModelPicker::takeTypedId, this));
}

QString ModelPicker::takeTypedId(const QString& id) {
    if (id.isEmpty() || id.contains(' '))
        return tr("\"%1\" is not a model's id. Choose one from the list.").arg(id);
    QStringList known;
    for (const ModelInfo& model : m_models.choices())
        known << model.id << model.optionValue();
    known.removeDuplicates();
    if (!known.contains(id) && id != m_warnedId) {
        m_warnedId = id;
        const QStringList nearest = (known.filter(id, Qt::CaseInsensitive) + nearestNames(id, known)).mid(0, 1);
        return (tr("No listed model has this id. Choose OK again to use it anyway.") + ' ' +
                (nearest.isEmpty() ? QString() : tr("The nearest is %1.").arg(nearest.first())))
            .trimmed();
    }
    m_shell.settings.set(setting::model, id);
    return {};
}

} // namespace callsheet::ui

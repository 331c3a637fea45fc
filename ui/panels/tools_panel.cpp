#include "ui/panels/tools_panel.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/schema/plain_schema.h"
#include "ui/theme/words.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QShortcut>
#include <QSplitter>

namespace callsheet::ui {
namespace {

constexpr int identityRole = Qt::UserRole;
/// Set on the rows that stand for a look-up.
constexpr int subjectRole = Qt::UserRole + 1;

/// `NiagaraToolset_Assets` as `Niagara assets`.
QString formatToolset(const ToolId& id) {
    static const QRegularExpression saysNothing("(?<=.)Tool(?:[Ss]et|s)(?![a-z])");
    return formatName(id.shortToolset().remove(saysNothing));
}

QString formatServer(const ToolId& id) {
    return id.server == builtInServer ? ToolsPanel::tr("Callsheet's own") : id.server;
}

Catalogue::Items toolsFound(const Catalogue& catalogue, const QString& query) {
    constexpr size_t mostByMeaning = 10;
    // Finds a name as the list words it, and as the editor spells it.
    const QString spelling = folded(query).isEmpty() ? query : folded(query);
    Catalogue::Items found;
    for (const Catalogue::Item& item : catalogue.items())
        if ((!item.tool->builtIn() || item.tool->plans) && folded(item.tool->id.dotted()).contains(spelling))
            found.push_back(&item);
    // Among equally good matches, people mean one of the editor's core tools.
    std::vector<double> scores = catalogue.scores(query);
    for (size_t index = 0; index < scores.size(); ++index)
        scores[index] *= catalogue.isCore(catalogue.items()[index]) ? 2 : 1;
    Catalogue::Items ranked = catalogue.ranked(scores);
    ranked.resize(std::min(ranked.size(), mostByMeaning));
    for (const Catalogue::Item* item : found)
        if (query.isEmpty() || std::ranges::find(ranked, item) == ranked.end())
            ranked.push_back(item);
    return ranked;
}

QString aboutTool(const Catalogue::Item& item, const AccessPolicy& policy) {
    static const QRegularExpression indentation(R"(\n {4,8})");
    const Tool& tool = *item.tool;
    const Json output = plainSchema(tool.outputSchema());
    QStringList paragraphs{
        tool.description.left(20'000).trimmed().replace(indentation, "\n"), breakableName(tool.id.dotted()),
        ToolsPanel::tr("Class: %1. Server: %2").arg(accessName(policy.classOf(tool, tool.access)), tool.id.server)};
    if (tool.builtIn() && policy.failed.contains(tool.id.name))
        paragraphs.prepend(
            ToolsPanel::tr("Switched off, since it failed the self-test: %1").arg(policy.failed[tool.id.name]));
    paragraphs.removeAll(QString());
    if (!output.empty())
        paragraphs += ToolsPanel::tr("Returns: %1").arg(shapeOf(output, 2000));
    return (paragraphs << ToolsPanel::tr("Schema of the arguments:") + '\n' +
                              toText(tool.inputSchema(), 2).left(100'000))
        .join("\n\n");
}

} // namespace

ToolsPanel::ToolsPanel(const Shell& shell, const Toolbox& toolbox, const Permissions& permissions, LookUps& lookUps)
    : m_shell(shell), m_toolbox(toolbox), m_permissions(permissions), m_lookUps(lookUps),
      m_search(searchField("toolSearch", tr("Search tools and guides"))),
      m_tree(named(new QTreeWidget, "tools", tr("Tools"))),
      m_about(codeView("toolAbout", tr("About the selected tool"))),
      m_pin(button("pinTool", tr("Pin"),
                   [this] { choose(setting::toolsPinned, idOf(m_tree->currentItem()), m_pin->isChecked()); })),
      m_call(button("callTool", tr("Call…"), [this] { Q_EMIT callWanted(idOf(m_tree->currentItem())); })) {
    m_tree->setProperty("bare", true);
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_about->setFont(font());
    m_about->setPlaceholderText(
        tr("Select a tool to read about it. Untick a tool or a toolset to keep it from the model."));
    m_pin->setCheckable(true);
    m_pin->setToolTip(tr("A pinned tool is offered to the model in every request."));

    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(widgetOf(column({m_search, m_tree}), 8));
    halves->addWidget(widgetOf(column({m_about, row({m_call, m_pin, Stretch()})}), 8));
    halves->setHandleWidth(1);
    halves->setSizes({1200, 1000});
    setFocusProxy(m_search);
    setLayout(column({halves}));
    layout()->setContentsMargins({});

    const auto enterList = [this] {
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
        m_tree->setFocus();
    };
    new QShortcut(Qt::Key_Down, m_search, enterList, Qt::WidgetShortcut);
    connect(m_search, &QLineEdit::returnPressed, this, enterList);
    connect(m_search, &QLineEdit::textChanged, this, &ToolsPanel::rebuild);
    connect(&m_toolbox, &Toolbox::catalogueChanged, this, &ToolsPanel::rebuild);
    connect(&shell.theme, &Theme::changed, this, &ToolsPanel::showChoices);
    connect(&shell.settings, &Settings::changed, this, [this](const QString& key) {
        if (QStringList{setting::toolsOff.key, setting::toolsPinned.key, setting::distrustedServers.key,
                        setting::failedTools.key, setting::editorBuild.key}
                .contains(key))
            showChoices();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ToolsPanel::showSelected);
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const ToolId id = idOf(item);
        const bool off = item->checkState(0) == Qt::Unchecked;
        if (!id.server.isEmpty())
            choose(setting::toolsOff, id, off);
        if (id.server == builtInServer && !off)
            m_shell.settings.setToolFailure(id.name, {});
    });
}

void ToolsPanel::showEvent(QShowEvent* event) {
    if (m_stale)
        rebuild();
    QWidget::showEvent(event);
}

ToolId ToolsPanel::idOf(const QTreeWidgetItem* item) {
    const QStringList parts = item != nullptr ? item->data(0, identityRole).toStringList() : QStringList();
    return {parts.value(0), parts.value(1), parts.value(2)};
}

void ToolsPanel::rebuild() {
    m_stale = !isVisible();
    if (m_stale)
        return;
    const QString query = m_search->text().trimmed();
    const auto itemFor = [](const ToolId& id, const QString& text) {
        auto* item = new QTreeWidgetItem(QStringList(spelledOut(text)));
        item->setToolTip(0, plainTip(item->text(0)));
        item->setData(0, identityRole, QStringList{id.server, id.toolset, id.name});
        return item;
    };
    QList<QTreeWidgetItem*> toolsets;
    QHash<QString, QTreeWidgetItem*> byKey;
    for (const Catalogue::Item* found : toolsFound(*m_toolbox.catalogue(), query)) {
        const ToolId& id = found->tool->id;
        // Matches are listed best first, and without their toolsets, whose boxes would reach tools that don't show.
        if (!query.isEmpty()) {
            toolsets +=
                itemFor(id, formatName(id.name) + (id.toolset.isEmpty() ? QString() : " · " + formatToolset(id)));
            continue;
        }
        const ToolId toolset{id.server, id.toolset};
        QTreeWidgetItem*& parent = byKey[ToolChoices::key(toolset)];
        if (parent == nullptr) {
            parent = itemFor(toolset, id.toolset.isEmpty() ? formatServer(id) : formatToolset(id));
            toolsets += parent;
        }
        parent->addChild(itemFor(id, formatName(id.name)));
    }
    if (query.isEmpty())
        std::ranges::sort(toolsets, {}, [](const QTreeWidgetItem* item) { return item->text(0).toLower(); });
    // The catalogue can change while the user is reading.
    const auto pathOf = [](const QTreeWidgetItem* item) {
        return item == nullptr ? QString() : ToolChoices::key(idOf(item)) + item->text(0);
    };
    const QString selected = pathOf(m_tree->currentItem());
    m_tree->clear();
    for (const auto& [subject, text] : {std::pair(knowledge::Subject::Guides, tr("Look it up in the guides")),
                                        {knowledge::Subject::Api, tr("Look it up in the Python API")}})
        if (!query.isEmpty())
            (new QTreeWidgetItem(m_tree, QStringList(text)))->setData(0, subjectRole, static_cast<int>(subject));
    m_tree->insertTopLevelItems(0, toolsets);
    m_tree->setRootIsDecorated(query.isEmpty());
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item)
        if (pathOf(*item) == selected)
            m_tree->setCurrentItem(*item);
    showChoices();
    showSelected();
}

void ToolsPanel::showChoices() {
    const QSignalBlocker notByUser(m_tree);
    const ToolChoices choices = m_shell.settings.toolChoices();
    const AccessPolicy& policy = m_permissions.policy();
    m_pin->setChecked(choices.pinned.contains(ToolChoices::key(idOf(m_tree->currentItem()))));
    QSet<QString> marks;
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
        const ToolId id = idOf(*item);
        if (id.server.isEmpty())
            continue;
        const Catalogue::Item* tool = m_toolbox.catalogue()->find(id);
        const Access access = tool != nullptr ? policy.classOf(*tool->tool, tool->tool->access) : Access::Read;
        (*item)->setCheckState(0, ToolChoices::covers(choices.off, id) ? Qt::Unchecked : Qt::Checked);
        (*item)->setDisabled(!id.name.isEmpty() && choices.off.contains(ToolChoices::key({id.server, id.toolset})));
        (*item)->setText(1, (ToolChoices::covers(choices.pinned, id) ? "★ " : "") +
                                (tool != nullptr ? accessName(access) : QString::number((*item)->childCount())));
        (*item)->setForeground(1, m_shell.theme.colour(access == Access::Risky ? "warn" : "muted"));
        marks += (*item)->text(1);
    }
    // The column of names gets the remaining width. Qt's own fitting would leave out the rows that are folded away.
    int widest = 0;
    for (const QString& mark : marks)
        widest = std::max(widest, m_tree->fontMetrics().horizontalAdvance(mark));
    m_tree->header()->resizeSection(1, widest + 12);
}

void ToolsPanel::showSelected() {
    const ToolId id = idOf(m_tree->currentItem());
    const Catalogue& catalogue = *m_toolbox.catalogue();
    const Catalogue::Item* item = catalogue.find(id);
    QString about = item != nullptr ? aboutTool(*item, m_permissions.policy()) : QString();
    for (const Catalogue::Part& part : catalogue.parts())
        for (const Toolset& toolset : part.inventory->toolsets)
            if (item == nullptr && toolset.name == id.toolset)
                about = toolset.name + "\n\n" + toolset.description;
    m_about->setPlainText(about);
    m_call->setEnabled(item != nullptr);
    m_pin->setEnabled(!id.server.isEmpty());
    m_pin->setChecked(m_shell.settings.toolChoices().pinned.contains(ToolChoices::key(id)));
    std::exchange(m_lookUp, std::stop_source()).request_stop();
    if (const QTreeWidgetItem* row = m_tree->currentItem(); row != nullptr && row->data(0, subjectRole).isValid())
        m_shell.tasks.add(showLookUp(static_cast<knowledge::Subject>(row->data(0, subjectRole).toInt())));
}

Task<> ToolsPanel::showLookUp(knowledge::Subject subject) {
    const TaskGroup::Member member(m_shell.tasks, m_lookUp.get_token());
    m_about->setPlainText(tr("Looking it up…"));
    const auto answer = co_await m_lookUps.lookUp(subject, m_search->text(), member.token());
    if (!member.token().stop_requested())
        m_about->setPlainText(answer ? *answer : answer.error().message);
}

void ToolsPanel::choose(const Setting<QStringList>& list, const ToolId& id, bool listed) {
    m_shell.settings.setListed(list, ToolChoices::key(id), listed);
}

} // namespace callsheet::ui

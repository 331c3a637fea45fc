#include "ui/widgets/level_links.h"

namespace callsheet::ui {

LevelLinks::LevelLinks(const Shell& shell, OpenLevel& level, const ShownConversation& conversation)
    : m_shell(shell), m_level(level), m_conversation(conversation) {
    const auto forget = [this] { m_names.reset(); };
    connect(&level, &OpenLevel::changed, this, forget);
    connect(&conversation, &ShownConversation::replaced, this, forget);
    // The names are not forgotten at each change, since a job may make thousands.
    connect(&conversation, &ShownConversation::recorded, this, [forget](const EntryPtr& entry) {
        if (entry->as<CallFinished>() != nullptr && entry->origin.parent == 0)
            forget();
    });
}

KnownNamesPtr LevelLinks::names() {
    if (m_names)
        return m_names;
    constexpr size_t mostFromLevel = 3000;
    KnownNames names;
    for (const NamedObject& object : m_level.complete({}, mostFromLevel))
        names.add(object.path, object.name);
    for (const Change& change : m_conversation.changes().all())
        names.add(change.pathNow(), change.label);
    m_names = std::make_shared<const KnownNames>(std::move(names));
    return m_names;
}

LabelOf LevelLinks::labelOf() {
    return [this](const QString& path) {
        const QString label = m_level.labelOf(path);
        return label.isEmpty() ? names()->labelsByPath.value(path) : label;
    };
}

void LevelLinks::showInEditor(const QStringList& paths) {
    m_shell.tasks.add(show(paths));
}

Task<> LevelLinks::show(QStringList paths) {
    const auto shown = co_await m_level.show(std::move(paths), m_shell.tasks.token());
    m_shell.check(shown);
}

} // namespace callsheet::ui

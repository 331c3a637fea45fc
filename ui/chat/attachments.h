#pragma once

#include "core/level/scene/viewpoint.h"
#include "core/workspace/chat/draft.h"
#include "core/workspace/work/manual_calls.h"
#include "core/workspace/work/open_level.h"
#include "ui/widgets/shell.h"

#include <QGridLayout>
#include <QMimeData>

namespace callsheet::ui {

/// What goes with the next message, as chips: the editor's selection, pictures, PDFs and text files.
class Attachments : public QWidget {
    Q_OBJECT
public:
    Attachments(const Shell& shell, Draft& draft, const OpenLevel& level, ManualCalls& calls);

    void addFiles(const QStringList& paths);
    void addFrom(const QMimeData* data);
    void addText(QString text);
    void addViewport();

private:
    using Loaded = std::vector<Result<Attachment>>;

    void resizeEvent(QResizeEvent* event) override;
    void followSelection();
    void showChips();
    QWidget* chipFor(size_t index);
    void arrange();
    Task<> load(std::function<Loaded()> job);
    Task<> captureViewport();
    Task<> replaceByMarked(size_t index, QImage marked, level::Marks marks);
    /// The stem, with a number if an attachment already has that name, such as "Viewport 2".
    [[nodiscard]] QString freeName(const QString& stem) const;

    Shell m_shell;
    Draft& m_draft;
    const OpenLevel& m_level;
    ManualCalls& m_calls;
    QGridLayout* m_grid;
    QList<QWidget*> m_chips;
    std::vector<NamedObject> m_selection;
};

} // namespace callsheet::ui

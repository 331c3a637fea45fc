#pragma once

#include "ui/chat/message_box.h"

#include <QCompleter>
#include <QStandardItemModel>

namespace callsheet::ui {

struct Suggestion {
    QIcon icon;
    QString text;
    std::function<void()> take;
};

/// The list that opens over the message box as the user types `@` or `/`.
class Suggestions : public QObject {
public:
    /// Gives what to suggest for the text that stands before the cursor.
    using Source = std::function<std::vector<Suggestion>(const QString& typed)>;

    explicit Suggestions(MessageBox& box);
    void addSource(Source source) { m_sources.push_back(std::move(source)); }
    void refresh();

private:
    [[nodiscard]] QRect placeAboveComposer() const;

    MessageBox& m_box;
    QStandardItemModel* m_model;
    QCompleter* m_completer;
    std::vector<Source> m_sources;
    std::vector<Suggestion> m_shown;
};

} // namespace callsheet::ui

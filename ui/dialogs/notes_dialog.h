#pragma once

#include <QDialog>

namespace callsheet::ui {

/// Edits the project's notes for the model, and creates their file if there is none.
class NotesDialog : public QDialog {
    Q_OBJECT
public:
    /// `cut` is whether the model is given only the start of the file.
    NotesDialog(const QString& path, bool cut, QWidget* parent);
};

} // namespace callsheet::ui

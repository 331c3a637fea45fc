#pragma once

#include "ui/widgets/json/json_model.h"
#include "ui/widgets/level_links.h"

#include <QPlainTextEdit>
#include <QTreeView>

namespace callsheet::ui {

/// One call's arguments, what was repaired, and its whole result with any pictures.
class CallDetails : public QWidget {
    Q_OBJECT
public:
    CallDetails(const Shell& shell, LevelLinks& links);

    /// Null arguments are left out, and so is a result that has not come.
    void present(const Json& arguments, const QStringList& repairs, const std::optional<CallFinished>& result);
    /// Whether the next call is shown as it was sent, rather than with labels for its paths and its vectors on one
    /// line.
    void setRaw(bool raw) { m_raw = raw; }
    /// Copies the selected row's value, or else the result.
    void copy() const;

private:
    Task<> fill(JsonModel::Sections sections, std::optional<CallFinished> result, int serial);
    void showText(const QModelIndex& row);
    void showPictures(const QList<Picture>& pictures, const QList<QImage>& thumbnails);

    Shell m_shell;
    LevelLinks& m_links;
    bool m_raw = false;
    JsonModel* m_model;
    QTreeView* m_tree;
    /// The selected value, if it is text too long for a row.
    QPlainTextEdit* m_text;
    QHBoxLayout* m_pictures;
    int m_serial = 0;
};

} // namespace callsheet::ui

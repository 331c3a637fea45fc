#pragma once

#include "core/base/json.h"

#include <QAbstractItemModel>

namespace callsheet::ui {

/// JSON values as a tree of names and values. Rows are made only as they are unfolded and scrolled to,
/// and long text unfolds into its lines.
class JsonModel : public QAbstractItemModel {
    Q_OBJECT
public:
    using Sections = std::vector<std::pair<QString, std::shared_ptr<const Json>>>;

    explicit JsonModel(QObject* parent = nullptr);
    ~JsonModel() override;

    void setSections(Sections sections);
    /// Leaves out the preview of one section, whose whole text is shown beside the tree.
    void setShownInFull(const QModelIndex& row);
    /// Null for an invalid index.
    [[nodiscard]] const Json& valueAt(const QModelIndex& index) const;
    /// The whole value of a row: text as it is, anything else as JSON.
    [[nodiscard]] QString textOfRow(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    [[nodiscard]] bool hasChildren(const QModelIndex& parent = {}) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Node;
    [[nodiscard]] Node& nodeAt(const QModelIndex& index) const;

    Sections m_sections;
    std::unique_ptr<Node> m_root;
    const Node* m_shownInFull = nullptr;
    /// Set during a change, since a listener may ask for more rows before the change is complete.
    bool m_changing = false;
};

} // namespace callsheet::ui

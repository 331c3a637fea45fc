#include "ui/widgets/json/json_model.h"

#include "core/base/text.h"
#include "ui/widgets/parts.h"

#include <QScopedValueRollback>

namespace callsheet::ui {
namespace {

/// A larger collection unfolds into ranges, so that no level has more rows than this.
constexpr size_t rowsPerLevel = 200;
constexpr size_t lineBytes = 160;

QString previewOf(const Json& value, int depth = 0) {
    constexpr size_t mostInline = 6;
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        return QString::fromStdString(text.substr(0, std::min(text.find('\n'), 2 * lineBytes)));
    }
    if (value.size() == 1 && member(value, "refPath").is_string())
        return previewOf(value["refPath"]);
    if (!value.is_structured())
        return toText(value);
    if (value.empty())
        return JsonModel::tr("none");
    if (value.size() > mostInline || depth > 2)
        return value.size() == 1 ? QString("…") : JsonModel::tr("%L1 items").arg(value.size());
    QStringList parts;
    for (const auto& part : value.items())
        parts += (value.is_object() ? QString::fromStdString(part.key()).left(80) + ' ' : QString()) +
                 previewOf(part.value(), depth + 1);
    return shortened(parts.join(", "), 2 * lineBytes);
}

Json linesOf(const std::string& text) {
    Json lines = Json::array();
    for (size_t start = 0; start < text.size();) {
        const size_t lineEnd = std::string_view(text).substr(start, lineBytes).find('\n');
        size_t end = std::min(text.size(), start + std::min(lineEnd, lineBytes));
        while (end < text.size() && end > start + 1 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U)
            --end;
        lines.push_back(text.substr(start, end - start));
        start = end + (lineEnd == std::string_view::npos ? 0 : 1);
    }
    return lines;
}

} // namespace

struct JsonModel::Node {
    Node* parent = nullptr;
    int row = 0;
    QString name;
    const Json* value = nullptr;
    /// The bounds, if the node is a range of `value`'s children; otherwise both are zero.
    size_t first = 0;
    size_t end = 0;
    Json lines;
    std::vector<std::unique_ptr<Node>> children;

    [[nodiscard]] bool unfolds() const {
        if (value == nullptr || !value->is_string())
            return value != nullptr && value->is_structured() && !value->empty();
        const auto& text = value->get_ref<const std::string&>();
        return text.size() > lineBytes || text.find('\n') != std::string::npos;
    }

    [[nodiscard]] std::vector<std::unique_ptr<Node>> makeChildren() {
        if (value->is_string())
            lines = linesOf(value->get_ref<const std::string&>());
        const Json& collection = value->is_string() ? lines : *value;
        const size_t last = end == 0 ? collection.size() : end;
        size_t step = 1;
        while (step * rowsPerLevel < last - first)
            step *= rowsPerLevel;
        std::vector<std::unique_ptr<Node>> made;
        auto child = collection.is_object() ? std::next(collection.begin(), static_cast<std::ptrdiff_t>(first))
                                            : collection.begin();
        for (size_t position = first; position < last; position += step) {
            Node& node = *made.emplace_back(std::make_unique<Node>(Node{this, static_cast<int>(made.size())}));
            if (step > 1) {
                node.value = &collection;
                node.first = position;
                node.end = std::min(position + step, last);
                node.name = QString("%1–%2").arg(position).arg(node.end - 1);
            } else {
                node.name = collection.is_object() ? shortened(QString::fromStdString(child.key()), 200)
                                                   : QString::number(position);
                node.value = collection.is_object() ? &*child++ : &collection[position];
            }
        }
        return made;
    }
};

JsonModel::JsonModel(QObject* parent) : QAbstractItemModel(parent), m_root(std::make_unique<Node>()) {}

JsonModel::~JsonModel() = default;

void JsonModel::setSections(Sections sections) {
    const QScopedValueRollback changing(m_changing, true);
    beginResetModel();
    m_root = std::make_unique<Node>();
    m_shownInFull = nullptr;
    m_sections = std::move(sections);
    for (int row = 0; const auto& [name, value] : m_sections)
        m_root->children.push_back(std::make_unique<Node>(Node{m_root.get(), row++, name, value.get()}));
    endResetModel();
}

void JsonModel::setShownInFull(const QModelIndex& row) {
    m_shownInFull = &nodeAt(row);
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 1), index(rowCount() - 1, 1));
}

JsonModel::Node& JsonModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *m_root;
}

const Json& JsonModel::valueAt(const QModelIndex& index) const {
    static const Json none;
    return index.isValid() ? *nodeAt(index).value : none;
}

QString JsonModel::textOfRow(const QModelIndex& index) const {
    const Json& value = valueAt(index);
    return value.is_structured() || value.is_number() || value.is_boolean() ? toText(value, 2) : textOf(value);
}

QModelIndex JsonModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex JsonModel::parent(const QModelIndex& index) const {
    Node* parent = nodeAt(index).parent;
    return parent == nullptr || parent == m_root.get() ? QModelIndex() : createIndex(parent->row, 0, parent);
}

int JsonModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

bool JsonModel::hasChildren(const QModelIndex& parent) const {
    return rowCount(parent) > 0 || (parent.column() == 0 && nodeAt(parent).unfolds());
}

bool JsonModel::canFetchMore(const QModelIndex& parent) const {
    return !m_changing && parent.column() == 0 && nodeAt(parent).children.empty() && nodeAt(parent).unfolds();
}

void JsonModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    auto children = nodeAt(parent).makeChildren();
    const QScopedValueRollback changing(m_changing, true);
    beginInsertRows(parent, 0, static_cast<int>(children.size()) - 1);
    nodeAt(parent).children = std::move(children);
    endInsertRows();
}

QVariant JsonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Node& node = nodeAt(index);
    // A range, and a section that shows its parts or its whole text, need no preview.
    const bool showsItself = node.parent == m_root.get() && (!node.children.empty() || &node == m_shownInFull);
    const bool previewed = node.end == 0 && !showsItself;
    const QString text = index.column() == 0 ? node.name : previewed ? previewOf(*node.value) : QString();
    return role == Qt::DisplayRole ? text : plainTip(text);
}

} // namespace callsheet::ui

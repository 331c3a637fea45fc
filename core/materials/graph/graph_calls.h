#pragma once

#include "core/unreal/editor/editor_link.h"

#include <QPoint>

namespace callsheet::materials {

/// Where a wire comes from: a node, by the end of its path, and one of its outputs.
struct Wire {
    /// From `Multiply_0` or `TextureSample_0.R`.
    static Wire fromText(const QString& text);
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isWired() const { return !node.isEmpty(); }
    bool operator==(const Wire&) const = default;

    QString node;
    /// Empty for the first output.
    QString output;
};

struct Input {
    QString pin;
    Wire wire;
};

/// The typed calls about one material's graph, in either dialect. Arguments outlive the tasks.
class GraphCalls {
public:
    GraphCalls(unreal::EditorLink& link, QString material) : m_link(link), m_material(std::move(material)) {}

    [[nodiscard]] const QString& material() const { return m_material; }
    [[nodiscard]] QString pathOf(const QString& node) const { return m_material + ':' + node; }

    Task<Result<QStringList>> nodes();
    /// Where one source is wired in twice, the editor names the output of its first wire both times.
    Task<Result<std::vector<Input>>> inputs(const QString& node);
    Task<Result<QStringList>> outputNames(const QString& node);
    /// `property` is such as `MP_BaseColor`.
    Task<Result<Wire>> wireInto(const QString& property);

    /// The answer's `path` is that of the new node.
    Task<unreal::Written> add(const QString& classPath, QPoint place);
    /// These two cut the wire if `from` is not wired.
    Task<unreal::Written> connect(const Wire& from, const QString& node, const QString& pin);
    Task<unreal::Written> connectOutput(const Wire& from, const QString& property);
    /// A refusal holds the compiler's errors.
    Task<unreal::Written> recompile();

private:
    unreal::EditorLink& m_link;
    QString m_material;
};

/// `Multiply` for `MaterialExpressionMultiply_0`.
QString kindOfNode(const QString& node);

} // namespace callsheet::materials

#pragma once

#include "core/blueprints/graph/graph.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {

/// The editor's own Blueprint tools on the demo's torch, for the model and for a user whom nothing records.
class StockBlueprintRig : public BlueprintRig {
public:
    static constexpr auto torch = "/Game/Blueprints/BP_Torch.BP_Torch";
    static constexpr auto eventGraph = "/Game/Blueprints/BP_Torch.BP_Torch:EventGraph";

    void SetUp() override {
        BlueprintRig::SetUp();
        connect();
    }

    ModelCall blueprintTool(const QString& name, const Json& arguments) {
        const bool isRenamed = world().is59() && name == "break_pins";
        return {(world().is59() ? "BlueprintToolset." : "BlueprintTools.") +
                    stock(isRenamed ? "disconnect_pins" : name),
                arguments};
    }
    static Json nodeNamed(const QString& name) { return demo::referenceTo(QString(eventGraph) + '.' + name); }
    ModelCall create(const QString& id, int x) {
        return blueprintTool(
            "create_node",
            {{"graph", demo::referenceTo(eventGraph)}, {"type_id", id}, {"pos", {{"x", x}, {"y", 900}}}});
    }
    ModelCall deleteNode(const QString& node) { return blueprintTool("delete_node", {{"node", nodeNamed(node)}}); }
    Json pinOf(const QString& node, const QString& pin, bool isInput) {
        const blueprints::Graph read = graph();
        const int index = blueprints::indexOfPin(isInput ? read.node(node)->inputs : read.node(node)->outputs, pin);
        EXPECT_GE(index, 0) << pin.toStdString();
        return {{"node", nodeNamed(node)},
                {world().is59() ? "indexId" : "index_id", index},
                {"direction", isInput ? "EGPD_Input" : "EGPD_Output"}};
    }
    ModelCall wire(const QString& from, const QString& output, const QString& to, const QString& input,
                   const char* tool = "connect_pins") {
        return blueprintTool(tool, {{"output_pin", pinOf(from, output, false)}, {"input_pin", pinOf(to, input, true)}});
    }
    ModelCall setPin(const QString& node, const QString& pin, const QString& value) {
        return blueprintTool("set_pin_value", {{"pin", pinOf(node, pin, true)}, {"value", value}});
    }

    Json byHand(const ModelCall& made) {
        const SingleCall single{.catalogue = workspace->toolbox().catalogue(),
                                .name = made.name,
                                .arguments = made.arguments,
                                .policy = {Access::Risky},
                                .guarded = false};
        const CallResult result = finish(callOnce(single, clock, {}));
        EXPECT_EQ(result.finished.outcome, Outcome::Succeeded) << result.finished.text.toStdString();
        return result.value;
    }
    QString addByHand(const QString& id, int x) { return textAt(byHand(create(id, x)), "refPath").section('.', -1); }

    /// One turn of the model's in the default mode. Gives the question that it brought, which is answered with a yes.
    std::optional<ApprovalRequest> byModel(const ModelCall& made) {
        const std::vector<ApprovalRequest> questions = questionsFor({made});
        EXPECT_LE(questions.size(), 1);
        return questions.empty() ? std::nullopt : std::optional(questions[0]);
    }
    /// What the question about such a turn says cannot be taken back. It must have been asked.
    std::vector<Irreversible> irreversibleIn(const ModelCall& made) {
        const auto question = byModel(made);
        EXPECT_TRUE(question) << made.name.toStdString();
        return question.value_or(ApprovalRequest()).irreversible;
    }

    blueprints::Graph graph() {
        const Json nodes =
            byHand(blueprintTool("find_nodes", {{"graph", demo::referenceTo(eventGraph)}, {"title", ""}}));
        const Json infos = byHand(blueprintTool("get_node_infos", {{"nodes", nodes}}));
        blueprints::Graph read(eventGraph);
        for (const Json& info : listOf(infos))
            read.put(blueprints::Node::from(info));
        return read;
    }
    QString nodeTitled(const QString& title) {
        const blueprints::Graph read = graph();
        const auto found =
            std::ranges::find(read.nodes(), title, [](const auto& node) { return blueprints::titleOf(node.typeId); });
        return found == read.nodes().end() ? QString() : found->name;
    }
    /// Every node, value and wire, without the names that a node loses when it is made again.
    QStringList picture() {
        const blueprints::Graph read = graph();
        const auto describe = [](const blueprints::Node& node) {
            return QString("%1@%2,%3").arg(node.typeId).arg(node.position.x()).arg(node.position.y());
        };
        QStringList lines;
        for (const blueprints::Node& node : read.nodes()) {
            lines += describe(node);
            for (const blueprints::Pin& pin : node.inputs) {
                if (pin.links.empty())
                    lines += describe(node) + ' ' + pin.name + '=' +
                             (pin.type.isNumber() ? QString::number(pin.value.toDouble()) : pin.value);
                for (const blueprints::PinAddress& link : pin.links)
                    lines += describe(node) + ' ' + pin.name + '<' + describe(*read.node(link.node)) +
                             QString::number(link.index);
            }
        }
        lines.sort();
        return lines;
    }
};

} // namespace callsheet::test

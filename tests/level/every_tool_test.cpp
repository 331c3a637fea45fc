// Every changing tool of the recorded catalogues asks, can be reverted, makes a new asset or changes no work.

#include "core/base/files.h"
#include "core/editing/stock/stock_decoders.h"
#include "tests/level/level_rig.h"

#include "core/base/text.h"

namespace callsheet::test {
namespace {

/// By their names without case or underscores, which both releases share.
const QStringList changeNoWork =
    // Compiling, playing and testing.
    QString(
        "compileblueprint compilewidgetblueprint recompile startpie stoppie applyinput play playto runtests "
        "runtestsbyfilter stoptests executecueonselectedactor "
        // What the editor shows, loads or logs.
        "setanimmodegizmoscale setanimmodehierarchy setanimmodenulls setanimmodehidemanips setanimmodeonlyrigsel "
        "setanimmodelocalspaces setactorhidden seteditormode setpivotlocation setshowflag setviewportviewmode "
        "shownotification closeeditorforasset editlevelinstance loadactors loadlevelinstance setverbosity "
        "recordviewport startviewportrecording stopviewportrecording "
        // 5.9 calls these writes.
        "selectactors selectassets selectasseteditorobjects selectoutlinerfolders  focusonactors setcameratransform setcontentbrowserpath openeditorforasset "
        // An empty folder holds no work.
        "createfolder")
        .split(' ');

class CountingApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest /*request*/, std::stop_token /*stop*/) override {
        ++questions;
        co_return Approval{Decision::Deny};
    }
    int questions = 0;
};

class EveryChangingTool : public LevelRig {
public:
    /// Arguments that name the user's own work wherever a tool takes an object.
    Json sampleFor(const QString& name, const Json& schema) {
        const QString type = textAt(schema, "type");
        if (member(schema, "properties").contains("refPath"))
            return objectFor(name, textAt(schema, "title"));
        if (schema.contains("enum"))
            return schema["enum"].back();
        if (type == "array")
            return Json::array({sampleFor(name, member(schema, "items"))});
        if (type == "string")
            return textFor(folded(name));
        if (type != "object")
            return type == "boolean" ? Json(true) : Json(2);
        Json object = Json::object();
        const QStringList required = textsOf(member(schema, "required"));
        for (const auto& [key, inner] : fieldsOf(member(schema, "properties")))
            if (!name.isEmpty() || required.contains(QString::fromStdString(key)) || key == "translation")
                object[key] = sampleFor(QString::fromStdString(key), inner);
        return object;
    }

    Json objectFor(const QString& name, const QString& title) {
        if (title.contains("Class"))
            return demo::referenceTo("/Script/Engine.PointLight");
        if (title.endsWith("Component") || (name == "instance" && title.endsWith(".Object")))
            return referenceToLabelled(world(), "Lantern", "LightComponent0");
        if (title.endsWith("Actor"))
            return referenceToLabelled(world(), "Lantern");
        if (title.contains("Texture"))
            return demo::assetReference("/Game/Textures/T_Grain");
        if (title.contains("MaterialInstance"))
            return demo::assetReference("/Game/Materials/MI_Theirs");
        return demo::assetReference(title.contains("Material") ? "/Game/Materials/M_Paint"
                                                               : "/Game/Blueprints/BP_Torch");
    }

    QString textFor(const QString& name) {
        if (name == "values")
            return R"({"intensity": 2})";
        if (name == "sourcefile")
            return "/tmp/Model.fbx";
        if (name == "newpath" || name == "newassetpath")
            return QString("/Game/New/Asset%1").arg(++m_names);
        return name.contains("path") ? "/Game/Props/SM_Crate" : QString("Name%1").arg(++m_names);
    }

    /// Goes by the call alone. Each object in it is tried as the sample has it, as an asset, and as a part of one.
    bool canBeReverted(const Catalogue::Item& item) {
        using enum unreal::CallReach::Kind;
        const Json sample = sampleFor({}, item.schema()).flatten();
        for (const QString object : {"", "/Game/A.A", "/Game/A.A:Graph", "/Game/A.A:Graph.Node"}) {
            Json leaves = sample;
            for (const auto& [pointer, value] : fieldsOf(sample)) {
                if (!object.isEmpty() && pointer.ends_with("/refPath"))
                    leaves[pointer] = object;
                else if (pointer.ends_with("/direction"))
                    leaves[pointer] = pointer.starts_with("/output") ? "EGPD_Output" : "EGPD_Input";
                else if (textOf(value).startsWith("MP_"))
                    leaves[pointer] = "MP_BaseColor";
            }
            const Json arguments = leaves.unflatten();
            const auto kind = unreal::reachOf(item.part->inventory->dialect, *item.tool, arguments).kind;
            if (kind == Revertible || kind == NewAsset || editing::decoderOf(item.tool->id, arguments) != nullptr)
                return true;
        }
        return false;
    }

private:
    int m_names = 0;
};

TEST_P(EveryChangingTool, AsksOrCanBeRevertedOrChangesNoWork) {
    REQUIRE_CAPTURES();
    editor.imitate(release());
    world().assets["/Game/Materials/MI_Theirs"] = {.className = "MaterialInstanceConstant",
                                                   .parent = "/Game/Materials/M_Paint"};
    const demo::World untouched = world();
    connect();
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    std::map<std::string, int> tally;
    for (const Catalogue::Item& item : catalogue->items()) {
        const Tool& tool = *item.tool;
        if (tool.builtIn() || tool.access == Access::Read)
            continue;
        SCOPED_TRACE(tool.id.shortName().toStdString());
        world() = untouched;
        ASSERT_TRUE(workspace->chat().open(0));
        Json arguments = sampleFor({}, item.schema());
        for (const auto& [ending, parameter] : {std::pair("scalarparameter", "Roughness"),
                                                {"vectorparameter", "BaseColor"},
                                                {"switchparameter", "UseGrain"}})
            if (folded(tool.id.name).endsWith(ending))
                arguments["name"] = parameter;
        CountingApprover approver;
        const CallResult result =
            finish(workspace->manualCalls().call(item.declaredName, arguments, approver, {})).value();

        const Changes recorded = changes();
        const auto makesAsset = [&](const Change& change) {
            return change.kind == ChangeKind::Added && !change.isActor() &&
                   !untouched.assets.contains(change.packages.value(0));
        };
        const auto isSafe = [](const Change& change) {
            return change.canRevert() || change.state == ChangeState::NotApplied;
        };
        if (approver.questions > 0) {
            EXPECT_FALSE(result.started);
            ++tally["asks"];
        } else if (!result.started) {
            EXPECT_THAT(result.finished.text,
                        testing::AnyOf(Says("exists already"), Says("always fails"), Says("not valid DataTable")));
            ++tally["is refused"];
        } else if (changeNoWork.contains(folded(tool.id.name))) {
            EXPECT_THAT(recorded, testing::IsEmpty());
            ++tally["changes no work"];
        } else if (std::ranges::any_of(recorded, makesAsset)) {
            ++tally["makes an asset"];
        } else {
            // The actor lacks the tag, and a getter that is not simulated says that the range is locked already.
            static const QStringList alreadySo{"removetag", "setplaybackrangelocked"};
            EXPECT_EQ(recorded.empty(), alreadySo.contains(folded(tool.id.name)));
            EXPECT_TRUE(std::ranges::all_of(recorded, isSafe));
            EXPECT_TRUE(revert().complete);
            ++tally["is reverted"];
        }
    }
    for (const auto& [ending, count] : tally)
        RecordProperty(QString::fromStdString(ending).replace(' ', '_').toStdString(), count);
    EXPECT_GT(tally["asks"], 50);
}

TEST_P(EveryChangingTool, IsCountedInTheShareThatTheManualGives) {
    REQUIRE_CAPTURES();
    editor.imitate(release());
    connect();
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    int changing = 0;
    QStringList revertible;
    for (const QString& file : world().is59() ? QStringList{"5.9-core", "5.9-more"} : QStringList{"5.8.0"}) {
        const Json recorded = captureJson("unreal/catalogue-" + file + ".json");
        for (const Json& toolset : recorded["toolsets"])
            for (const Json& tool : toolset["tools"]) {
                const Catalogue::Item& item =
                    *catalogue->named(textAt(toolset, "name") + '.' + textAt(tool, "name").section('.', -1));
                if (item.tool->access == Access::Read || item.tool->changesNoWork ||
                    changeNoWork.contains(folded(item.tool->id.name)))
                    continue;
                ++changing;
                if (canBeReverted(item))
                    revertible += item.tool->id.shortName();
            }
    }
    const QString row = QString("| %1 | %2 | %3 | %4% |")
                            .arg(world().engineVersion().left(3))
                            .arg(changing)
                            .arg(revertible.size())
                            .arg(std::lround(100.0 * static_cast<double>(revertible.size()) / changing));
    EXPECT_TRUE(QString(readFile(CALLSHEET_TESTS_FOLDER "/../docs/safety.md").value()).contains(row))
        << "docs/safety.md should say " << row.toStdString() << " for " << revertible.join(' ').toStdString();
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, EveryChangingTool,
                         testing::Values(EditorKind{demo::Profile::Unreal583, true},
                                         EditorKind{demo::Profile::Unreal59, true}),
                         editorKindName);

} // namespace
} // namespace callsheet::test

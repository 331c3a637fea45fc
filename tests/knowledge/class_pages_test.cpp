#include "core/knowledge/api/api_indexing.h"
#include "tests/knowledge/knowledge_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

// Pages in pydoc-markdown's form, with classes and descriptions made up for these tests.
constexpr auto lampPage = R"(## Lamp\_Post Objects

```python
class Lamp_Post(
        Prop)
```

Lights a street.

**C++ Source:**

- **Module**: Engine

**Editor Properties:** (see get_editor_property/set_editor_property)

- ``height`` (float):  [Read-Write] From the ground.
- ``wick`` (Name):  [Read-Only] What burns.
  deprecated: Lamps are electric.

<a id="unreal.Lamp_Post.is_lit"></a>

#### is\_lit

```python
@property
def is_lit() -> bool
```

(bool):  [Read-Write] Whether it shines.

<a id="unreal.Lamp_Post.is_lit"></a>

#### is\_lit

```python
@is_lit.setter
def is_lit(value: bool) -> None
```

<a id="unreal.Lamp_Post.line_up"></a>

#### line\_up

```python
@classmethod
def line_up(
        cls,
        count: int,
        gap: float = 1.5) -> Array[Lamp_Post]
```

X.line_up(count, gap=1.5) -> Array[Lamp_Post]
Makes a row.

<a id="unreal.dim_all"></a>

#### dim\_all

```python
def dim_all() -> None
```

dim_all() -> None -- lowers every lamp

<a id="unreal.Prop"></a>)";

constexpr auto propPage = R"(## Prop Objects

```python
class Prop(object)
```

<a id="unreal.Prop.topple"></a>

#### topple

```python
def topple() -> None
```

x.topple() -> None
deprecated: Use physics.
)";

constexpr auto enumPage = "## Glow Objects\n\n```python\nclass Glow(EnumBase)\n```\n\n"
                          "<a id=\"unreal.Glow.VERY_SOFT\"></a>\n\n#### VERY\\_SOFT\n\n0: Barely there.\n\n"
                          "<a id=\"unreal.Next\"></a>";

constexpr auto pageWithoutClass = "## Iterator\n\n<a id=\"unreal.ring_bell\"></a>\n\n#### ring\\_bell\n\n"
                                  "```python\ndef ring_bell(times: int) -> None\n```\n\n<a id=\"unreal.Next\"></a>";

class ClassPages : public KnowledgeRig {
public:
    void SetUp() override {
        KnowledgeRig::SetUp();
        project.write("pages/Lamp_Post Objects.md", lampPage);
        project.write("pages/Prop Objects.md", propPage);
        project.write("pages/Glow Objects.md", enumPage);
        project.write("pages/Iterator.md", pageWithoutClass);
        project.write("pages/Any.md", "## Any\n\n<a id=\"unreal.Callable\"></a>");
        settings().set(setting::stub, project.path("pages"));
    }

    void addPages(int count, const QByteArray& members) {
        for (int number = 0; number < count; ++number)
            project.write(QString("pages/more/%1.md").arg(number), "# Crate" + QByteArray::number(number) + members);
    }
    QString sourceWarning() { return finish(workspace->lookUps().library().review({}, {})).value().sourceWarning; }
};

TEST_F(ClassPages, ReadsClassesAndTheirMembers) {
    EXPECT_THAT(api("Lamp_Post"), AllOf(Says("class unreal.Lamp_Post(Prop)\n  Lights a street."),
                                        Says("height: float [editor property]\n  is_lit: bool\n  line_up("),
                                        Says("wick: Name [editor property] [deprecated]"),
                                        Says("From Prop:\n  topple() -> None [deprecated]"), Not(Says("<a"))));
    EXPECT_THAT(api("Lamp_Post.line_up"),
                Says("line_up(count: int, gap: float = 1.5) -> Array[Lamp_Post] [classmethod]\n  Makes a row.\n"));
    EXPECT_THAT(api("Glow.VERY_SOFT"), Says("unreal.Glow.VERY_SOFT\n  0: Barely there."));
}

TEST_F(ClassPages, FindsTheModulesFunctionsOnAnyPageAndInventsNoClass) {
    EXPECT_THAT(api("unreal.dim_all"), Says("unreal.dim_all() -> None\n  lowers every lamp"));
    EXPECT_THAT(api("unreal.ring_bell"), Says("unreal.ring_bell(times: int)"));
    EXPECT_THAT(api("Lamp_Post.dim_all"), Says("has no member"));
    EXPECT_THAT(api("unreal.Any"), Says("does not exist"));
    EXPECT_THAT(api("unreal.Iterator"), Says("does not exist"));
}

TEST_F(ClassPages, ReadsAPageFromWindowsAsACleanOne) {
    const QString clean = api("Lamp_Post") + api("Lamp_Post.line_up") + api("unreal.dim_all");
    project.write("pages/Lamp_Post Objects.md", "\xEF\xBB\xBF" + QByteArray(lampPage).replace("\n", " \r\n\r\n"));
    EXPECT_EQ(api("Lamp_Post") + api("Lamp_Post.line_up") + api("unreal.dim_all"), clean);
}

TEST_F(ClassPages, ListsAClassOnceThoughItHasTwoPages) {
    project.write("pages/Lamp__Post Objects.md", lampPage);
    EXPECT_EQ(api("make a row").count("Lamp_Post.line_up("), 1);
    EXPECT_THAT(sourceWarning(), Says("classes: 3"));
}

TEST_F(ClassPages, WarnsOfAFolderThatYieldsNextToNothing) {
    const QString warning = "next to nothing (files: 5, classes: 3, members: 6)";
    EXPECT_THAT(api("Prop"), Says(warning));
    EXPECT_THAT(api("zebra"), Says(warning));
    EXPECT_THAT(sourceWarning(), Says(warning));

    addPages(100, "\n\nMembers in a form that we cannot read.");
    EXPECT_THAT(sourceWarning(), Says("classes: 103, members: 6"));
    addPages(100, "\n\n### open()");
    EXPECT_EQ(sourceWarning(), "");
    EXPECT_THAT(api("Prop"), Not(Says("next to nothing")));
}

TEST_F(ClassPages, WarnsOfAStubThatYieldsNextToNothingAlsoAtTheApproval) {
    settings().set(setting::stub, {});
    EXPECT_EQ(sourceWarning(), "");
    project.write(SampleProject::stubPath, "class Actor:\n    ...\n");
    EXPECT_THAT(api("Actor"), Says("next to nothing"));

    user.answer(Decision::Deny);
    gemini.calls({{"dbv_unreal_dev_guide", {{"query", "python"}}}, {"dbv_python_unreal_api", {{"query", "log"}}}})
        .calls("CallsheetTools.run_python", {{"code", "unreal.Actor"}})
        .says("Very well.");
    ask("Go");
    EXPECT_THAT(user.asked.at(0).warnings, testing::ElementsAre(Says("next to nothing")));
}

TEST_F(ClassPages, LooksAtAHugeFolderAgainAfterAMinute) {
    addPages(5000, "\n");
    EXPECT_THAT(api("unreal.Barrel"), Says("does not exist"));
    project.write("pages/Barrel.md", "# Barrel\n");
    EXPECT_THAT(api("unreal.Barrel"), Says("does not exist"));
    clock.advance(std::chrono::minutes(1));
    EXPECT_THAT(api("unreal.Barrel"), Says("class unreal.Barrel"));
}

TEST_F(ClassPages, ReplacesAnIndexThatAnEarlierRecipeMade) {
    knowledge::IndexRecipe earlier = knowledge::apiRecipe();
    --earlier.revision;
    earlier.fill = [](auto&&...) { return Result<>(); };
    const auto stale = knowledge::ensureIndex({earlier, folder.filePath("cache"), {project.path("pages")}});
    ASSERT_TRUE(stale);
    EXPECT_THAT(api("Prop"), Says("class unreal.Prop"));
    EXPECT_FALSE(QFile::exists(stale->path));
}

} // namespace
} // namespace callsheet::test

#pragma once

#include <QString>

namespace callsheet::demo {

/// The release that the simulated editor behaves as.
enum class Profile : std::uint8_t { Unreal580, Unreal583, Unreal59 };

/// What happens to a tool script when one of its calls fails.
enum class InnerFailure : std::uint8_t {
    StopsScript,
    /// The script's later calls still run, but its answer is an error.
    RunsOn,
    /// The script can catch the failure with `except BaseException`.
    Catchable,
};

/// What a struct written to a placed Blueprint's component keeps.
enum class StructWrite : std::uint8_t { FirstMember, Nothing };

/// What becomes of a list that is made longer.
enum class ListGrowth : std::uint8_t { Works, LeavesLastDefault, AddsOnlyOne };

/// The behaviours on which reports from live editors disagree or say nothing. Each default is what most reports give.
struct Endings {
    InnerFailure innerFailure = InnerFailure::StopsScript;
    /// On 5.8.0, a failed script that changed nothing undoes the edit before it.
    bool emptyScriptUndoesEarlierEdit = false;

    bool moveIsIgnored = false;
    bool spawnIgnoresTransform = false;
    bool typeFilterIncludesSubclasses = true;
    /// A TriggerBox stops traces too. A Blueprint's box component always does.
    bool traceHitsTriggers = false;
    bool levelIsEmptyInPlay = false;
    bool removalTakesChildren = false;
    /// A removed actor's path resolves for as long as the undo history holds the actor. Searches never find it.
    bool removedActorStillResolves = false;

    bool textForNumberStoresZero = true;
    bool omittedMembersAreKept = true;
    StructWrite blueprintStructWrite = StructWrite::FirstMember;
    bool blueprintColoursSuffer = false;
    ListGrowth listGrowth = ListGrowth::Works;

    bool propertyEditDirtiesPartitionedActor = false;
    bool outlinerEditDirtiesPartitionedActor = false;
    /// Whether Python's `modify()` marks an external actor for saving. Nobody has confirmed that it does.
    bool modifyMarksExternalActor = true;
    bool savingSkipsCleanAssets = true;
    /// `save_actor` writes an external actor's file. `World` turns this on for 5.9, whose catalogue says that it does.
    bool saveActorWorks = false;
    bool deleteAlwaysAnswersFalse = false;
    bool deleteLeavesAsset = false;
    bool compilingDropsInstanceEdits = false;
    bool compilingLosesAnActor = false;
    /// The next compile fails with this error, whatever the graphs hold.
    QString nextCompileError;
    /// A failed compile answers an empty list, and only the log has its errors.
    bool compileErrorsOnlyInLog = false;
    /// The categories of node ids are in Japanese.
    bool editorIsTranslated = false;
    /// How many rounds of loops one event may take before play is stopped.
    int loopLimit = 1'000'000;

    /// Otherwise the editor saves the users of a moved asset, and nothing stays at the old path.
    bool moveLeavesRedirector = true;
    bool moveSavesAsset = false;
    bool folderMoveStopsHalfway = false;
    /// What `exists` answers for a redirector.
    bool redirectorExists = true;
    /// Otherwise `get_referencers` and `get_dependencies` know only what is in the files.
    bool registrySeesUnsaved = false;
    bool deleteRefusesUsedAsset = false;
    /// Otherwise `set_rows` skips an unknown column without a word.
    bool unknownColumnFails = false;
    bool deletingExpressionCrashes = false;
    /// On 5.9, the answers of the material and widget tools leave out each field that has its default.
    bool defaultFieldsAreOmitted = true;
    /// The widget tools do not find a new Widget Blueprint until it is saved.
    bool newWidgetNeedsSaving = false;
    /// A failed compile of a widget answers false, and only the log has its errors.
    bool widgetCompileAnswersFalse = false;
    /// A refused edit of a widget is answered with an empty description or with false, and no error.
    bool refusedWidgetEditIsSilent = false;
    bool newButtonIsVariable = false;
    /// Otherwise the camera cut that Sequencer adds unasked covers no frames.
    bool automaticCutCoversPlayback = false;

    bool logKeepsOldest = false;
    bool firstCaptureIsStale = false;
    bool editorImageFails = false;
    /// How many requests to stop playing return with play still running.
    int stopsThatDoNotTake = 0;
};

/// What a tool throws to fail, as the editor's Python tools raise.
struct ToolFailure {
    QString message;
};

} // namespace callsheet::demo

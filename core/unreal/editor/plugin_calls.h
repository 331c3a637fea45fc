#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// Names one slot to the plugin: `kind` is one of those in the plugin's slots.py.
Json slotAddress(const char* kind, const QString& object, const QStringList& names = {});

/// What the plugin read of some slots.
struct SlotValues {
    /// One for each address. Null where the plugin could not read it, which the stock tools can then explain.
    std::vector<Json> values;
    bool playing = false;
};

/// What the plugin did with a page of slots.
struct WrittenPage {
    Written written;
    /// For as many slots as the plugin had time for: `written`, `value` as it was read last, and `unsaved`.
    Json results;
};

/// What Callsheet's plugin does in one call and the stock tools in many. Everything must work without these.
class PluginCalls {
public:
    explicit PluginCalls(EditorLink& link) : m_link(link) {}

    [[nodiscard]] bool canDescribe();
    /// The label, class, folder, tags and transform of each. Actors that are gone are left out.
    Task<Result<FoundActors>> describe(const QStringList& actors);
    /// Every package with unsaved changes, those of external actors included.
    Task<Result<QStringList>> unsavedPackages();

    [[nodiscard]] bool canReadSlots();
    /// Takes as many calls as the addresses need.
    Task<SlotValues> readSlots(const std::vector<Json>& addresses);
    [[nodiscard]] bool canWriteSlots();
    /// `page` lists addresses, each with `expected` and `wanted`. A slot that holds something else is not written.
    Task<WrittenPage> writeSlots(const Json& page);

private:
    EditorLink& m_link;
    /// A tool that has failed once is not tried again.
    QStringList m_failedTools;

    [[nodiscard]] bool offers(const char* tool);
};

} // namespace callsheet::unreal

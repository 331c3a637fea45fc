#include "core/level/slots/value_slots.h"

#include "core/changes/properties_slot.h"
#include <QObject>

namespace callsheet::level {
namespace {

using changes::Reading;
using changes::Target;
using changes::Written;

/// The editor refuses alike to read an actor that is gone, one that is unloaded, and a value that it does not offer.
Task<Reading> withGapExplained(LevelJob& job, const Target& actor, Reading reading) {
    if (reading.gap == Reading::Gap::Refused) {
        const Reading::Gap absence = co_await job.scene.absenceOf(actor.path, actor.label);
        reading.gap = absence == Reading::Gap::None ? reading.gap : absence;
    }
    co_return reading;
}

/// A value that the actor has itself, and that has tools of its own.
class OwnSlot : public changes::Slot {
public:
    OwnSlot(LevelJob& job, Target actor, const char* kind) : Slot(std::move(actor)), m_job(job), m_kind(kind) {}

    Task<Reading> read() final {
        Reading reading = co_await readValue();
        Reading explained = co_await withGapExplained(m_job, m_target, std::move(reading));
        co_return explained;
    }
    Task<> afterChange(const Json& /*value*/, bool markedUnsaved) override {
        if (!markedUnsaved)
            co_await markForSaving(m_job, m_target);
    }
    [[nodiscard]] Json pluginAddress() const final {
        return m_kind != nullptr ? unreal::slotAddress(m_kind, m_target.path) : Json();
    }

protected:
    virtual Task<Reading> readValue() = 0;
    [[nodiscard]] bool storesExactly() const final { return true; }

    LevelJob& m_job;

private:
    /// Null if the plugin does not know this value.
    const char* m_kind;
};

class LabelSlot final : public OwnSlot {
public:
    LabelSlot(LevelJob& job, Target actor) : OwnSlot(job, std::move(actor), "label") {}

    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_job.editor.actors.setLabel(m_target.path, textOf(wanted));
    }
    [[nodiscard]] QStringList tools() const override { return {"ActorTools.set_label"}; }
    Task<> afterChange(const Json& value, bool markedUnsaved) override {
        m_job.scene.cache.labels[m_target.path] = {textOf(value), m_job.scene.clock.uptime()};
        return OwnSlot::afterChange(value, markedUnsaved);
    }

private:
    Task<Reading> readValue() override { co_return Reading::of(co_await m_job.editor.actors.label(m_target.path)); }
};

class TagsSlot final : public OwnSlot {
public:
    TagsSlot(LevelJob& job, Target actor) : OwnSlot(job, std::move(actor), "tags") {}

    Task<Written> write(const Json& current, const Json& wanted) override {
        const QStringList before = textsOf(current);
        const QStringList after = textsOf(wanted);
        Written written;
        for (const QString& tag : before + after) {
            if (before.contains(tag) == after.contains(tag))
                continue;
            const Written one = co_await m_job.editor.actors.setTag(m_target.path, tag, after.contains(tag));
            written.add(one);
        }
        co_return written;
    }
    [[nodiscard]] QStringList tools() const override { return {"ActorTools.add_tag", "ActorTools.remove_tag"}; }

private:
    Task<Reading> readValue() override { co_return Reading::of(co_await m_job.editor.actors.tags(m_target.path)); }
};

/// Always written whole, since 5.8 resets the parts that a write leaves out.
class TransformSlot final : public OwnSlot {
public:
    TransformSlot(LevelJob& job, Target actor) : OwnSlot(job, std::move(actor), "transform") {}

    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_job.editor.actors.setTransform(m_target.path, wanted);
    }
    [[nodiscard]] QStringList tools() const override { return {"ActorTools.set_actor_transform"}; }
    Task<> afterChange(const Json& value, bool markedUnsaved) override {
        if (m_movedByPlugin)
            co_await OwnSlot::afterChange(value, markedUnsaved);
        m_job.markedActors += m_target.path;
    }

private:
    Task<Reading> readValue() override {
        m_movedByPlugin = false;
        co_return Reading::of(co_await m_job.editor.actors.transform(m_target.path));
    }

    /// A move by the stock tool is known to mark the actor for saving, and is always read back through this slot.
    bool m_movedByPlugin = true;
};

class ParentSlot final : public OwnSlot {
public:
    ParentSlot(LevelJob& job, Target actor) : OwnSlot(job, std::move(actor), nullptr) {}

    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        const QString parent = textAt(wanted, "refPath");
        Written written = co_await m_job.editor.actors.attach(m_target.path, parent);
        co_return written;
    }
    [[nodiscard]] QStringList tools() const override {
        return {"ActorTools.set_parent_component", "ActorTools.set_actor_transform"};
    }

private:
    Task<Reading> readValue() override { return m_job.scene.readParent(m_target.path); }
};

class FolderSlot final : public OwnSlot {
public:
    FolderSlot(LevelJob& job, Target actor, QString seen, QString wanted)
        : OwnSlot(job, std::move(actor), "folder"), m_likely(std::move(seen)), m_wanted(std::move(wanted)) {}

    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        m_job.scene.folders.forget();
        return m_job.editor.level.setFolder(m_target.path, textOf(wanted));
    }
    [[nodiscard]] QStringList tools() const override {
        return {"SceneTools.set_actor_folder", "SceneTools.get_actors_in_folder"};
    }
    Task<Reading> readBack() override {
        m_likely = m_wanted;
        return read();
    }
    /// On 5.8 a reading lists whole folders, which must not be done for each of thousands of actors.
    [[nodiscard]] size_t pageSize() const override { return m_job.editor.level.findsUnloaded() ? 1 : 50; }

private:
    Task<Reading> readValue() override {
        co_return Reading::of(co_await m_job.scene.folders.folderOf(m_target.path, m_likely));
    }

    QString m_likely;
    QString m_wanted;
};

class ActorPropertiesSlot final : public changes::PropertiesSlot {
public:
    ActorPropertiesSlot(LevelJob& job, Target actor, const QString& object, const QStringList& names)
        : PropertiesSlot(job, std::move(actor), object, names), m_levelJob(job) {}

    Task<Reading> read() override {
        Reading reading = co_await PropertiesSlot::read();
        Reading explained = co_await withGapExplained(m_levelJob, m_target, std::move(reading));
        co_return explained;
    }
    Task<> afterChange(const Json& /*value*/, bool markedUnsaved) override {
        if (!markedUnsaved)
            co_await markForSaving(m_levelJob, m_target);
    }

private:
    LevelJob& m_levelJob;
};

} // namespace

changes::SlotPtr ownSlot(LevelJob& job, Target actor, const Field& whole, const Json& seen, const Json& wanted) {
    if (whole == fields::label)
        return std::make_shared<LabelSlot>(job, std::move(actor));
    if (whole == fields::tags)
        return std::make_shared<TagsSlot>(job, std::move(actor));
    if (whole == fields::parent)
        return std::make_shared<ParentSlot>(job, std::move(actor));
    if (whole == fields::transform)
        return std::make_shared<TransformSlot>(job, std::move(actor));
    return std::make_shared<FolderSlot>(job, std::move(actor), textOf(seen), textOf(wanted));
}

changes::SlotPtr propertiesSlot(LevelJob& job, Target actor, const QString& object, const QStringList& names) {
    return std::make_shared<ActorPropertiesSlot>(job, std::move(actor), object, names);
}

Target targetOf(const Actor& actor) {
    return {actor.path, actor.label, actor.className};
}

Task<> markForSaving(LevelJob& job, Target actor) {
    if (job.markedActors.contains(actor.path))
        co_return;
    const bool savedApart = co_await job.scene.isSavedApart(job.scene.actor(actor.path));
    if (!savedApart)
        co_return;
    const auto transform = co_await job.editor.actors.transform(actor.path);
    Written written;
    if (transform)
        written = co_await job.editor.actors.setTransform(actor.path, *transform);
    if (written.accepted())
        job.markedActors += actor.path;
    else
        job.findings.warnings += QObject::tr("Saving may skip %1 until it is moved.").arg(actor.label);
}

} // namespace callsheet::level

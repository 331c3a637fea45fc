#include "core/assets/changed_values.h"
#include "core/blueprints/slots/member_slot.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/slots/records.h"

#include <QCryptographicHash>
#include <QObject>

namespace callsheet::blueprints {
namespace {

using changes::Reading;

/// The path by which the editor lists a component of this name; empty if it has none.
Task<Result<QString>> listedComponent(unreal::Editor& editor, QString blueprint, QString name) {
    const QString defaults = defaultsOf(blueprint);
    const auto paths = co_await editor.actors.components(defaults);
    co_return paths.map([&](const QStringList& all) {
        const auto found =
            std::ranges::find(all, name.toLower(), [](const QString& path) { return componentNameIn(path).toLower(); });
        return found == all.end() ? QString() : *found;
    });
}

class ComponentSlot final : public MemberSlot {
public:
    ComponentSlot(level::LevelJob& job, const QString& blueprint, QString name, Json description, QString digest)
        : MemberSlot(job, blueprint, std::move(name), std::move(description)), m_digest(std::move(digest)) {}

    [[nodiscard]] QStringList tools() const override {
        return {"ActorTools.add_component", "ActorTools.remove_component"};
    }
    Task<Reading> readBack() override {
        Reading reading = co_await read();
        if (!reading.value.is_null())
            m_digest = co_await digestOfValues();
        co_return reading;
    }
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun, const Written& written,
                                    const Reading& reading) const override {
        ChangeEnded ended = Slot::judge(part, begun, written, reading);
        if (!reading.value.is_null() && !m_digest.isEmpty())
            ended.details["digest"] = m_digest;
        return ended;
    }

private:
    Task<Result<bool>> exists() override {
        const auto path = co_await listedComponent(m_job.editor, m_target.path, m_name);
        m_path = path.value_or(QString());
        co_return path.map([](const QString& found) { return !found.isEmpty(); });
    }
    Task<Written> add() override {
        Result<QString> owner = m_target.path;
        if (const QString parent = textAt(m_description, "parent"); !parent.isEmpty())
            owner = co_await listedComponent(m_job.editor, m_target.path, parent);
        if (!owner || owner->isEmpty())
            co_return Written{.message = QObject::tr("its parent is not there")};
        const QString classPath = textAt(m_description, "class");
        Written written = co_await m_calls.addComponent(*owner, m_name, classPath);
        if (written.accepted() && componentNameIn(written.path) != m_name && written.path.startsWith('/')) {
            // The editor gives a name that is taken a number, and no record would cover that component.
            co_await m_calls.removeComponent(written.path);
            written.message = QObject::tr("The name is taken by a member of the parent class.");
        } else if (written.accepted()) {
            co_await restoreValues(written.path);
        }
        co_return written;
    }
    Task<Written> remove() override { return m_calls.removeComponent(m_path); }
    Task<QString> reasonToStay(const Outline& outline) override {
        QString reason = co_await reasonInUse(outline);
        for (const Component& other : outline.components) {
            if (other.inherited || other.path == m_path || !reason.isEmpty())
                continue;
            const auto parent = co_await m_job.editor.actors.parentComponent(other.path);
            if (parent == m_path)
                reason = QObject::tr("%1 hangs from %2").arg(other.name, m_name);
        }
        if (reason.isEmpty() && !m_digest.isEmpty()) {
            const QString now = co_await digestOfValues();
            reason = now == m_digest ? QString() : QObject::tr("%1 has been changed since").arg(m_name);
        }
        co_return reason;
    }
    /// Empty if they cannot be read.
    Task<QString> digestOfValues() {
        const auto schemas = co_await m_job.editor.objects.propertySchemas(m_path);
        const QStringList names = assets::propertyNamesIn(schemas.value_or(Json()));
        const auto values = co_await assets::readableProperties(m_job.editor, m_path, names);
        if (!schemas || !values)
            co_return QString();
        // A number that has been written back may have gained a decimal point.
        const QByteArray text = toBytes(*values).replace(".0,", ",").replace(".0}", "}").replace(".0]", "]");
        co_return QString(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(24));
    }

    QString m_path;
    QString m_digest;
};

class AttachmentSlot final : public changes::Slot {
public:
    AttachmentSlot(level::LevelJob& job, const QString& blueprint, const QString& name)
        : Slot(blueprintTarget(blueprint)), m_job(job), m_component(blueprint + "_C:" + name + "_GEN_VARIABLE") {}

    Task<Reading> read() override {
        const auto parent = co_await m_job.editor.actors.parentComponent(m_component);
        co_return Reading::of(parent.map(componentNameIn));
    }
    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        const auto parent = co_await listedComponent(m_job.editor, m_target.path, textOf(wanted));
        Written written{.message = QObject::tr("its parent is not there")};
        BlueprintCalls calls(m_job.editor.link);
        if (parent && !parent->isEmpty())
            written = co_await calls.setComponentParent(m_component, *parent);
        co_return written;
    }
    [[nodiscard]] QStringList tools() const override { return {"ActorTools.set_parent_component"}; }

private:
    level::LevelJob& m_job;
    QString m_component;
};

} // namespace

changes::Edit componentEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                            const Json& after, const QString& digest) {
    return partEdit(std::make_shared<ComponentSlot>(job, blueprint, name, before.is_null() ? after : before, digest),
                    "component", name, before, after);
}

changes::Edit attachmentEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                             const Json& after) {
    return partEdit(std::make_shared<AttachmentSlot>(job, blueprint, name), "attachment", name, before, after);
}

} // namespace callsheet::blueprints

#pragma once

#include "core/assets/setter_pair.h"
#include "core/changes/job.h"

/// The settings of an asset that are no plain property, such as a mesh's Nanite switch.
namespace callsheet::editing {

/// `name` is such as `nanite`, or for a mesh `material` with a slot's name. A wrong slot fails the job.
Task<std::optional<assets::SetterPair>> findPairedSetting(changes::Job& job, QString package, QString className,
                                                          QString name);
QStringList pairedSettingNames(changes::Job& job, const QString& package, const QString& className);

/// The same setting of another asset.
assets::SetterPair pairOn(assets::SetterPair pair, const QString& package);

} // namespace callsheet::editing

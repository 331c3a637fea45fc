#pragma once

#include "core/knowledge/library.h"
#include "core/providers/model_access.h"
#include "core/unreal/project/open_project.h"

namespace callsheet {

enum class Health : std::uint8_t {
    Good,
    Limited,    ///< Chatting works, but something is missing or slow.
    Broken,     ///< Chatting cannot work.
    NotChecked, ///< An earlier finding is in the way.
};

struct Finding {
    QString subject;
    Health health = Health::Good;
    QString detail;
    /// What to do about it; empty when all is well.
    QString fix;
};

/// Finds out what works and what is missing.
struct Doctor {
    ModelAccess& models;
    Toolbox& toolbox;
    knowledge::Library& library;
    Clock& clock;
    unreal::OpenProject& openProject;
    const Settings& settings;
    TaskGroup& jobs;

    /// Always nine findings: key, model, server, toolsets, Python tool, stub, throttling, project, packaging.
    /// Judges the servers as they are, without connecting.
    [[nodiscard]] Task<std::vector<Finding>> examine(std::stop_token stop) const;
};

} // namespace callsheet

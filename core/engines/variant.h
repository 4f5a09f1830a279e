#pragma once

#include "core/engines/manifest.h"

namespace jsongauge {

/// Whether `id` spells a variant out, as "goccy@v0.10.5" does.
inline bool spellsVariant(std::string_view id) {
    return id.find('@') != std::string_view::npos;
}

/// From an engine's id and its changes, each after an "@": a version, a toolchain such as go1.26.8, NAME=VALUE, or a
/// folder that starts with "/", "." or "~/". Throws InputError.
Manifest parseVariant(const std::string& spelled);

/// The same variant, with no path that starts at the current folder.
std::string spelledInFull(const std::string& spelled);

/// `base` with the changes of `variant`, not yet built or started. Throws InputError for one that it cannot take.
Engine variantOf(const Engine& base, const Manifest& variant);

}  // namespace jsongauge

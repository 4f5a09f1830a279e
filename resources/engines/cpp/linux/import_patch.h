#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace jsongauge {

/// While it lives, the calls that the program and its libraries make to some dynamic symbols go elsewhere: it rewrites
/// their entries in each global offset table. Other threads must not make such calls while it is made or destroyed.
class ImportPatch {
public:
    /// By the symbol's name.
    using Replacements = std::map<std::string_view, void*>;

    explicit ImportPatch(const Replacements& replacements);
    ~ImportPatch();
    ImportPatch(const ImportPatch&) = delete;
    ImportPatch& operator=(const ImportPatch&) = delete;

    struct Slot {
        void** address = nullptr;
        /// Whichever of the original and the replacement is not in the table.
        void* other = nullptr;
        bool readOnly = false;
    };

private:
    void exchangeAll();

    std::vector<Slot> slots_;
};

}  // namespace jsongauge

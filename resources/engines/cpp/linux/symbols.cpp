#include "resources/engines/cpp/linux/symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <memory>
#include <unordered_map>

#include "core/model/error.h"
#include "resources/engines/cpp/linux/short_name.h"

namespace jsongauge {
namespace {

/// Separate debug files are never sought: unpacking one takes longer than a profile, and the search may use the
/// network.
int findNoDebugFile(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*, GElf_Word, char**) {
    return -1;
}

constexpr Dwfl_Callbacks callbacks{.find_elf = dwfl_linux_proc_find_elf, .find_debuginfo = findNoDebugFile};

std::string fileLabel(Dwfl_Module* module) {
    const char* path = dwfl_module_info(module, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    const std::string_view name = path != nullptr ? path : "unknown";
    return name.starts_with("[vdso") ? "[vdso]" : fmt::format("[{}]", name.substr(name.rfind('/') + 1));
}

class Symboliser {
public:
    FunctionsByAddress run(const std::set<std::uintptr_t>& addresses) && {
        const std::unique_ptr<Dwfl, decltype(&dwfl_end)> process(dwfl_begin(&callbacks), &dwfl_end);
        if (!process || dwfl_linux_proc_report(process.get(), getpid()) != 0 ||
            dwfl_report_end(process.get(), nullptr, nullptr) != 0) {
            throw Error(fmt::format("cannot read this process's symbols: {}", dwfl_errmsg(-1)));
        }
        std::set<Dwfl_Module*> modules;
        for (const std::uintptr_t address : addresses) {
            Dwfl_Module* module = dwfl_addrmodule(process.get(), address);
            functions_[address] = {symbolAt(module, address)};
            modules.insert(module);
        }
        modules.erase(nullptr);
        for (Dwfl_Module* module : modules) {
            for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias_)) != nullptr;) {
                if (!addressesIn(*unit).empty()) {
                    addInlinedBelow(*unit);
                }
            }
        }
        return std::move(functions_);
    }

private:
    /// libdw scans a whole symbol table for each look-up. Addresses arrive in order, so most share the last symbol.
    const std::string& symbolAt(Dwfl_Module* module, std::uintptr_t address) {
        if (address < symbolEnd_) {
            return symbolName_;
        }
        GElf_Off offset = 0;
        GElf_Sym symbol{};
        const char* name = dwfl_module_addrinfo(module, address, &offset, &symbol, nullptr, nullptr, nullptr);
        if (name != nullptr && offset < symbol.st_size) {
            symbolEnd_ = address - offset + symbol.st_size;
            symbolName_ = shortened(name);
        } else {
            symbolName_ = fileLabel(module);
        }
        return symbolName_;
    }

    /// One descent serves all the addresses; dwarf_getscopes would repeat it for each.
    void addInlinedBelow(Dwarf_Die& parent) {
        Dwarf_Die child;
        for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
            const int tag = dwarf_tag(&child);
            const auto held = addressesIn(child);
            if (tag == DW_TAG_inlined_subroutine && !held.empty()) {
                const std::string& name = nameOf(child);
                for (std::vector<std::string>* functions : held) {
                    // Overloads that forward to each other have one short name, and make one frame.
                    if (functions->back() != name) {
                        functions->push_back(name);
                    }
                }
            }
            if (tag == DW_TAG_namespace || !held.empty()) {
                addInlinedBelow(child);
            }
        }
    }

    std::vector<std::vector<std::string>*> addressesIn(Dwarf_Die& entry) {
        std::vector<std::vector<std::string>*> held;
        Dwarf_Addr base = 0;
        Dwarf_Addr begin = 0;
        Dwarf_Addr end = 0;
        for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&entry, next, &base, &begin, &end)) > 0;) {
            // The linker leaves the range of a function that it discarded at zero.
            if (begin == 0) {
                continue;
            }
            for (auto each = functions_.lower_bound(begin + bias_);
                 each != functions_.end() && each->first < end + bias_; ++each) {
                held.push_back(&each->second);
            }
        }
        return held;
    }

    const std::string& nameOf(Dwarf_Die& function) {
        Dwarf_Attribute attribute;
        const char* name = dwarf_formstring(dwarf_attr_integrate(&function, DW_AT_linkage_name, &attribute));
        if (name == nullptr) {
            name = dwarf_diename(&function);
        }
        return shortened(name != nullptr ? name : "{unnamed}");
    }

    const std::string& shortened(const char* symbol) {
        const auto [entry, isNew] = shortNames_.try_emplace(symbol);
        if (isNew) {
            entry->second = shortName(symbol);
        }
        return entry->second;
    }

    FunctionsByAddress functions_;
    /// Keyed by libdw's own pointers, which stay valid throughout `run`.
    std::unordered_map<const char*, std::string> shortNames_;
    std::string symbolName_;
    std::uintptr_t symbolEnd_ = 0;
    Dwarf_Addr bias_ = 0;
};

}  // namespace

FunctionsByAddress functionsAt(const std::set<std::uintptr_t>& addresses) {
    return Symboliser().run(addresses);
}

}  // namespace jsongauge

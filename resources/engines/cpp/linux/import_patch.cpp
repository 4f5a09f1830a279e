#include "resources/engines/cpp/linux/import_patch.h"

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cstdint>
#include <span>

namespace jsongauge {
namespace {

#if defined(__x86_64__)
bool fillsImportSlot(std::uint64_t relocation) {
    return relocation == R_X86_64_JUMP_SLOT || relocation == R_X86_64_GLOB_DAT;
}
#elif defined(__aarch64__)
bool fillsImportSlot(std::uint64_t relocation) {
    return relocation == R_AARCH64_JUMP_SLOT || relocation == R_AARCH64_GLOB_DAT;
}
#else
bool fillsImportSlot(std::uint64_t /*relocation*/) {
    return false;
}
#endif

std::uintptr_t pageOf(std::uintptr_t address) {
    return address - address % getpagesize();
}

/// The program or one of its libraries.
class LoadedObject {
public:
    explicit LoadedObject(const dl_phdr_info& info) : base_(info.dlpi_addr) {
        for (const ElfW(Phdr) & segment : std::span(info.dlpi_phdr, info.dlpi_phnum)) {
            const std::uintptr_t start = base_ + segment.p_vaddr;
            if (segment.p_type == PT_GNU_RELRO) {
                readOnlyStart_ = pageOf(start);
                readOnlyEnd_ = pageOf(start + segment.p_memsz);
            } else if (segment.p_type == PT_DYNAMIC) {
                for (const auto* entry = std::bit_cast<const ElfW(Dyn)*>(start); entry->d_tag != DT_NULL; ++entry) {
                    dynamic_[entry->d_tag] = entry->d_un.d_val;
                }
            }
        }
    }

    void findSlots(const ImportPatch::Replacements& replacements, std::vector<ImportPatch::Slot>& slots) {
        for (const auto& [start, bytes] : {std::pair(DT_JMPREL, DT_PLTRELSZ), std::pair(DT_RELA, DT_RELASZ)}) {
            for (const Elf64_Rela& entry : std::span(table<Elf64_Rela>(start), dynamic_[bytes] / sizeof(Elf64_Rela))) {
                if (!fillsImportSlot(ELF64_R_TYPE(entry.r_info))) {
                    continue;
                }
                const char* name =
                    table<char>(DT_STRTAB) + table<Elf64_Sym>(DT_SYMTAB)[ELF64_R_SYM(entry.r_info)].st_name;
                if (const auto found = replacements.find(name); found != replacements.end()) {
                    const std::uintptr_t address = base_ + entry.r_offset;
                    slots.push_back({.address = std::bit_cast<void**>(address),
                                     .other = found->second,
                                     .readOnly = address >= readOnlyStart_ && address < readOnlyEnd_});
                }
            }
        }
    }

private:
    /// The loader has made these addresses absolute, except where it cannot write, as in the vDSO.
    template <typename Entry>
    const Entry* table(std::int64_t tag) {
        const std::uintptr_t address = dynamic_[tag];
        return std::bit_cast<const Entry*>(address < base_ ? base_ + address : address);
    }

    std::uintptr_t base_;
    std::uintptr_t readOnlyStart_ = 0;
    std::uintptr_t readOnlyEnd_ = 0;
    std::map<std::int64_t, std::uintptr_t> dynamic_;
};

}  // namespace

ImportPatch::ImportPatch(const Replacements& replacements) {
    std::vector<LoadedObject> objects;
    dl_iterate_phdr(
        [](dl_phdr_info* info, std::size_t /*size*/, void* list) {
            static_cast<std::vector<LoadedObject>*>(list)->emplace_back(*info);
            return 0;
        },
        &objects);
    for (LoadedObject& object : objects) {
        object.findSlots(replacements, slots_);
    }
    exchangeAll();
}

ImportPatch::~ImportPatch() {
    exchangeAll();
}

void ImportPatch::exchangeAll() {
    for (Slot& slot : slots_) {
        void* page = std::bit_cast<void*>(pageOf(std::bit_cast<std::uintptr_t>(slot.address)));
        if (!slot.readOnly) {
            std::swap(*slot.address, slot.other);
        } else if (mprotect(page, 1, PROT_READ | PROT_WRITE) == 0) {
            std::swap(*slot.address, slot.other);
            mprotect(page, 1, PROT_READ);
        }
    }
}

}  // namespace jsongauge

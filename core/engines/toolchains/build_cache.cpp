#include "core/engines/toolchains/build_cache.h"

#include <set>

#include "core/engines/short_digest.h"
#include "core/system/files.h"

namespace jsongauge {

namespace fs = std::filesystem;

std::string digestOfSources(const fs::path& sources) {
    std::set<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(sources, missing)) {
        if (entry.is_regular_file(missing)) {
            files.insert(entry.path());
        }
    }
    std::string all;
    for (const fs::path& file : files) {
        all += readFile(file);
    }
    return shortDigest(all);
}

void copyFolder(const fs::path& from, const fs::path& to) {
    fs::create_directories(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path copy = to / entry.path().filename();
        if (entry.is_directory()) {
            copyFolder(entry.path(), copy);
        } else if (!copy.string().ends_with("_test.go")) {
            fs::copy_file(entry.path(), copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

void replaceFolder(const BuildFolder& work, const fs::path& folder, const Filling& fill) {
    const fs::path draft = work.path() / "tmp/draft";
    fs::create_directory(draft);
    fill(draft);
    fs::remove_all(folder);
    fs::rename(draft, folder);
}

fs::path folderOfShape(const BuildFolder& work, const std::string& key, const Filling& fill) {
    const fs::path shapes = work.path() / "shapes";
    fs::path folder = shapes / shortDigest(key);
    const auto today = fs::file_time_type::clock::now();
    if (fs::exists(folder)) {
        fs::last_write_time(folder, today);
        return folder;
    }
    fs::create_directory(shapes);
    for (const fs::directory_entry& other : fs::directory_iterator(shapes)) {
        if (today - other.last_write_time() > std::chrono::months(1)) {
            fs::remove_all(other);
        }
    }
    replaceFolder(work, folder, fill);
    return folder;
}

}  // namespace jsongauge

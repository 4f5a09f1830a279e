#include "core/exchange/import/passages.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/exchange/import/json_paths.h"
#include "core/exchange/import/log_lines.h"
#include "core/exchange/import/other_tools.h"
#include "core/input/decompress.h"
#include "core/input/diagnose.h"
#include "core/input/encoding.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostPassages = 1000;

std::shared_ptr<const std::string> sharedText(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

const Reader* readerOf(Reader::Layout layout, const Glance& glance) {
    const auto found = std::ranges::find_if(
        readers(), [&](const Reader& each) { return each.layout == layout && each.recognises(glance); });
    return found == readers().end() ? nullptr : &*found;
}

/// Docker's json-file driver keeps each line of a container as the "log" of a record.
class DockerLog : public PathVisitor {
public:
    std::string lines;

protected:
    void scalar(Path path, JsonScalar value) override {
        if (path.size() == 1 && path[0] == "log") {
            lines += value.text;
        }
    }
};

/// Adds a copy of `log` for each JSON document of results that starts a line of it.
void addDocuments(std::vector<Passage>& found, const Passage& log, const std::stop_token& stop) {
    const std::string mended = withoutBareWords(*log.text);
    const std::string_view text = mended.empty() ? *log.text : mended;
    for (std::size_t at = text.find_first_not_of(jsonWhitespace); at < text.size();
         at = text.find_first_not_of(jsonWhitespace, text.find('\n', at))) {
        if (text[at] != '{') {
            continue;
        }
        // Of a broken document, the reader gets all that follows, and names the fault.
        const auto [length, isValid] = extentOfFirstDocument(text.substr(at), stop);
        const std::string_view document = text.substr(at, isValid ? length : std::string_view::npos);
        const Glance glance{.bytes = document, .keys = earlyKeysOf(document.substr(0, length))};
        if (const Reader* reader = glance.keys.empty() ? nullptr : readerOf(Reader::Layout::Document, glance)) {
            if (found.size() >= mostPassages) {
                throw Refusal(fmt::format("it is a log with over {} sets of results", mostPassages));
            }
            const auto linesBefore = std::ranges::count(text.substr(0, at), '\n');
            Passage& passage = found.emplace_back(log);
            passage.reader = reader;
            passage.text = sharedText(std::string(linesBefore, '\n').append(document));
            passage.notices.push_back(
                fmt::format("The JSON at line {} was read, and not the text around it.", linesBefore + 1));
            at += length - 1;
        } else if (isValid) {
            at += length - 1;
        }
    }
}

void addPassagesOfLog(std::vector<Passage>& found, const Passage& log, const std::stop_token& stop) {
    for (const LinePrefix& prefix : prefixesIn(*log.text, stop)) {
        Passage own = log;
        if (!prefix.isNone()) {
            own.text = sharedText(linesAfter(prefix, *log.text, stop));
            own.source = prefix.source();
        }
        if (!prefix.example.empty()) {
            own.notices.push_back(fmt::format("It is a log; the lines with a prefix like \"{}\" were read.",
                                              excerpt(prefix.example, 80)));
        }
        if (!prefix.longer.empty()) {
            own.notices.push_back(
                fmt::format("What looks like results after \"{}\" was left out.", excerpt(prefix.longer, 80)));
        }
        for (const Reader& reader : readers()) {
            if (reader.layout == Reader::Layout::Lines && reader.recognises({.bytes = *own.text})) {
                found.emplace_back(own).reader = &reader;
            }
        }
        if (prefix.hasJson || readerOf(Reader::Layout::Document, {.keys = earlyKeysOf(*own.text)}) != nullptr) {
            addDocuments(found, own, stop);
        }
    }
}

}  // namespace

Passages findPassages(std::string bytes, const std::stop_token& stop) {
    Passage file;
    bytes = decompress(std::move(bytes), file.notices, stop);
    // A profile is binary, so it has no encoding, and it is nearly always compressed.
    if (const Reader* reader = readerOf(Reader::Layout::Binary, {.bytes = bytes})) {
        file = {.reader = reader, .text = sharedText(std::move(bytes))};
        return {.whole = file.text, .found = {file}};
    }
    bytes = toUtf8(std::move(bytes), file.notices, stop);
    removeTerminalCodes(bytes);
    file.text = sharedText(std::move(bytes));
    Passages passages{.whole = file.text, .isJson = seemsToBeJson(*file.text)};
    const Glance glance{.bytes = *file.text, .keys = earlyKeysOf(*file.text)};
    if (glance.keys.contains("log") && glance.keys.contains("stream") && glance.keys.contains("time")) {
        DockerLog docker;
        if (const std::optional<SyntaxFault> fault = docker.faultIn(*file.text, stop)) {
            throw diagnose(*file.text, *fault);
        }
        removeTerminalCodes(docker.lines);
        file.text = sharedText(std::move(docker.lines));
        file.notices.emplace_back("It is Docker's JSON log; the lines that it holds were read.");
    } else if (passages.isJson) {
        // A corpus can be vast, and is spared the search of a log.
        file.reader = readerOf(Reader::Layout::Document, glance);
        if (file.reader == nullptr && glance.keys.contains("Action")) {
            file.reader = readerOf(Reader::Layout::Lines, glance);
        }
        passages.found.assign(file.reader == nullptr ? 0 : 1, file);
        return passages;
    }
    addPassagesOfLog(passages.found, file, stop);
    return passages;
}

std::vector<ResultFile> readResults(std::string bytes, const std::stop_token& stop) {
    const Passages passages = findPassages(std::move(bytes), stop);
    std::vector<ResultFile> files;
    std::vector<Refusal> refusals;
    for (const Passage& passage : passages.found) {
        try {
            ResultFile& file = files.emplace_back(passage.reader->read(*passage.text, stop));
            file.notices.insert(file.notices.begin(), passage.notices.begin(), passage.notices.end());
            file.source = passage.source;
        } catch (const Refusal& refusal) {
            refusals.push_back(refusal);
        }
    }
    if (files.empty()) {
        // Several tools write lines like those of go test or wrk.
        if (refusals.empty() || passages.found.front().reader->layout == Reader::Layout::Lines) {
            refuseOtherTools(*passages.whole);
        }
        if (refusals.empty()) {
            refuseAsNoResults(*passages.whole);
        }
        throw Refusal(refusals.front());
    }
    for (const Refusal& refusal : refusals) {
        files.front().notices.push_back(
            fmt::format("Other results in it were left out ({}).", refusal.messageFor("log")));
    }
    if (std::ranges::count(files, files.front().source, &ResultFile::source) == std::ssize(files)) {
        std::ranges::for_each(files, [](ResultFile& each) { each.source.clear(); });
    }
    return files;
}

}  // namespace jsongauge

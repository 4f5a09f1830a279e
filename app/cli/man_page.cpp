#include "app/cli/man_page.h"

#include <fmt/core.h>

#include "app/cli/help.h"
#include "core/model/ascii.h"

namespace jsongauge::cli {
namespace {

/// Text that roff shows as it is, so that an option can be copied from the page.
std::string roff(std::string_view text) {
    static const std::map<char, const char*> escapes{{'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"},
                                                     {'"', "\\(dq"}, {'`', "\\(ga"}, {'\n', " "}};
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char each : text) {
        escaped += escapes.contains(each) ? escapes.at(each) : std::string(1, each);
    }
    return escaped;
}

std::string roffList(const std::vector<Term>& terms) {
    std::string text;
    for (const Term& term : terms) {
        text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term.text), roff(term.meaning));
    }
    return text;
}

std::string sectionOf(const Command& command) {
    std::string sentence = command.summary + '.';
    sentence.front() = ascii::toUpper(sentence.front());
    return fmt::format(".SS \"{}\"\n{}\n{}{}", roff(usageOf(command)), roff(sentence), roffList(command.actions),
                       roffList(termsOf(command.options)));
}

}  // namespace

std::string manPage(const std::vector<Command>& commands) {
    std::string sections;
    for (const Command& command : commands) {
        sections += sectionOf(command);
    }
    std::string page =
#include "cli/man_page.roff.inc"
        ;
    const auto fill = [&](std::string_view gap, const std::string& text) {
        page.replace(page.find(gap), gap.size(), text);
    };
    fill("{version}", JSONGAUGE_VERSION);
    fill("{common options}\n", roffList(termsOf(withCommonOptions({}))));
    fill("{program options}\n", roffList(termsOf(programOptions())));
    fill("{commands}\n", sections);
    return page;
}

}  // namespace jsongauge::cli

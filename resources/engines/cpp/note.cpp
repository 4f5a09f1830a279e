#include "resources/engines/cpp/note.h"

#include <cstdlib>

#include "core/model/error.h"

namespace jsongauge::codecs {
namespace {

namespace chrono = std::chrono;

[[noreturn]] void refuse() {
    throw Error("expected an RFC 3339 time, such as 2025-01-31T08:30:00Z");
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

bool take(std::string_view& text, char character) {
    const bool found = text.starts_with(character);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// Takes a number of exactly `digits` digits, and then `separator` unless that is NUL.
int takeField(std::string_view& text, int digits, int most, char separator = '\0') {
    int value = 0;
    for (; digits > 0 && startsWithDigit(text); --digits, text.remove_prefix(1)) {
        value = value * 10 + (text.front() - '0');
    }
    if (digits > 0 || value > most || (separator != '\0' && !take(text, separator))) {
        refuse();
    }
    return value;
}

std::int32_t takeNanoseconds(std::string_view& text) {
    if (!startsWithDigit(text)) {
        refuse();
    }
    std::int32_t nanoseconds = 0;
    for (std::int32_t unit = 100'000'000; startsWithDigit(text); unit /= 10) {
        nanoseconds += unit * takeField(text, 1, 9);
    }
    return nanoseconds;
}

std::int32_t takeOffsetMinutes(std::string_view& text) {
    const bool ahead = take(text, '+');
    if (!ahead && !take(text, '-')) {
        refuse();
    }
    const int hours = takeField(text, 2, 23, ':');
    return (ahead ? 1 : -1) * (hours * 60 + takeField(text, 2, 59));
}

void putDigits(char*& next, std::int64_t value, int digits) {
    for (int place = digits - 1; place >= 0; --place, value /= 10) {
        next[place] = static_cast<char>('0' + value % 10);
    }
    next += digits;
}

void putField(char*& next, char separator, std::int64_t value, int digits = 2) {
    *next++ = separator;
    putDigits(next, value, digits);
}

}  // namespace

Timestamp Timestamp::parse(std::string_view text) {
    const chrono::year year(takeField(text, 4, 9999, '-'));
    const int month = takeField(text, 2, 12, '-');
    const chrono::year_month_day date = year / month / takeField(text, 2, 31, 'T');
    const chrono::hours hours(takeField(text, 2, 23, ':'));
    const chrono::minutes minutes(takeField(text, 2, 59, ':'));
    const chrono::seconds seconds(takeField(text, 2, 59));
    Timestamp time;
    time.nanoseconds = take(text, '.') ? takeNanoseconds(text) : 0;
    time.offsetMinutes = take(text, 'Z') ? 0 : takeOffsetMinutes(text);
    if (!date.ok() || !text.empty()) {
        refuse();
    }
    time.utc = chrono::sys_days(date) + hours + minutes + seconds - chrono::minutes(time.offsetMinutes);
    return time;
}

std::string_view Timestamp::format(Buffer& buffer) const {
    const chrono::sys_seconds local = utc + chrono::minutes(offsetMinutes);
    const auto midnight = chrono::floor<chrono::days>(local);
    const chrono::year_month_day date(midnight);
    const chrono::hh_mm_ss clock(local - midnight);
    char* next = buffer.data();
    putDigits(next, static_cast<int>(date.year()), 4);
    putField(next, '-', static_cast<unsigned>(date.month()));
    putField(next, '-', static_cast<unsigned>(date.day()));
    putField(next, 'T', clock.hours().count());
    putField(next, ':', clock.minutes().count());
    putField(next, ':', clock.seconds().count());
    if (nanoseconds != 0) {
        putField(next, '.', nanoseconds, 9);
        while (next[-1] == '0') {
            --next;
        }
    }
    if (offsetMinutes == 0) {
        *next++ = 'Z';
    } else {
        putField(next, offsetMinutes > 0 ? '+' : '-', std::abs(offsetMinutes) / 60);
        putField(next, ':', std::abs(offsetMinutes) % 60);
    }
    return {buffer.data(), next};
}

}  // namespace jsongauge::codecs

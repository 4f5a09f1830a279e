#include <gmock/gmock.h>

#include <csignal>

#include "core/model/error.h"
#include "resources/engines/cpp/linux/folded.h"
#include "resources/engines/cpp/linux/sampler.h"
#include "resources/engines/cpp/linux/short_name.h"

namespace jsongauge {

// Raising the timer's signal takes a sample at a known place.
[[gnu::always_inline]] inline void inlinedStep() {
    std::raise(SIGPROF);
}

[[gnu::noinline]] void sampledWork(int samples) {
    for (int sample = 0; sample < samples; ++sample) {
        inlinedStep();
    }
}

namespace {

TEST(Sampler, NamesCallersAndInlinedFunctions) {
    Sampler sampler;
    sampledWork(20);
    const SampledStacks sampled = sampler.stop();

    std::int64_t total = 0;
    for (const auto& [stack, count] : sampled.counts) {
        total += count;
    }
    EXPECT_GE(total, 20);
    const std::string text = foldedText(sampled);
    EXPECT_THAT(text, testing::HasSubstr("::TestBody;jsongauge::sampledWork;jsongauge::inlinedStep;"));
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("::record")));
}

TEST(Sampler, RunsOneAtATimeAndSurvivesALateSignal) {
    Sampler first;
    EXPECT_THROW(Sampler(), Error);
    first.stop();
    sampledWork(1);

    Sampler second;
    sampledWork(1);
    EXPECT_FALSE(second.stop().counts.empty());
}

TEST(Folded, KeepsAnAddressThatNoFileHolds) {
    EXPECT_EQ(foldedText({.counts = {{{16}, 3}}}), "[unknown] 3\n");
}

TEST(ShortName, KeepsOnlyTheQualifiedName) {
    const std::map<std::string, std::string> cases{
        {"malloc", "malloc"},
        {"memcpy@@GLIBC_2.14", "memcpy"},
        {"_Znwm", "operator new"},
        {"_ZdaPv", "operator delete[]"},
        {"_ZNSt6vectorIiSaIiEE9push_backERKi.isra.0", "std::vector::push_back"},
        {"_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4sizeEv", "std::basic_string::size"},
        {"_ZN3app12_GLOBAL__N_14workEv", "app::work"},
        {"unsigned long const* a::b<c<int>, (1>2)>(int) [clone]", "a::b"},
        {"nlohmann::json_abi_v3_11_2::basic_json<x>::dump[abi:cxx11](int) const", "nlohmann::basic_json::dump"},
        {"a::run(int) const::{lambda(int)#1}::operator()(int) const", "a::run::{lambda}::operator()"},
        {"bool std::operator< <char>(a, b)", "std::operator<"},
        {"a& a::operator=<int>(int)", "a::operator="},
        {"auto std::operator<=><a, b>(a, b)", "std::operator<=>"},
        {"bool std::operator<=<a>(a, a)", "std::operator<="},
        {"a& std::operator<< <char>(a&, b)", "std::operator<<"},
        {"a<b>::operator->() const", "a::operator->"},
        {"a<b>::operator bool() const", "a::operator bool"},
        {"a::operators(int) &&", "a::operators"},
        {"~Value", "~Value"},
    };
    for (const auto& [symbol, name] : cases) {
        EXPECT_EQ(shortName(symbol), name) << symbol;
    }
}

TEST(ShortName, NamesWhatTheDemanglerOfGcc12Refuses) {
    EXPECT_EQ(
        shortName("_ZSt5applyIZN9jsongauge6codecs12forEachFieldINS1_7AddressEZNS1_7to_jsonIS3_EEvRN8nlohmann16json_abi_"
                  "v3_11_210basic_jsonISt3mapSt6vectorNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEblmdSaNS6_14a"
                  "dl_serializerES9_IhSaIhEEEERKT_EUlSt17basic_string_viewIcSD_ESN_E_EEvSN_RKT0_EUlDpRKT_E_RKSt5tupleIJ"
                  "NS1_5FieldIS3_SF_EES11_S11_EEEDcOSL_OSR_"),
        "std::apply");
    EXPECT_EQ(
        shortName("_ZN5boost4asio24get_associated_allocatorIZN9jsongauge6server10Connection5awaitIZNS4_11writeSlowlyENS"
                  "0_12const_bufferERNS_6system10error_codeEEUlT_E_EEmS9_SA_EUlS8_mE_EENS0_20associated_allocatorISA_Sa"
                  "IvEE4typeERKSA_"),
        "boost::asio::get_associated_allocator");
    EXPECT_THAT(
        shortName("_ZZN9jsongauge6server10Connection11writeSlowlyEN5boost4asio12const_bufferERNS2_6system10error_codeEE"
                  "NKUlT_E_clIZNS1_5awaitIS9_EEmS7_S8_EUlS6_mE_EEDaS8_"),
        testing::StartsWith("jsongauge::server::Connection::writeSlowly"));
    EXPECT_EQ(shortName("_ZZ?"), "_ZZ?");
}

}  // namespace
}  // namespace jsongauge

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <string>

#include "loop.h"

namespace {

void rapidjsonDecode(benchmark::State& state) {
    const std::string text(corpus());
    rapidjson::Reader reader;
    rapidjson::MemoryPoolAllocator<> pool;
    rapidjson::Document document(&pool);
    loop(state, [&] {
        pool.Clear();
        rapidjson::StringStream input(text.c_str());
        auto parse = [&](rapidjson::Document& target) { return !reader.Parse(input, target).IsError(); };
        document.Populate(parse);
        require(!reader.HasParseError());
    });
}

void rapidjsonEncode(benchmark::State& state) {
    rapidjson::Document document;
    document.Parse(std::string(corpus()).c_str());
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer;
    loop(state, [&] {
        buffer.Clear();
        writer.Reset(buffer);
        require(document.Accept(writer));
    });
}

BENCHMARK(rapidjsonDecode)->Name("rapidjson/decode");
BENCHMARK(rapidjsonEncode)->Name("rapidjson/encode");

}  // namespace

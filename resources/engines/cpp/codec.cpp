#include "resources/engines/cpp/codec.h"

namespace jsongauge {

CodecFactories& registeredCodecs() {
    static CodecFactories factories;
    return factories;
}

std::string joinLines(const std::vector<std::string>& documents) {
    std::string text;
    for (const std::string& document : documents) {
        text += document;
        text += '\n';
    }
    return text;
}

}  // namespace jsongauge

#include "resources/engines/cpp/body_codec.h"

namespace jsongauge {

std::map<std::string, BodyCodecFactory, std::less<>>& registeredBodyCodecs() {
    static std::map<std::string, BodyCodecFactory, std::less<>> factories;
    return factories;
}

}  // namespace jsongauge

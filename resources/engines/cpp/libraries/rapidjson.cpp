#include "resources/engines/cpp/libraries/rapidjson_generic.h"

namespace jsongauge::codecs {
namespace {

const CodecRegistration<generic_rapidjson::Rapidjson<RapidjsonFlags>> registration(RapidjsonFlags::id);

}  // namespace
}  // namespace jsongauge::codecs

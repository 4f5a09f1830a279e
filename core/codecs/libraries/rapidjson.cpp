#include "core/codecs/libraries/rapidjson_generic.h"

namespace jsongauge::codecs {
namespace {

const CodecRegistration<generic_rapidjson::Rapidjson<RapidjsonDefault>> registration("rapidjson");

}  // namespace
}  // namespace jsongauge::codecs

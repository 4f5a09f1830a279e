package jsongauge.jackson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

final class TreeCalls {
    private final ObjectMapper mapper = new ObjectMapper();

    JsonNode decode(byte[] json) throws IOException {
        return mapper.readTree(json);
    }

    byte[] encode(JsonNode value) throws IOException {
        return mapper.writeValueAsBytes(value);
    }
}

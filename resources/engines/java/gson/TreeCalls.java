package jsongauge.gson;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

final class TreeCalls {
    private final Gson gson = new GsonBuilder().serializeNulls().create();

    JsonElement decode(byte[] json) {
        return JsonParser.parseString(new String(json, UTF_8));
    }

    byte[] encode(JsonElement value) {
        return gson.toJson(value).getBytes(UTF_8);
    }
}

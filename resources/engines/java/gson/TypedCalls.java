package jsongauge.gson;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.lang.reflect.Type;

final class TypedCalls<T> {
    private final Gson gson = new GsonBuilder().serializeNulls().create();
    private final Type type;

    /** Takes Document.class, or Document.TYPE where there is one. */
    TypedCalls(Type type) {
        this.type = type;
    }

    T decode(byte[] json) {
        return gson.fromJson(new String(json, UTF_8), type);
    }

    byte[] encode(T value) {
        return gson.toJson(value, type).getBytes(UTF_8);
    }
}

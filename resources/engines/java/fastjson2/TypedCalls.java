package jsongauge.fastjson2;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONWriter;
import java.lang.reflect.Type;

final class TypedCalls<T> {
    private final Type type;

    /** Takes Document.class, or Document.TYPE where there is one. */
    TypedCalls(Type type) {
        this.type = type;
    }

    T decode(byte[] json) {
        return JSON.parseObject(json, type);
    }

    byte[] encode(T value) {
        return JSON.toJSONBytes(value, JSONWriter.Feature.WriteMapNullValue);
    }
}

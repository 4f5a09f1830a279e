package jsongauge.fastjson2;

import com.alibaba.fastjson2.JSON;
import com.alibaba.fastjson2.JSONWriter;

final class TreeCalls {
    Object decode(byte[] json) {
        return JSON.parse(json);
    }

    byte[] encode(Object value) {
        return JSON.toJSONBytes(value, JSONWriter.Feature.WriteMapNullValue);
    }
}

package jsongauge.jackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.lang.reflect.Type;

final class TypedCalls<T> {
    private final ObjectReader reader;
    private final ObjectWriter writer;

    /** Takes Document.class, or Document.TYPE where there is one. */
    TypedCalls(Type type) {
        ObjectMapper mapper = new ObjectMapper();
        reader = mapper.readerFor(mapper.constructType(type));
        writer = mapper.writerFor(mapper.constructType(type));
    }

    T decode(byte[] json) throws IOException {
        return reader.readValue(json);
    }

    byte[] encode(T value) throws IOException {
        return writer.writeValueAsBytes(value);
    }
}

package jsongauge;

import java.io.IOException;
import java.lang.reflect.Type;

/** A library's two calls for one model, whose values are of type T. */
public record Codec<T>(Call<byte[], T> decode, Call<T, byte[]> encode) {
    public interface Call<A, R> {
        R apply(A argument) throws IOException;
    }

    public static Codec<?> of(Library library, String model) throws ReflectiveOperationException {
        return model.equals("typed") ? library.typed(documentType()) : library.tree();
    }

    /** Java has no type aliases, so a Document whose root is not a struct names the root's type in a constant. */
    private static Type documentType() throws ReflectiveOperationException {
        try {
            return (Type) Class.forName("Document").getField("TYPE").get(null);
        } catch (NoSuchFieldException rootIsStruct) {
            return Class.forName("Document");
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException("this engine was not built for a shape", missing);
        }
    }
}

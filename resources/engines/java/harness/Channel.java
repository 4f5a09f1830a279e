package jsongauge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.util.Objects;
import org.json.JSONObject;

/** The socket to the host, which carries one message a line. */
final class Channel {
    private final BufferedReader requests;
    private final OutputStream replies;

    /** Java has no public way to open a descriptor by its number, so jvm.options opens java.io to reflection. */
    Channel() throws ReflectiveOperationException {
        String number = Objects.requireNonNull(System.getenv("JSONGAUGE_FD"), "JSONGAUGE_FD is not set");
        FileDescriptor socket = new FileDescriptor();
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(socket, Integer.parseInt(number));
        requests = new BufferedReader(new InputStreamReader(new FileInputStream(socket), UTF_8));
        replies = new FileOutputStream(socket);
    }

    /** Null at the end of input. */
    JSONObject receive() throws IOException {
        String line = requests.readLine();
        return line == null ? null : new JSONObject(line);
    }

    void send(JSONObject reply) throws IOException {
        replies.write((reply + "\n").getBytes(UTF_8));
    }
}

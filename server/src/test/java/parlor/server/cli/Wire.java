package parlor.server.cli;

import static parlor.server.testing.PlayerSocket.newId;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bare HTTP and WebSocket client, which unlike the JDK's can choose its loopback address and be
 * held open by the thousand. JSON is written with single quotes.
 */
final class Wire implements AutoCloseable {
    private static final int TEXT = 0x81;
    private static final int PONG = 0x8A;
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

    private final Socket socket;
    private final DataInputStream in;
    private volatile boolean upgraded;

    Wire(int port, InetAddress from) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port, from, 0);
        socket.setSoTimeout(60_000);
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1024));
    }

    static String field(String json, String name) {
        Matcher value = Pattern.compile("\"" + name + "\":\"([^\"]*)").matcher(json);
        if (!value.find()) {
            throw new AssertionError("No " + name + " in " + json);
        }
        return value.group(1);
    }

    Wire write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return this;
    }

    /** Gives the response's body. */
    String http(String request, String token, String json) throws IOException {
        return write("%s HTTP/1.1\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s"
                        .formatted(
                                request,
                                token,
                                json.getBytes(UTF_8).length,
                                json.replace('\'', '"')))
                .response();
    }

    String response() throws IOException {
        Matcher length = LENGTH.matcher(readUpTo("\r\n\r\n"));
        return length.find()
                ? new String(in.readNBytes(Integer.parseInt(length.group(1))), UTF_8)
                : readUpTo("\r\n0\r\n\r\n");
    }

    private String readUpTo(String ending) throws IOException {
        var text = new StringBuilder();
        while (text.indexOf(ending, Math.max(0, text.length() - ending.length())) < 0) {
            text.append((char) in.readUnsignedByte());
        }
        return text.toString();
    }

    /** Gives the refusal, or an empty string once this is a WebSocket. */
    String upgrade(String token) throws IOException {
        write(
                "GET /ws HTTP/1.1\r\nAuthorization: Bearer " + token
                        + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        String head = readUpTo("\r\n\r\n");
        upgraded = head.startsWith("HTTP/1.1 101");
        return upgraded ? "" : readUpTo("}");
    }

    /** Sends a message, and gives the next ack or error. */
    String ask(String type, String fields) throws IOException {
        return tell(type, fields).reply();
    }

    Wire tell(String type, String fields) throws IOException {
        send(
                TEXT,
                "{'type':'%s','id':'%s'%s}"
                        .formatted(type, newId(), fields.isEmpty() ? "" : "," + fields)
                        .replace('\'', '"'));
        return this;
    }

    String reply() throws IOException {
        while (true) {
            in.readUnsignedByte();
            int length = in.readUnsignedByte();
            length = length == 126
                    ? in.readUnsignedShort()
                    : length == 127 ? (int) in.readLong() : length;
            String text = new String(in.readNBytes(length), UTF_8);
            if (text.startsWith("{\"type\":\"ack\"") || text.startsWith("{\"type\":\"error\"")) {
                return text;
            }
        }
    }

    /** Lets the server hear from a socket that is not reading its pings. */
    void keepAlive() throws IOException {
        if (upgraded) {
            send(PONG, "");
        }
    }

    private synchronized void send(int opcode, String text) throws IOException {
        byte[] payload = text.getBytes(UTF_8);
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 8).put((byte) opcode);
        if (payload.length < 126) {
            frame.put((byte) (0x80 | payload.length));
        } else {
            frame.put((byte) 0xFE).putShort((short) payload.length);
        }
        // A mask of zeros leaves the payload as it is.
        frame.putInt(0).put(payload);
        socket.getOutputStream().write(frame.array(), 0, frame.position());
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

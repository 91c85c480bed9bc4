package parlor.server.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** A connection for the requests that Java's client will not send. */
public final class RawHttp implements AutoCloseable {
    private final Socket socket;

    public RawHttp(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
    }

    /** Sends a request line and headers, and gives the head of the response. */
    public String send(String... lines) throws IOException {
        socket.getOutputStream()
                .write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(ISO_8859_1));
        return readThrough("\r\n\r\n");
    }

    /** Sends a WebSocket message of under 126 bytes, with a mask of zeroes. */
    public void sendFrame(String text) throws IOException {
        socket.getOutputStream()
                .write(new byte[] {(byte) 0x81, (byte) (0x80 | text.length()), 0, 0, 0, 0});
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }

    public void write(String body) throws IOException {
        socket.getOutputStream().write(body.getBytes(UTF_8));
    }

    public String readThrough(String end) throws IOException {
        var text = new StringBuilder();
        while (text.indexOf(end, text.length() - end.length()) < 0) {
            int next = socket.getInputStream().read();
            if (next < 0) {
                throw new IOException("Closed after: " + text);
            }
            text.append((char) next);
        }
        return text.toString();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

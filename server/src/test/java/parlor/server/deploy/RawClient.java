package parlor.server.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.server.testing.Eventually;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

import javax.net.SocketFactory;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;

/** A client at a loopback address of its own, which may send any header. */
record RawClient(SocketFactory sockets, String address, int port) {
    /** A response's status and header lines. */
    record Head(int status, List<String> lines) {
        List<String> all(String name) {
            return lines.stream()
                    .map(line -> line.split(": ", 2))
                    .filter(parts -> parts[0].equalsIgnoreCase(name))
                    .map(parts -> parts[1])
                    .toList();
        }
    }

    /** Sends a request with no body, such as {@code GET /}, with headers as whole lines. */
    Head send(String request, String... headers) throws IOException {
        try (Socket socket = sockets.createSocket(
                InetAddress.getLoopbackAddress(), port, InetAddress.getByName(address), 0)) {
            socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
            socket.setTcpNoDelay(true);
            if (socket instanceof SSLSocket tls) {
                SSLParameters parameters = tls.getSSLParameters();
                parameters.setServerNames(List.of(new SNIHostName("localhost")));
                tls.setSSLParameters(parameters);
            }
            var lines = new ArrayList<>(List.of(request + " HTTP/1.1", "Host: localhost:" + port));
            lines.addAll(List.of(headers));
            socket.getOutputStream()
                    .write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
            var reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            int status = Integer.parseInt(reply.readLine().split(" ", -1)[1]);
            return new Head(
                    status, reply.lines().takeWhile(line -> !line.isEmpty()).toList());
        }
    }

    /** The status of a browser's request for a WebSocket. */
    int upgrade(String... headers) throws IOException {
        var all = new ArrayList<>(List.of(
                // As Firefox words it.
                "Connection: keep-alive, Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="));
        all.addAll(List.of(headers));
        return send("GET /ws", all.toArray(String[]::new)).status();
    }
}

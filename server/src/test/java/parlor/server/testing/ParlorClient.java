package parlor.server.testing;

import parlor.protocol.Codec;
import parlor.protocol.http.ApiError;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.function.BiConsumer;

/** Signs players in to one server, and opens their sockets. */
public final class ParlorClient {
    private final HttpClient http;
    private final Codec codec = new Codec();
    private final URI server;

    /** A client of the server at this {@code http} or {@code https} address. */
    public ParlorClient(URI server) {
        this(
                server,
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    }

    /** The same, through a client that may trust a certificate of its own. */
    public ParlorClient(URI server, HttpClient http) {
        this.server = server;
        this.http = http;
    }

    public Session guest(String nickname) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(server.resolve("/api/guests"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(
                        codec.encode(new GuestForm(nickname, null))))
                .build();
        HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() != 200) {
            throw new IOException(
                    codec.decodeResponse(response.body(), ApiError.class).message());
        }
        return codec.decodeResponse(response.body(), Session.class);
    }

    /**
     * Opens a socket.
     *
     * @param listener hears each message and its JSON, one at a time and in order
     */
    public PlayerSocket connect(Session session, BiConsumer<ServerMessage, String> listener) {
        return connect("/ws", session, listener);
    }

    /** The same, at a path that may have a query. */
    public PlayerSocket connect(
            String path, Session session, BiConsumer<ServerMessage, String> listener) {
        var socket = new PlayerSocket(codec, listener);
        http.newWebSocketBuilder()
                .header("Authorization", "Bearer " + session.token())
                .buildAsync(
                        URI.create(server.resolve(path).toString().replaceFirst("^http", "ws")),
                        socket.frames())
                .join();
        return socket;
    }
}

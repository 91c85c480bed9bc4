package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.Codec;
import parlor.protocol.http.ApiError;
import parlor.protocol.http.Page;
import parlor.protocol.http.Session;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;

/** Plain HTTP requests to one server. */
public final class Http {
    private static final Codec CODEC = new Codec();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        public String text() {
            return new String(response.body(), UTF_8);
        }

        public <T> T as(Class<T> type) {
            try {
                return CODEC.decodeResponse(response.body(), type);
            } catch (IOException failure) {
                throw new AssertionError(text(), failure);
            }
        }

        /** The body of a list. */
        public <T> Page<T> page(Class<T> type) {
            assertThat(status()).as(text()).isEqualTo(200);
            Page<?> page = as(Page.class);
            var items = new ArrayList<T>();
            for (Object item : page.items()) {
                try {
                    items.add(CODEC.decodeResponse(CODEC.encode(item), type));
                } catch (IOException failure) {
                    throw new AssertionError(text(), failure);
                }
            }
            return new Page<>(items, page.next());
        }

        public Session session() {
            assertThat(status()).as(text()).isEqualTo(200);
            return as(Session.class);
        }

        public ApiError error(int status, String code) {
            assertThat(status()).as(text()).isEqualTo(status);
            assertThat(as(ApiError.class).code()).isEqualTo(code);
            return as(ApiError.class);
        }
    }

    private final URI server;
    private final HttpClient client;

    public Http(URI server) {
        this(server, CLIENT);
    }

    public Http(URI server, HttpClient client) {
        this.server = server;
        this.client = client;
    }

    public static String[] bearer(Session session) {
        return new String[] {"Authorization", "Bearer " + session.token()};
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    /** Posts a string as it is, and anything else as JSON. */
    public Reply post(String path, Object body, String... headers) {
        return send(
                "POST",
                path,
                body instanceof String text ? text : new String(CODEC.encode(body), UTF_8),
                headers);
    }

    public Reply upload(String path, byte[] file, String... headers) {
        return send("POST", path, file, headers);
    }

    public Reply send(String method, String path, String body, String... headers) {
        return send(method, path, body.getBytes(UTF_8), headers);
    }

    private Reply send(String method, String path, byte[] body, String... headers) {
        var request = HttpRequest.newBuilder(server.resolve(path))
                .timeout(Eventually.PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            return new Reply(client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }
}

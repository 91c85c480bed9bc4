package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;

import parlor.protocol.Codec;
import parlor.protocol.http.Session;
import parlor.server.push.Push;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A push service on loopback, and the browsers behind it. It decrypts without the server's library.
 */
public final class PushService implements AutoCloseable {
    /** One request, as the service got it. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Received(Headers headers, byte[] body, long nanos) {}

    /** How the service answers a request. */
    public interface Answer {
        Answer NONE = exchange -> {};

        void give(HttpExchange exchange) throws IOException;

        static Answer of(int status, String... header) {
            return exchange -> {
                if (header.length > 0) {
                    exchange.getResponseHeaders().add(header[0], header[1]);
                }
                exchange.sendResponseHeaders(status, -1);
                exchange.close();
            };
        }
    }

    /** One browser's subscription. */
    public final class Device {
        public final String endpoint = origin() + "/push/" + UUID.randomUUID();
        public final KeyPair keys = newKeys();
        public final byte[] auth = new SecureRandom().generateSeed(16);
        public final List<Received> received = new CopyOnWriteArrayList<>();

        /** For the next requests in turn. After them it answers 201. */
        public final Queue<Answer> answers = new ConcurrentLinkedQueue<>();

        public String json() {
            var base64 = Base64.getUrlEncoder().withoutPadding();
            return "{\"endpoint\":\"%s\",\"expirationTime\":null,\"keys\":{\"p256dh\":\"%s\",\"auth\":\"%s\"}}"
                    .formatted(
                            endpoint,
                            base64.encodeToString(PushDecryption.point(keys.getPublic())),
                            base64.encodeToString(auth));
        }

        public Device subscribe(URI server, Session session) {
            Http.Reply reply = new Http(server)
                    .send("PUT", "/api/push/subscriptions", json(), Http.bearer(session));
            assertThat(reply.status()).as(reply.text()).isEqualTo(204);
            return this;
        }

        public String textOf(Received request) {
            return PushDecryption.decrypt(request.body(), keys, auth);
        }

        public List<Push> pushes() {
            return received.stream()
                    .map(request -> {
                        try {
                            return new Codec()
                                    .decodeResponse(textOf(request).getBytes(UTF_8), Push.class);
                        } catch (IOException malformed) {
                            throw new AssertionError(malformed);
                        }
                    })
                    .toList();
        }

        public List<String> titles() {
            return pushes().stream().map(Push::title).toList();
        }

        /** Waits until this many have come, and gives the last of those. */
        public Push await(int count) {
            Eventually.eventually().until(() -> received.size() >= count);
            return pushes().get(count - 1);
        }
    }

    private final HttpServer http;
    private final Map<String, Device> devices = new ConcurrentHashMap<>();

    public PushService() {
        this(0);
    }

    public PushService(int port) {
        try {
            http = HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 200);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        http.createContext("/", exchange -> {
            long arrived = System.nanoTime();
            Device device = devices.get(origin() + exchange.getRequestURI().getPath());
            Answer answer = requireNonNullElse(device.answers.poll(), Answer.of(201));
            device.received.add(new Received(
                    exchange.getRequestHeaders(),
                    exchange.getRequestBody().readAllBytes(),
                    arrived));
            answer.give(exchange);
        });
        http.start();
    }

    public URI origin() {
        return URI.create("http://127.0.0.1:" + http.getAddress().getPort());
    }

    public Device newDevice() {
        var device = new Device();
        devices.put(device.endpoint, device);
        return device;
    }

    private static KeyPair newKeys() {
        try {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            return generator.generateKeyPair();
        } catch (GeneralSecurityException failure) {
            throw new AssertionError(failure);
        }
    }

    @Override
    public void close() {
        http.stop(0);
    }
}

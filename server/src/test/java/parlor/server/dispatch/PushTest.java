package parlor.server.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.NoticeKind;
import parlor.protocol.http.PushDevice;
import parlor.protocol.http.PushKey;
import parlor.protocol.http.PushOutcome;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.push.Push;
import parlor.server.push.PushClient;
import parlor.server.push.Subscriptions;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.PushDecryption;
import parlor.server.testing.PushService.Answer;
import parlor.server.testing.PushService.Device;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Web Push, from a subscription to a push service that misbehaves. */
class PushTest extends NoticeFixture {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Device bensPhone() {
        Device phone = deviceOf(ben);
        disconnect(ben);
        return phone;
    }

    private String publicKey() {
        return http.get("/api/push/key").as(PushKey.class).publicKey();
    }

    @Test
    void anInviteReachesAnOfflineFriendEncryptedAndSigned() throws Exception {
        Device phone = bensPhone();
        String invite = invite(ann, ben, "spades", null);

        assertThat(phone.await(1))
                .isEqualTo(new Push(
                        "Ann invites you to Spades",
                        "Will you play?",
                        "/invites/" + invite,
                        "invite " + ann.id(),
                        false));
        var headers = phone.received.get(0).headers();
        assertThat(headers.getFirst("Content-Encoding")).isEqualTo("aes128gcm");
        assertThat(headers.getFirst("TTL")).isEqualTo("86400");
        assertThat(headers.getFirst("Topic")).matches("[\\w-]{32}");
        Matcher vapid = Pattern.compile("vapid t=((\\S+)\\.(\\S+))\\.(\\S+), ?k=(\\S+)")
                .matcher(headers.getFirst("Authorization"));
        assertThat(vapid.matches()).isTrue();
        assertThat(vapid.group(5)).isEqualTo(publicKey());
        var base64 = Base64.getUrlDecoder();
        var signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initVerify(PushDecryption.keyAt(base64.decode(publicKey())));
        signature.update(vapid.group(1).getBytes(UTF_8));
        assertThat(signature.verify(base64.decode(vapid.group(4)))).isTrue();
        JsonNode claims = JSON.readTree(base64.decode(vapid.group(3)));
        assertThat(claims.path("aud").asText()).isEqualTo(service.origin().toString());
        assertThat(claims.path("sub").asText()).isEqualTo("mailto:parlor@example.com");
        assertThat(claims.path("exp").asLong() - server.networkTime.now().getEpochSecond())
                .isEqualTo(12 * 3600);
    }

    @Test
    void anotherImplementationReadsAPush() throws Exception {
        Path client = Path.of("../web-client");
        assumeTrue(
                Files.exists(client.resolve("node_modules/http_ece")),
                "It needs npm ci in web-client");
        call(ann, "PATCH", "/api/account", "{\"name\":\"Zoë 🂡\"}");
        Device phone = bensPhone();
        invite(ann, ben, "spades", null);
        phone.await(1);

        var hex = HexFormat.of();
        Process node = new ProcessBuilder(
                        "node",
                        "-e",
                        """
                const [key, authSecret, body] = process.argv.slice(1).map((hex) => Buffer.from(hex, "hex"));
                const privateKey = require("crypto").createECDH("prime256v1");
                privateKey.setPrivateKey(key);
                process.stdout.write(require("http_ece").decrypt(body, { version: "aes128gcm", privateKey, authSecret }));""",
                        "%064x".formatted(((ECPrivateKey) phone.keys.getPrivate()).getS()),
                        hex.formatHex(phone.auth),
                        hex.formatHex(phone.received.get(0).body()))
                .directory(client.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(node.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(phone.textOf(phone.received.get(0)))
                .contains("\"title\":\"Zoë ");
    }

    @Test
    void badSubscriptionsAreRefusedAndTheOldestOfTooManyGoes() {
        Device phone = service.newDevice();
        call(
                        ben,
                        "PUT",
                        "/api/push/subscriptions",
                        phone.json()
                                .replace(
                                        service.origin().toString(),
                                        "https://fcm.googleapis.com.example.org"))
                .error(400, "bad_endpoint");
        call(
                        ben,
                        "PUT",
                        "/api/push/subscriptions",
                        phone.json().replaceFirst("p256dh\":\"B.{8}", "p256dh\":\"BAAAAAAAA"))
                .error(400, "bad_keys");
        call(
                        ben,
                        "PUT",
                        "/api/push/subscriptions",
                        phone.json().replace("auth\":\"", "auth\":\"AAAA"))
                .error(400, "bad_keys");
        assertThat(server.count("push_subscription")).isZero();

        phone.subscribe(server.uri(), ben.session).subscribe(server.uri(), ben.session);
        server.time.advance(Duration.ofSeconds(1));
        IntStream.range(0, Subscriptions.MOST_DEVICES).forEach(i -> deviceOf(ben));
        assertThat(server.count("push_subscription")).isEqualTo(Subscriptions.MOST_DEVICES);
        assertThat(server.count("push_subscription WHERE endpoint = '" + phone.endpoint + "'"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 410})
    void aSubscriptionThatHasEndedGoes(int status) {
        bensPhone().answers.add(Answer.of(status));
        invite(ann, ben, "spades", null);
        eventually().until(() -> server.count("push_subscription") == 0);
        assertThat(titlesOf(ben)).containsExactly("Ann invites you to Spades");
    }

    @Test
    void aServiceThatAsksForAPauseGetsItEvenFromNewerNotices() {
        Device phone = bensPhone();
        phone.answers.add(Answer.of(429, "Retry-After", "600"));
        invite(ann, ben, "spades", null);
        awaitPutOff(1, Duration.ofMinutes(10));
        invite(ann, ben, "euchre", null);
        awaitPutOff(0, Duration.ofMinutes(10));
        assertThat(phone.received).hasSize(1);

        server.time.advance(Duration.ofMinutes(10));
        sweepUntil(() -> phone.received.size() == 2);
        assertThat(phone.await(2).title()).contains("Euchre");
    }

    @Test
    void aFailingServiceIsTriedAFewTimes() {
        Device phone = bensPhone();
        IntStream.range(0, 9).forEach(i -> phone.answers.add(Answer.of(500)));
        invite(ann, ben, "spades", null);
        phone.await(1);
        eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            server.time.advance(Duration.ofMinutes(5));
            return server.count("dispatch") == 0;
        });
        phone.await(Dispatcher.RETRIES.size() + 1);
        assertThat(phone.received).hasSize(Dispatcher.RETRIES.size() + 1);
        assertThat(server.count("push_subscription")).isOne();
    }

    @Test
    void aRedirectIsNotFollowed() {
        Device elsewhere = service.newDevice();
        Device phone = bensPhone();
        phone.answers.add(Answer.of(307, "Location", elsewhere.endpoint));
        invite(ann, ben, "spades", null);
        phone.await(1);
        server.awaitNoticesSent();
        assertThat(elsewhere.received).isEmpty();
    }

    @Test
    void aSilentServiceDelaysNoMoveAndNoOtherPushAndIsGivenUp() {
        Device laptop = deviceOf(ben);
        Device phone = bensPhone();
        phone.answers.add(Answer.NONE);
        invite(ann, ben, "spades", null);
        phone.await(1);
        laptop.await(1);
        CardTable.spades(server, Map.of()).play(8);

        server.networkTime.advance(PushClient.PATIENCE);
        awaitPutOff(1, Dispatcher.RETRIES.get(0));
        sweepUntil(() -> phone.received.size() == 2);
        assertThat(laptop.received).hasSize(1);
    }

    @Test
    void whatWasUnsentAtAStopIsSentAfterwardsWithTheSameKey() {
        String key = publicKey();
        Device phone = bensPhone();
        phone.answers.add(Answer.NONE);
        invite(ann, ben, "spades", null);
        phone.await(1);
        server.stop();
        // As if the server had died between a commit and its word to the dispatcher.
        server.jdbi()
                .useHandle(handle -> PendingNotices.add(
                        handle,
                        NewNotice.ofFriend(ben.id(), NoticeKind.FRIEND_ACCEPTED, ann.id()),
                        server.time.now()));
        server.start();

        sweepUntil(() -> Set.copyOf(phone.titles()).size() == 2 && phone.received.size() >= 3);
        assertThat(publicKey()).isEqualTo(key);
    }

    @Test
    void pushesStopWithTheirSignInOrWhenAnotherPersonHasTheBrowser() {
        Session second = http.post("/api/sessions", new SignInForm("Ben", "correct horse"))
                .session();
        Session third = http.post("/api/sessions", new SignInForm("Ben", "correct horse"))
                .session();
        Device signedOut = service.newDevice().subscribe(server.uri(), second);
        Device revoked = service.newDevice().subscribe(server.uri(), third);
        Device handedOn = deviceOf(ben).subscribe(server.uri(), ann.session);
        Device removed = deviceOf(ben);
        Device kept = bensPhone();
        http.send("DELETE", "/api/sessions/current", "", Http.bearer(second));
        call(
                ben,
                "PUT",
                "/api/account/password",
                "{\"currentPassword\":\"correct horse\",\"password\":\"another horse\"}");
        call(ann, "DELETE", "/api/push/subscriptions", kept.json());
        call(ben, "DELETE", "/api/push/subscriptions", removed.json());

        invite(ann, ben, "spades", null);
        kept.await(1);
        server.awaitNoticesSent();
        assertThat(List.of(signedOut, revoked, handedOn, removed))
                .allMatch(device -> device.received.isEmpty());
        assertThat(call(ben, "GET", "/api/push/devices", "")
                        .page(PushDevice.class)
                        .items())
                .singleElement()
                .returns(true, PushDevice::current);
    }

    @Test
    void aTestGoesToEveryDeviceEvenWhileLookingAndSaysWhichFailed() {
        Device good = deviceOf(ben);
        deviceOf(ben).answers.add(Answer.of(403));

        assertThat(call(ben, "POST", "/api/push/test", "")
                        .page(PushOutcome.class)
                        .items())
                .map(PushOutcome::problem)
                .containsExactlyInAnyOrder(null, "This device's push service answered 403.");
        assertThat(good.titles()).containsExactly("Notifications work");
    }
}

package parlor.server.push;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.net.URI;
import java.util.List;

/** Only text is judged here, and nothing is connected to. */
class PushEndpointsTest {
    private final PushEndpoints endpoints = new PushEndpoints(List.of(
            URI.create("http://127.0.0.1:9000"), URI.create("https://push.example.org:443")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fcm.googleapis.com/fcm/send/a:b",
                "https://FCM.googleapis.com:443/wp/a",
                "https://web.push.apple.com/a",
                "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
                "https://updates.push.services.mozilla.com/wpush/v2/a",
                "http://127.0.0.1:9000/a",
                "https://push.example.org/a"
            })
    void theseAreAllowed(String endpoint) {
        assertThat(endpoints.read(endpoint)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "fcm.googleapis.com/a",
                "//fcm.googleapis.com/a",
                "http://fcm.googleapis.com/a",
                "https://fcm.googleapis.com:8443/a",
                "https://fcm.googleapis.com.example.org/a",
                "https://fcm.googleapis.com@example.org/a",
                "https://user@fcm.googleapis.com/a",
                "https://example.org/fcm.googleapis.com",
                "https://example.org#.push.apple.com",
                "https://example.org\\.push.apple.com/a",
                "https://evilpush.apple.com/a",
                "https://push.apple.com/a",
                "https://storage.googleapis.com/a",
                "https://fcm.googleapis.com./a",
                "https://fcm.googleapıs.com/a",
                "https://fcm.googleapis.com/a\nb",
                "http://127.0.0.1:9001/a",
                "http://127.0.0.1:90000/a",
                "file:///a"
            })
    void theseAreNot(String endpoint) {
        assertThat(endpoints.read(endpoint)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://localhost",
                "https://games.localhost",
                "https://den.local",
                "https://den.home.arpa",
                "https://10.0.0.2",
                "https://den",
                "http://games.example.org"
            })
    void aNameThatIsNotPublicIsNoSubject(String url) {
        assertThat(Vapid.subjectFor(URI.create(url)))
                .isEqualTo(Vapid.subjectFor(null))
                .startsWith("mailto:");
        assertThat(Vapid.subjectFor(URI.create("https://games.example.org")))
                .isEqualTo("https://games.example.org");
    }
}

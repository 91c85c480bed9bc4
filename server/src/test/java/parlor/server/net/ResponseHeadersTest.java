package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.testing.Http;
import parlor.server.testing.RawHttp;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What RFC 9110 asks of {@code Date} and {@code Content-Length}. */
class ResponseHeadersTest {
    private static final TestServer SERVER = new TestServer().withMetrics().start();
    private static final String TOKEN = SERVER.guest("Ann").session.token();
    private static final Pattern DATE =
            Pattern.compile("\r\n[Dd]ate: (\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} GMT)\r\n");

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game | 200 | GET /health HTTP/1.1
            game | 200 | HEAD /main.js HTTP/1.1
            game | 200 | GET /api/account/export HTTP/1.1;Authorization: Bearer TOKEN
            game | 204 | GET /api/sessions/current?optional HTTP/1.1
            game | 304 | GET / HTTP/1.1;If-None-Match: *
            game | 400 | nonsense
            game | 404 | GET /api/nothing HTTP/1.1
            game | 413 | POST /api/guests HTTP/1.1;Content-Length: 99999
            game | 417 | POST /api/guests HTTP/1.1;Expect: miracles
            game | 401 | GET /ws HTTP/1.1
            game | 403 | GET /ws HTTP/1.1;Origin: https://other.example
            game | 426 | GET /ws HTTP/1.1;Sec-WebSocket-Version: 8
            game | 400 | GET /ws HTTP/1.1;Authorization: Bearer TOKEN
            metrics | 200 | GET /metrics HTTP/1.1
            metrics | 404 | GET /other HTTP/1.1
            metrics | 405 | DELETE /metrics HTTP/1.1
            """)
    void everyResponseIsDated(String listener, int status, String request) throws IOException {
        Instant before = Instant.now().minusSeconds(1);
        try (var http = new RawHttp(
                listener.equals("game")
                        ? SERVER.port()
                        : SERVER.parlor().metricsUrl().getPort())) {
            String head = http.send(request.replace("TOKEN", TOKEN).split(";", -1));
            assertThat(head).startsWith("HTTP/1.1 " + status);
            Matcher date = DATE.matcher(head);
            assertThat(date.find()).as(head).isTrue();
            assertThat(ZonedDateTime.parse(date.group(1), DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant())
                    .isBetween(before, Instant.now());
        }
    }

    @Test
    void aLengthIsTheBodysOrAbsentAndTheConnectionStaysOpen() throws IOException {
        Http.Reply whole = new Http(SERVER.uri()).get("/main.js");
        try (var http = new RawHttp(SERVER.port())) {
            assertThat(http.send("GET /main.js HTTP/1.1", "If-None-Match: " + whole.header("ETag")))
                    .startsWith("HTTP/1.1 304")
                    .doesNotContain("content-length");
            assertThat(http.send("GET /api/sessions/current?optional HTTP/1.1"))
                    .startsWith("HTTP/1.1 204")
                    .doesNotContain("content-length");
            assertThat(http.send("HEAD /main.js HTTP/1.1"))
                    .contains("content-length: " + whole.response().body().length + "\r\n");
            assertThat(http.send("GET /health HTTP/1.1")).startsWith("HTTP/1.1 200");
        }
    }
}

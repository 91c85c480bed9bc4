package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.net.InetSocketAddress;

class HostAndPortTest {
    @ParameterizedTest
    @CsvSource({
        "9464, 127.0.0.1",
        ":9464, 127.0.0.1",
        "' 0.0.0.0:9464 ', 0.0.0.0",
        "[::1]:9464, ::1"
    })
    void readsAnAddressAndTakesAPortAloneForLoopback(String typed, String host) {
        assertThat(new HostAndPort().convert(typed)).isEqualTo(new InetSocketAddress(host, 9464));
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "127.0.0.1:70000", "http://localhost:9464", "::1:9464"})
    void saysWhatWasExpected(String typed) {
        assertThatThrownBy(() -> new HostAndPort().convert(typed))
                .hasMessageContainingAll("127.0.0.1:9464", typed);
    }
}

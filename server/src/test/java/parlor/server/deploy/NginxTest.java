package parlor.server.deploy;

import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

import java.io.IOException;
import java.util.List;

/** Parlor behind {@code deploy/nginx.conf}. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs several loopback addresses")
class NginxTest extends ProxyScenario {
    @Override
    void start(ReverseProxy proxy, int upstreamPort) throws IOException {
        proxy.startNginx(List.of("127.0.0.1:" + upstreamPort));
    }
}

package parlor.server.deploy;

import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

import java.io.IOException;

/** Parlor behind {@code deploy/Caddyfile}. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Needs several loopback addresses")
class CaddyTest extends ProxyScenario {
    @Override
    void start(ReverseProxy proxy, int upstreamPort) throws IOException {
        proxy.startCaddy(upstreamPort);
    }
}

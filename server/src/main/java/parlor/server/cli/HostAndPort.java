package parlor.server.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code HOST:PORT}. A port alone means loopback, so that nothing is exposed unasked. */
final class HostAndPort implements ITypeConverter<InetSocketAddress> {
    static final int MAX_PORT = 65535;

    private static final Pattern FORM = Pattern.compile("(?:(\\[[^]]+]|[^:/]+)?:)?(\\d{1,5})");

    @Override
    public InetSocketAddress convert(String typed) {
        InetSocketAddress named = new Unresolved().convert(typed);
        var address = new InetSocketAddress(named.getHostString(), named.getPort());
        if (address.isUnresolved()) {
            throw new TypeConversionException(
                    "there is no host \"" + named.getHostString() + "\".");
        }
        return address;
    }

    /** The same for a host that need not exist yet. */
    static final class Unresolved implements ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String typed) {
            Matcher parts = FORM.matcher(typed.strip());
            if (!parts.matches() || Integer.parseInt(parts.group(2)) > MAX_PORT) {
                throw new TypeConversionException(
                        "it must look like 127.0.0.1:9464, not \"" + typed + "\".");
            }
            String host = parts.group(1) == null ? "127.0.0.1" : parts.group(1);
            return InetSocketAddress.createUnresolved(host, Integer.parseInt(parts.group(2)));
        }
    }
}

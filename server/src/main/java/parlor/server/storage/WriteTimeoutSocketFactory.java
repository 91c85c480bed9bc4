package parlor.server.storage;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

import javax.net.SocketFactory;

/**
 * Gives the driver {@link WriteTimeoutSocket}s, which also lie under its TLS. The driver finds this
 * class by name, and connects each socket itself.
 */
public final class WriteTimeoutSocketFactory extends SocketFactory {
    @Override
    public Socket createSocket() throws IOException {
        return new WriteTimeoutSocket();
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw new UnsupportedOperationException();
    }
}

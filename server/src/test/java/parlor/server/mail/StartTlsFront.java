package parlor.server.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.server.deploy.TestCertificate;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** Offers STARTTLS, which GreenMail does not, and passes all that follows it on to GreenMail. */
final class StartTlsFront implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    StartTlsFront(TestCertificate certificate, int backPort)
            throws IOException, GeneralSecurityException {
        char[] password = TestCertificate.PASSWORD.toCharArray();
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(certificate.store().toFile(), password), password);
        var tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        threads.execute(() -> {
            while (!listener.isClosed()) {
                try (Socket client = listener.accept();
                        var back = new Socket(InetAddress.getLoopbackAddress(), backPort)) {
                    serve(client, back, tls);
                } catch (IOException ended) {
                    // A client that distrusts the certificate hangs up.
                }
            }
        });
    }

    private void serve(Socket client, Socket back, SSLContext tls) throws IOException {
        skipLine(back);
        for (String line : List.of("220 front", "250-front\r\n250 STARTTLS")) {
            client.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
            skipLine(client);
        }
        client.getOutputStream().write("220 Go ahead\r\n".getBytes(UTF_8));
        var secure = (SSLSocket) tls.getSocketFactory().createSocket(client, null, true);
        secure.startHandshake();
        var unused =
                threads.submit(() -> back.getInputStream().transferTo(secure.getOutputStream()));
        secure.getInputStream().transferTo(back.getOutputStream());
    }

    private static void skipLine(Socket from) throws IOException {
        int read;
        do {
            read = from.getInputStream().read();
        } while (read != '\n' && read != -1);
    }

    int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }
}

package parlor.server.faults;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage;

/** Sockets and time, real or simulated. It calls its users on one thread. */
interface Network {
    long nowMillis();

    void after(long millis, Runnable task);

    /** Begins to connect. The listener hears nothing once the line has been hung up. */
    Line dial(Session session, boolean patches, Listener listener);

    /** One socket. */
    interface Line {
        void send(ClientMessage message);

        void hangUp();
    }

    /** What happens on one socket. */
    interface Listener {
        void opened();

        void heard(ServerMessage message, byte[] json);

        void closed(int code);
    }
}
